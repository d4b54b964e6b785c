# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import Any
from logging import Logger
from collections.abc import Sequence
from typing import TypeGuard
import sympy  # type: ignore[import-not-found, import-untyped]
from torch.utils._ordered_set import OrderedSet
from torch._inductor.ir import CUTLASSTemplateBuffer
from torch._inductor.scheduler import (
    BaseSchedulerNode,
    BaseScheduling,
    FusedSchedulerNode,
    SchedulerNode,
    WhyNoFuse,
)
from torch._inductor.codegen.common import BackendFeature
log: Logger
class WhyNoFuseNames(WhyNoFuse):
    def __init__(self, name1: str, name2: str) -> None: ...
class CUTLASSScheduling(BaseScheduling):
    @classmethod
    def get_backend_features(cls, device: Any) -> OrderedSet[BackendFeature]: ...
    def group_fn(self, sizes: Any) -> Any: ...
    @staticmethod
    def is_cutlass_template(node: BaseSchedulerNode) -> TypeGuard[SchedulerNode]: ...
    def is_cutlass_fused_template(self, node: BaseSchedulerNode) -> bool: ...
    def can_fuse_vertical(self, node1: BaseSchedulerNode, node2: BaseSchedulerNode) -> bool: ...
    def define_kernel(self, src_code: str, node_schedule: Any) -> str: ...
    def codegen_template(
        self,
        template_node: BaseSchedulerNode,
        epilogue_nodes: Sequence[BaseSchedulerNode],
        prologue_nodes: Sequence[BaseSchedulerNode],
    ) -> None: ...
    @staticmethod
    def _unwrap_epilogue_nodes(fused_node: FusedSchedulerNode) -> list[BaseSchedulerNode]: ...
    @staticmethod
    def _is_compatible_reshape(
        template_size: Sequence[sympy.Expr],
        node_size: Sequence[sympy.Expr],
    ) -> bool: ...
    def _can_fuse_epilogue_impl(
        self,
        cutlass_template_buffer: CUTLASSTemplateBuffer,
        existing_epilogue_nodes: list[BaseSchedulerNode],
        node_to_fuse: BaseSchedulerNode,
    ) -> bool: ...
