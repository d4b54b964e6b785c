# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._C._distributed_c10d import _SymmetricMemory  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
import cuda.bindings.driver as cuda  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from cutlass import Float32, Int32, Int64, Uint32  # type: ignore[attr-defined, import-not-found, import-untyped]
from cutlass.cutlass_dsl import dsl_user_op  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.model_executor.layers.fused_moe.moe_output import MoEOutput
from vllm.model_executor.layers.fusion.quant_activation import QuantizedActivation
MXFP8_BLOCK: int
_FRAGMENTS_PER_BLOCK: int
_SCALE_ROW_TILE: int
_SCALE_COL_TILE: int
@dsl_user_op
def _ue8m0_ceil(value: Float32, *, loc: Any = None, ip: Any = None) -> Uint32: ...
@dsl_user_op
def _ue8m0_inverse(exponent: Uint32, *, loc: Any = None, ip: Any = None) -> Float32: ...
@dsl_user_op
def _f32x4_to_e4m3x4(
    a: Float32,
    b: Float32,
    c: Float32,
    d: Float32,
    *,
    loc: Any = None,
    ip: Any = None,
) -> Uint32: ...
@dsl_user_op
def _store_global_u32x2(
    address: Int64,
    low: Uint32,
    high: Uint32,
    *,
    loc: Any = None,
    ip: Any = None,
) -> None: ...
@cute.jit
def _swizzled_scale_offset(row: Int32, col: Int32, padded_cols: Int32) -> Int32: ...
class _LamportGemmaRMSNormMxfp8Kernel:
    def __init__(
        self,
        *,
        hidden: int,
        tp: int,
        capacity_m: int,
        cluster_size: int,
        threads: int,
        enable_pdl: bool,
    ) -> None: ...
    def smem_size_in_bytes(self) -> int: ...
    @cute.jit
    def __call__(
        self,
        contribution_mailbox: cute.Tensor,
        residual_source: cute.Tensor,
        gamma: cute.Tensor,
        residual_output: cute.Tensor,
        quant_output: cute.Tensor,
        scale_output: cute.Tensor,
        stage_state: cute.Tensor,
        eps: Float32,
        m: Int32,
        stream: cuda.CUstream,
    ) -> None: ...
    @cute.kernel
    def kernel(
        self,
        contribution_mailbox: cute.Tensor,
        residual_source: cute.Tensor,
        gamma: cute.Tensor,
        residual_output: cute.Tensor,
        quant_output: cute.Tensor,
        scale_output: cute.Tensor,
        stage_state: cute.Tensor,
        eps: Float32,
        m: Int32,
    ) -> None: ...
    hidden: int
    tp: int
    capacity_m: int
    cluster_size: int
    threads: int
    enable_pdl: bool
    fragments: int
    fragment_stride: int
    trips: int
    warps: int
    scale_cols: int
def mxfp8_scale_numel(num_tokens: int, hidden_size: int) -> int: ...
class FinalizeAllReduceGemmaRMSNormMxfp8:
    def __init__(
        self,
        *,
        hidden_size: int,
        max_num_tokens: int,
        top_k: int,
        fp32_weights: bool,
        device: torch.device,
    ) -> None: ...
    def __call__(
        self,
        moe_output: MoEOutput,
        residual: torch.Tensor,
        norm_weight: torch.Tensor,
        norm_eps: float,
    ) -> tuple[QuantizedActivation, torch.Tensor]: ...
    hidden_size: int
    capacity: int
    top_k: int
    fp32_weights: bool
    _publish: Any
    _collective: Any
    _mailbox: Tensor
    _mailbox_handle: _SymmetricMemory
    _multicast: int
    _stage_state: Tensor
_fused_moe_finalize: FinalizeAllReduceGemmaRMSNormMxfp8 | None
def supports_fused_moe_finalize(vllm_config: VllmConfig) -> bool: ...
def init_fused_moe_finalize(
    *,
    hidden_size: int,
    max_num_tokens: int,
    top_k: int,
    fp32_weights: bool,
) -> None: ...
def finalize_allreduce_gemma_rms_norm_mxfp8(
    moe_output: MoEOutput,
    residual: torch.Tensor,
    norm_weight: torch.Tensor,
    norm_eps: float,
) -> tuple[QuantizedActivation, torch.Tensor]: ...
