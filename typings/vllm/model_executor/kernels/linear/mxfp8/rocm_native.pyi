# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.logger import _VllmLogger
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.fusion.quant_activation import QuantizedActivation
from vllm.model_executor.layers.quantization.utils.quant_utils import QuantKey
from vllm.triton_utils import tl, triton
from vllm.model_executor.kernels.linear.mxfp8.Mxfp8LinearKernel import (
    Mxfp8LinearKernel,
    Mxfp8LinearLayerConfig,
)
logger: _VllmLogger
_FP8_MAX: float
_TINY: float
@triton.jit
def _quant_mxfp8_tile(x: Any, FP8_MAX: tl.constexpr, TINY: tl.constexpr) -> tuple[Any, Any]: ...
@triton.jit
def _mxfp8_linear_kernel(
    x_ptr: Any,
    xs_ptr: Any,
    w_ptr: Any,
    ws_ptr: Any,
    out_ptr: Any,
    M: Any,
    N: Any,
    K: tl.constexpr,
    stride_xm: Any,
    stride_xk: Any,
    stride_xsm: Any,
    stride_xsk: Any,
    stride_wn: Any,
    stride_wk: Any,
    stride_wsn: Any,
    stride_wsk: Any,
    stride_om: Any,
    stride_on: Any,
    BLOCK_M: tl.constexpr,
    BLOCK_N: tl.constexpr,
    BLOCK_K: tl.constexpr,
    QUANT_X: tl.constexpr,
    QUANT_ROWS: tl.constexpr,
    FP8_MAX: tl.constexpr,
    TINY: tl.constexpr,
) -> None: ...
def _launch(
    x: torch.Tensor,
    x_scale: torch.Tensor | None,
    w: torch.Tensor,
    w_scale: torch.Tensor,
    out: torch.Tensor,
    block_m: int,
    block_n: int,
    block_k: int,
    num_warps: int,
    num_stages: int,
) -> None: ...
_FUSED_QUANT_MAX_M: int
def _select_fused_quant_cfg(M: int, N: int, K: int) -> Any: ...
def _mxfp8_dot_scaled_linear(
    x: torch.Tensor,
    w: torch.Tensor,
    w_scale: torch.Tensor,
) -> torch.Tensor: ...
def _mxfp8_dot_scaled_gemm(
    x_q: torch.Tensor,
    x_scale: torch.Tensor,
    w: torch.Tensor,
    w_scale: torch.Tensor,
    out_dtype: torch.dtype,
) -> torch.Tensor: ...
_BK256_STAGES: int
_ON_GFX950: bool
_ON_CDNA4: bool
_M31_TILES: dict[tuple[int, int], tuple[tuple[int, None] | tuple[int, tuple[int, int, int, int, int]], ...]]
def _wide_prefill_tile_pays(M: Any, N: Any) -> Any: ...
def _select_m31_cfg(M: Any, N: Any, K: Any) -> Any: ...
def _select_cfg(M: Any, N: Any, K: Any) -> Any: ...
_DOT_SCALED_K_ALIGN: int
def _as_block32_scale(weight_scale: torch.Tensor) -> torch.Tensor | None: ...
class RocmDotScaledMxfp8LinearKernel(Mxfp8LinearKernel):
    supports_pre_processed_weights: bool = ...
    def __init__(self, c: Mxfp8LinearLayerConfig) -> None: ...
    @staticmethod
    def _flydsl_fallback(layer: torch.nn.Module) -> str | None: ...
    @classmethod
    def is_supported(cls, compute_capability: int | None = None) -> tuple[bool, str | None]: ...
    @classmethod
    def can_implement(cls, c: Mxfp8LinearLayerConfig) -> tuple[bool, str | None]: ...
    @classmethod
    def supports_batch_invariance(cls) -> bool: ...
    def process_weights_after_loading(self, layer: torch.nn.Module) -> None: ...
    def input_quant_key(self) -> QuantKey: ...
    @staticmethod
    def supports_quantized_input(layer: torch.nn.Module) -> bool: ...
    def apply_weights(
        self,
        layer: torch.nn.Module,
        x: torch.Tensor | QuantizedActivation,
        bias: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    flydsl_enabled: bool
