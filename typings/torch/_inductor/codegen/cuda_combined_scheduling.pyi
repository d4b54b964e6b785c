# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from logging import Logger
from typing import Any
from torch._inductor.scheduler import (
    BaseSchedulerNode,
    BaseScheduling,
    FusedSchedulerNode,
    Scheduler,
    SchedulerNode,
)
from torch._inductor.codegen.cutedsl.cutedsl_scheduling import CuteDSLScheduling
from torch._inductor.codegen.cutlass.scheduling import CUTLASSScheduling
from torch._inductor.codegen.nv_universal_gemm.nv_universal_gemm_scheduling import (
    NVUniversalGemmScheduling,
)
from torch._inductor.codegen.rocm.rocm_cpp_scheduling import ROCmCPPScheduling
from torch._inductor.codegen.triton import TritonScheduling
log: Logger
from collections.abc import Sequence
from typing import TypeAlias
from sympy import Expr  # type: ignore[attr-defined, import-not-found, import-untyped]
import torch
from torch.utils._ordered_set import OrderedSet
from torch._inductor.codegen.common import BackendFeature
_IntLike: TypeAlias = int | Expr
class CUDACombinedScheduling(BaseScheduling):
    def __init__(self, scheduler: Scheduler | None) -> None: ...
    def get_backend_features(self, device: torch.device) -> OrderedSet[BackendFeature]: ...
    def choose_node_backend(self, node: BaseSchedulerNode) -> BaseScheduling: ...
    def can_fuse_vertical(self, node1: BaseSchedulerNode, node2: BaseSchedulerNode) -> bool: ...
    def can_fuse_horizontal(self, node1: BaseSchedulerNode, node2: BaseSchedulerNode) -> bool: ...
    def can_fuse_reduction_epilogue(
        self,
        node1: BaseSchedulerNode,
        node2: BaseSchedulerNode,
    ) -> bool: ...
    def group_fn(self, sizes: Sequence[Sequence[_IntLike]]) -> tuple[tuple[_IntLike, ...], ...]: ...
    def codegen_template(
        self,
        template_node: BaseSchedulerNode,
        epilogue_nodes: Sequence[BaseSchedulerNode],
        prologue_nodes: Sequence[BaseSchedulerNode],
    ) -> str | None: ...
    def codegen_mix_order_reduction(self, node: Any) -> Any: ...
    def codegen_nested_reduction(self, node: Any) -> Any: ...
    def codegen_node(self, node: FusedSchedulerNode | SchedulerNode) -> None: ...
    def codegen_sync(self) -> None: ...
    def flush(self) -> None: ...
    def codegen_combo_kernel(self, *args: Any, **kwargs: Any) -> None: ...
    def benchmark_fused_nodes(self, nodes: Sequence[BaseSchedulerNode]) -> tuple[float, str]: ...
    def benchmark_codegened_module(self, module: Any) -> tuple[float, str]: ...
    def _benchmark_nvgemm_module(self, module: Any) -> tuple[float, str]: ...
    def _is_nvgemm_node(self, node: Any) -> bool: ...
    def generate_kernel_code_from_nodes(
        self,
        nodes: Sequence[Any],
        benchmark_kernel: bool = False,
        hint_override: int | None = None,
    ) -> str: ...
    def benchmark_combo_kernel(
        self,
        node_list: Sequence[BaseSchedulerNode],
        node_benchmark_results: Any,
    ) -> tuple[float, float, list[str | None]]: ...
    _triton_scheduling: TritonScheduling
    _cutlass_scheduling: CUTLASSScheduling
    _rocm_cpp_scheduling: ROCmCPPScheduling
    _cutedsl_scheduling: CuteDSLScheduling
    _nv_universal_gemm_scheduling: NVUniversalGemmScheduling
