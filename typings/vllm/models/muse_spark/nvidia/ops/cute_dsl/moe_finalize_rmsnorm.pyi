# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._C import dtype  # type: ignore[import-not-found, import-untyped]
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
import cuda.bindings.driver as cuda  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
from cutlass import Float32, Int32  # type: ignore[attr-defined, import-not-found, import-untyped]
HAS_CUTEDSL: bool
_TORCH_TO_CUTLASS_DTYPE: dict[dtype, Any]
COPY_BITS: int
class _FinalizeConfig:
    def __init__(self, dtype: Any, hidden_dim: int, threads_per_row: Any = None) -> None: ...
    @staticmethod
    def _threads_per_row(N: int, vec_size: int) -> int: ...
    def supported(self) -> bool: ...
    def tv_layout(self) -> tuple[tuple[Any, Any], Any]: ...
    def smem_size_in_bytes(self) -> int: ...
    dtype: Any
    N: int
    vec_size: Any
    threads_per_row: Any | int
    num_threads: Any | int
    rows_per_block: int
    warps_per_row: Any | int
class MoEFinalizeRMSNormKernel:
    def __init__(
        self,
        dtype: Any,
        hidden_dim: int,
        topk: int,
        hidden_dim_padded: int,
        *,
        weight_before_norm: bool = True,
        column_major_idx: bool = False,
        expert_filter: bool = False,
        threads_per_row: Any = None,
        enable_pdl: bool = False,
    ) -> None: ...
    @cute.jit
    def __call__(
        self,
        gemm2_ptr: cute.Pointer,
        expert_weights_ptr: cute.Pointer,
        idx_map_ptr: cute.Pointer,
        topk_ids_ptr: cute.Pointer,
        rms_weight_ptr: cute.Pointer,
        out_ptr: cute.Pointer,
        num_tokens: Int32,
        num_rows: Int32,
        start_expert: Int32,
        num_local_experts: Int32,
        eps: Float32,
        gain_center: Float32,
        stream: cuda.CUstream,
    ) -> None: ...
    @cute.kernel
    def kernel(
        self,
        mGemm2: cute.Tensor,
        mOut: cute.Tensor,
        mW: cute.Tensor,
        mExpW: cute.Tensor,
        mIdx: cute.Tensor,
        mTopkIds: cute.Tensor,
        num_tokens: Int32,
        num_rows: Int32,
        start_expert: Int32,
        num_local_experts: Int32,
        eps: Float32,
        gain_center: Float32,
    ) -> None: ...
    cfg: _FinalizeConfig
    topk: int
    hidden_dim_padded: int
    weight_before_norm: bool
    column_major_idx: bool
    expert_filter: bool
    enable_pdl: bool
_compile_cache: dict[Any, Any]
def _compiled_kernel(
    dtype: Any,
    hidden_dim: int,
    topk: int,
    hidden_dim_padded: int,
    weight_before_norm: bool,
    column_major_idx: bool,
    expert_filter: bool,
    threads_per_row: Any,
    stream: Any,
    w_dtype: Any = None,
) -> Any: ...
def moe_finalize_with_rmsnorm(
    gemm2_output: torch.Tensor,
    expert_weights: torch.Tensor,
    permuted_idx: torch.Tensor,
    rms_norm_weight: torch.Tensor,
    output: torch.Tensor,
    *,
    topk: int,
    eps: float,
    gain_center: float = 0.0,
    weight_before_norm: bool = True,
    column_major_idx: bool = False,
    topk_ids: torch.Tensor | None = None,
    start_expert: int = 0,
    num_local_experts: int = 0,
) -> None: ...
def supports_moe_finalize(dtype: torch.dtype, hidden_dim: int) -> bool: ...
