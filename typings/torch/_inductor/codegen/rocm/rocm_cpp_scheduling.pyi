# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import Any
from logging import Logger
from collections.abc import Sequence
from typing import TypeGuard
from torch._inductor.scheduler import BaseSchedulerNode, BaseScheduling, SchedulerNode
log: Logger
class ROCmCPPScheduling(BaseScheduling):
    def group_fn(self, sizes: Any) -> Any: ...
    @staticmethod
    def is_rocm_cpp_template(node: BaseSchedulerNode) -> TypeGuard[SchedulerNode]: ...
    def can_fuse_vertical(self, node1: BaseSchedulerNode, node2: BaseSchedulerNode) -> bool: ...
    def define_kernel(self, src_code: str, node_schedule: Any) -> str: ...
    def codegen_template(
        self,
        template_node: BaseSchedulerNode,
        epilogue_nodes: Sequence[BaseSchedulerNode],
        prologue_nodes: Sequence[BaseSchedulerNode],
    ) -> None: ...
