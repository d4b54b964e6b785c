# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.warmup.jit_warmup_triton_helper import triton_kernel_dispatcher_with_warmup
from vllm.triton_utils import tl, triton
@triton.jit
def _quantize_nvfp4(hidden: Any, BLOCK_K: tl.constexpr) -> tuple[Any, Any]: ...
@triton.jit
def _prepare_megamoe_nvfp4_kernel(
    hidden_states: Any,
    x_packed: Any,
    x_sf: Any,
    topk_ids: Any,
    topk_weights: Any,
    is_padding: Any,
    topk_idx_out: Any,
    topk_weights_out: Any,
    hidden_stride_m: tl.constexpr,
    x_packed_stride_m: tl.constexpr,
    x_sf_stride_m: tl.constexpr,
    topk_ids_stride_m: tl.constexpr,
    topk_weights_stride_m: tl.constexpr,
    is_padding_stride_m: tl.constexpr,
    topk_idx_stride_m: tl.constexpr,
    topk_weights_out_stride_m: tl.constexpr,
    hidden_size: tl.constexpr,
    top_k: tl.constexpr,
    BLOCK_K: tl.constexpr,
    BLOCK_TOPK: tl.constexpr,
    USE_PDL: tl.constexpr,
) -> None: ...
def prepare_megamoe_nvfp4_inputs(
    hidden_states: torch.Tensor,
    topk_weights: torch.Tensor,
    topk_ids: torch.Tensor,
    x_packed: torch.Tensor,
    x_sf: torch.Tensor,
    topk_idx_out: torch.Tensor,
    topk_weights_out: torch.Tensor,
    is_padding: torch.Tensor | None = None,
) -> None: ...
def _norm_quant_megamoe_nvfp4_warmup_inputs(
    *,
    weight_dtype: torch.dtype,
    eps: float,
    gain_center: float,
) -> dict[str, object]: ...
@triton_kernel_dispatcher_with_warmup(warmup_inputs=_norm_quant_megamoe_nvfp4_warmup_inputs)
@triton.jit
def _norm_quant_megamoe_nvfp4_kernel(
    x: Any,
    weight: Any,
    packed_out: Any,
    sf_out: Any,
    x_stride: tl.constexpr,
    packed_stride: tl.constexpr,
    sf_stride: tl.constexpr,
    eps: Any,
    gain_center: Any,
    HIDDEN: tl.constexpr,
    BLOCK_K: tl.constexpr,
    USE_PDL: tl.constexpr,
) -> None: ...
def prepare_megamoe_nvfp4_with_norm(
    hidden_states: torch.Tensor,
    norm_weight: torch.Tensor,
    norm_eps: float,
    gain_center: float,
    x_packed: torch.Tensor,
    x_sf: torch.Tensor,
) -> None: ...
