# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from dataclasses import dataclass
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.warmup.jit_warmup import kernel_launcher
from vllm.model_executor.warmup.jit_warmup_triton_helper import LaunchSpec, VllmTritonJitKernel
from vllm.triton_utils import tl, triton
MXFP4_BLOCK_SIZE: int
@triton.jit
def _get_cos_sin(
    cos_sin_cache_ptr: Any,
    cos_sin_cache_stride: Any,
    pos: Any,
    HALF_ROT_DIM: tl.constexpr,
) -> tuple[Any, Any]: ...
@triton.jit
def _fp32x2_to_fp4x2(x_lo: Any, x_hi: Any) -> Any: ...
@triton.jit
def _quantize_mxfp4_pair(x_lo: Any, x_hi: Any) -> tuple[Any, Any]: ...
class FusedIndexerQRopeQuantTritonKernel(VllmTritonJitKernel[FusedIndexerQRopeQuantTritonKernel.CompileKey]):
    @dataclass(frozen=True, slots=True)
    class CompileKey:
        dtype: torch.dtype
        num_heads: int
        index_q_half_rot_dim: int
        index_q_head_dim: int
        fp8_max: float
        use_fnuz: bool
        use_explicit_fma: bool
    @staticmethod
    @triton.jit
    def kernel(
        pos_ptr: Any,
        index_q_ptr: Any,
        index_q_stride0: Any,
        index_q_stride1: Any,
        index_q_cos_sin_ptr: Any,
        index_q_cos_sin_stride: Any,
        INDEX_Q_HALF_ROT_DIM: tl.constexpr,
        index_q_fp8_ptr: Any,
        index_q_fp8_stride0: Any,
        index_q_fp8_stride1: Any,
        INDEX_Q_HEAD_DIM: tl.constexpr,
        index_weights_ptr: Any,
        index_weights_stride: Any,
        index_weights_softmax_scale: Any,
        index_weights_head_scale: Any,
        index_weights_out_ptr: Any,
        index_weights_out_stride: Any,
        FP8_MAX: tl.constexpr = 448.0,
        USE_FNUZ: tl.constexpr = False,
        USE_EXPLICIT_FMA: tl.constexpr = False,
    ) -> None: ...
    def dispatch(
        self,
        *,
        dtype: torch.dtype,
        num_heads: int,
        head_dim: int,
        rope_dim: int,
        use_fnuz: bool,
    ) -> CompileKey: ...
    def get_warmup_keys(self, vllm_config: Any) -> list[CompileKey]: ...
    def warmup_inputs(self, compile_key: CompileKey) -> dict[str, Any]: ...
    @kernel_launcher
    def __call__(
        self,
        positions: torch.Tensor,
        index_q: torch.Tensor,
        index_q_cos_sin_cache: torch.Tensor,
        index_weights: torch.Tensor,
        index_weights_softmax_scale: float,
        index_weights_head_scale: float,
        index_q_fp8: torch.Tensor,
        index_weights_out: torch.Tensor,
        *,
        fp8_max: float,
        use_fnuz: bool,
    ) -> LaunchSpec: ...
def _indexer_weights_out_dtypes(vllm_config: Any) -> tuple[torch.dtype, ...]: ...
class FusedIndexerQRopeMxFp4TritonKernel(VllmTritonJitKernel[FusedIndexerQRopeMxFp4TritonKernel.CompileKey]):
    @dataclass(frozen=True, slots=True)
    class CompileKey:
        dtype: torch.dtype
        weights_out_dtype: torch.dtype
        num_heads: int
        index_q_half_rot_dim: int
        index_q_head_dim: int
        mxfp4_block: int
    @staticmethod
    @triton.jit
    def kernel(
        pos_ptr: Any,
        index_q_ptr: Any,
        index_q_stride0: Any,
        index_q_stride1: Any,
        index_q_cos_sin_ptr: Any,
        index_q_cos_sin_stride: Any,
        INDEX_Q_HALF_ROT_DIM: tl.constexpr,
        index_q_mxfp4_ptr: Any,
        index_q_mxfp4_stride0: Any,
        index_q_mxfp4_stride1: Any,
        index_q_scale_ptr: Any,
        index_q_scale_stride0: Any,
        index_q_scale_stride1: Any,
        INDEX_Q_HEAD_DIM: tl.constexpr,
        MXFP4_BLOCK: tl.constexpr,
        index_weights_ptr: Any,
        index_weights_stride: Any,
        index_weights_softmax_scale: Any,
        index_weights_head_scale: Any,
        index_weights_out_ptr: Any,
        index_weights_out_stride: Any,
    ) -> None: ...
    def dispatch(
        self,
        *,
        dtype: torch.dtype,
        weights_out_dtype: torch.dtype,
        num_heads: int,
        head_dim: int,
        rope_dim: int,
    ) -> CompileKey: ...
    def get_warmup_keys(self, vllm_config: Any) -> list[CompileKey]: ...
    def warmup_inputs(self, compile_key: CompileKey) -> dict[str, Any]: ...
    @kernel_launcher
    def __call__(
        self,
        positions: torch.Tensor,
        index_q: torch.Tensor,
        index_q_cos_sin_cache: torch.Tensor,
        index_weights: torch.Tensor,
        index_weights_softmax_scale: float,
        index_weights_head_scale: float,
        index_q_packed: torch.Tensor,
        index_q_scale: torch.Tensor,
        index_weights_out: torch.Tensor,
    ) -> LaunchSpec: ...
def fused_indexer_q_rope_quant(
    positions: torch.Tensor,
    index_q: torch.Tensor,
    index_q_cos_sin_cache: torch.Tensor,
    index_weights: torch.Tensor,
    index_weights_softmax_scale: float,
    index_weights_head_scale: float,
    use_fp4: bool = False,
    weights_out_dtype: torch.dtype = ...,
) -> tuple[torch.Tensor | tuple[torch.Tensor, torch.Tensor], torch.Tensor]: ...
_FUSED_INDEXER_Q_ROPE_QUANT_TRITON_KERNEL: FusedIndexerQRopeQuantTritonKernel
_FUSED_INDEXER_Q_ROPE_MXFP4_TRITON_KERNEL: FusedIndexerQRopeMxFp4TritonKernel
