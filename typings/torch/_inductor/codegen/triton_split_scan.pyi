# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Mapping
from sympy import Expr  # type: ignore[attr-defined, import-not-found, import-untyped]
from torch._inductor.codegen.simd_kernel_features import SIMDKernelFeatures
from typing import Any
import sympy  # type: ignore[import-not-found, import-untyped]
from torch._inductor.codegen.triton import TritonKernel
from torch._inductor.runtime.triton_heuristics import SplitScanGrid
class TritonSplitScanKernel(TritonKernel):
    def __init__(
        self,
        tiling: dict[str, sympy.Expr],
        pid_cache: Any = None,
        fixed_config: Any = None,
        *,
        min_elem_per_thread: Any = ...,
        optimize_mask: Any = ...,
        hint_override: int | None = ...,
        is_combo_kernel: bool = ...,
        per_subkernel_blocks: bool = ...,
        features: SIMDKernelFeatures = ...,
        override_persistent_reduction: bool | None = ...,
        override_cooperative_reduction: bool | None = ...,
        tiling_scores: Mapping[str, Expr] | None = ...,
        mix_order_reduction: bool = ...,
    ) -> None: ...
    def should_use_persistent_reduction(self) -> bool: ...
    def should_use_cooperative_reduction(self) -> bool: ...
    def initialize_range_tree(self, pid_cache: Any) -> None: ...
    def reduction(self, dtype: Any, src_dtype: Any, reduction_type: Any, value: Any) -> Any: ...
    def scan(self, dtypes: Any, combine_fn: Any, values: Any) -> tuple[Any,]: ...
    def _get_heuristic(self) -> str: ...
    def _get_grid_type(self) -> type[SplitScanGrid]: ...
