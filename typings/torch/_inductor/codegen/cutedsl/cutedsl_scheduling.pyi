# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from logging import Logger
from collections.abc import Sequence
from torch.utils._ordered_set import OrderedSet
from torch._inductor.scheduler import BaseSchedulerNode, BaseScheduling
from torch._inductor.codegen.common import BackendFeature
log: Logger
class CuteDSLScheduling(BaseScheduling):
    @classmethod
    def get_backend_features(cls, device: Any) -> OrderedSet[BackendFeature]: ...
    @staticmethod
    def is_cutedsl_template(node: BaseSchedulerNode) -> bool: ...
    def is_cutedsl_fused_template(self, node: BaseSchedulerNode) -> bool: ...
    def can_fuse_vertical(self, node1: BaseSchedulerNode, node2: BaseSchedulerNode) -> bool: ...
    def can_fuse_horizontal(self, node1: BaseSchedulerNode, node2: BaseSchedulerNode) -> bool: ...
    def define_kernel(
        self,
        src_code_str: str,
        node_schedule: Any,
        precompile_metadata: Any = None,
    ) -> str: ...
    def codegen_template(
        self,
        template_node: BaseSchedulerNode,
        epilogue_nodes: Sequence[BaseSchedulerNode],
        prologue_nodes: Sequence[BaseSchedulerNode],
    ) -> None: ...
    def _build_precompile_metadata(self, kernel: Any, ctb: Any) -> Any: ...
    @staticmethod
    def _build_hw_info(kernel: Any) -> tuple[int, int] | None: ...
