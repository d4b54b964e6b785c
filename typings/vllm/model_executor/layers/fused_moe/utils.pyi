# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.logger import _VllmLogger
import functools
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.platforms import current_platform
from vllm.triton_utils import tl, triton
from vllm.model_executor.layers.fused_moe.config import FusedMoEConfig
from vllm.model_executor.layers.quantization import QuantizationConfig
logger: _VllmLogger
_LAYER_MODULE_PATH_RE: Any
def _normalize_skip_reason(reason: str) -> str: ...
def resolve_layer_fused_shared_expert(
    quant_config: QuantizationConfig | None,
    prefix: str,
    shared_expert_name: str = 'shared_experts',
    moe_backend: str | None = None,
    disable_under_ep: bool = False,
) -> bool: ...
@triton.jit
def _count_expert_num_tokens(
    topk_ids_ptr: Any,
    expert_num_tokens_ptr: Any,
    num_experts: Any,
    topk_numel: Any,
    expert_map: Any,
    HAS_EXPERT_MAP: tl.constexpr,
    BLOCK_SIZE: tl.constexpr,
) -> None: ...
def count_expert_num_tokens(
    topk_ids: torch.Tensor,
    num_local_experts: int,
    expert_map: torch.Tensor | None,
) -> torch.Tensor: ...
@triton.jit
def _remap_topk_to_local_kernel(
    topk_ids_ptr: Any,
    expert_map_ptr: Any,
    out_ptr: Any,
    n_elements: Any,
    BLOCK: tl.constexpr,
    OUT_INT32: tl.constexpr,
) -> None: ...
def remap_topk_to_local(
    topk_ids: torch.Tensor,
    expert_map: torch.Tensor,
    *,
    out_dtype: torch.dtype = ...,
) -> torch.Tensor: ...
def _resize_cache(x: torch.Tensor, v: tuple[int, ...]) -> torch.Tensor: ...
def _nvfp4_quantize(
    A: torch.Tensor,
    A_scale: torch.Tensor | None,
    is_sf_swizzled_layout: bool,
) -> tuple[torch.Tensor, torch.Tensor]: ...
def _fp8_quantize(
    A: torch.Tensor,
    A_scale: torch.Tensor | None,
    per_act_token: bool,
    block_shape: list[int] | None = None,
    is_scale_transposed: bool = False,
) -> tuple[torch.Tensor, torch.Tensor]: ...
def _int8_quantize(
    A: torch.Tensor,
    A_scale: torch.Tensor | None,
    per_act_token: bool,
    block_shape: list[int] | None = None,
) -> tuple[torch.Tensor, torch.Tensor]: ...
def _mxfp4_quantize(
    A: torch.Tensor,
    A_scale: torch.Tensor | None,
    per_act_token_quant: bool,
    block_shape: list[int] | None = None,
) -> tuple[torch.Tensor, None]: ...
def _fp8_quantize_dequantize(A: torch.Tensor, A_scale: torch.Tensor) -> tuple[Any, Any]: ...
def _mxfp8_e4m3_quantize(
    A: torch.Tensor,
    A_scale: torch.Tensor | None,
    per_act_token_quant: bool,
    block_shape: list[int] | None = None,
    is_sf_swizzled_layout: bool = False,
    mx_alignment: int = 0,
) -> tuple[torch.Tensor, torch.Tensor]: ...
def _mxfp6_e3m2_quantize(
    A: torch.Tensor,
    A_scale: torch.Tensor | None,
    per_act_token_quant: bool,
    block_shape: list[int] | None = None,
) -> tuple[torch.Tensor, None]: ...
def _mxfp6_e2m3_quantize(
    A: torch.Tensor,
    A_scale: torch.Tensor | None,
    per_act_token_quant: bool,
    block_shape: list[int] | None = None,
) -> tuple[torch.Tensor, None]: ...
@triton.jit
def _masked_amax_scale_kernel(
    x_ptr: Any,
    valid_ptr: Any,
    bound_ptr: Any,
    out_ptr: Any,
    num_rows: Any,
    num_cols: Any,
    stride_row: Any,
    stride_col: Any,
    rows_per_expert: Any,
    scale_max: Any,
    eps: Any,
    HAS_MASK: tl.constexpr,
    HAS_EXPERT_BOUND: tl.constexpr,
    BLOCK_M: tl.constexpr,
    BLOCK_K: tl.constexpr,
) -> None: ...
def masked_amax_scale(
    x: torch.Tensor,
    quant_dtype: torch.dtype,
    *,
    row_valid: torch.Tensor | None = None,
    num_valid: torch.Tensor | None = None,
    expert_num_tokens: torch.Tensor | None = None,
    rows_per_expert: int | None = None,
    eps: float = 1e-10,
) -> torch.Tensor: ...
def moe_kernel_quantize_input(
    A: torch.Tensor,
    A_scale: torch.Tensor | None,
    quant_dtype: None | torch.dtype | str,
    per_act_token_quant: bool,
    block_shape: list[int] | None = None,
    is_scale_swizzled: bool = True,
    is_scale_transposed: bool = False,
    quantization_emulation: bool = False,
    mx_alignment: int = 0,
) -> tuple[torch.Tensor, torch.Tensor | None]: ...
_SWIZZLED_SCALE_DTYPES: tuple[str, str]
def restore_dispatched_scale_layout(
    a1q_scale: torch.Tensor | None,
    quant_dtype: None | torch.dtype | str,
    is_scale_swizzled: bool,
) -> torch.Tensor | None: ...
def normalize_scales_shape(scales: torch.Tensor | None) -> torch.Tensor | None: ...
def normalize_batched_scales_shape(
    scales: torch.Tensor | None,
    num_experts: int,
) -> torch.Tensor | None: ...
def fi_moe_largest_bucket(moe_config: FusedMoEConfig) -> int: ...
@torch.compile(dynamic=True, backend=current_platform.simple_compile_backend)
def _swiglu_limit_torch(
    output: torch.Tensor,
    input: torch.Tensor,
    swiglu_limit: float = 0.0,
) -> None: ...
@triton.jit
def _swiglu_limit_pad_aware_kernel(
    input_ptr: Any,
    output_ptr: Any,
    topk_ids_ptr: Any,
    expert_map_ptr: Any,
    hidden_size: Any,
    input_row_stride: Any,
    num_tokens: Any,
    swiglu_limit: Any,
    HAS_LIMIT: tl.constexpr,
    HAS_EXPERT_MAP: tl.constexpr,
    BLOCK_SIZE: tl.constexpr,
) -> None: ...
def _swiglu_limit_pad_aware(
    output: torch.Tensor,
    input: torch.Tensor,
    topk_ids: torch.Tensor,
    swiglu_limit: float,
    expert_map: torch.Tensor | None = None,
) -> None: ...
def swiglu_limit_func(
    output: torch.Tensor,
    input: torch.Tensor,
    swiglu_limit: float = 0.0,
    topk_ids: torch.Tensor | None = None,
    expert_map: torch.Tensor | None = None,
) -> None: ...
@functools.lru_cache
def enable_swap_ab(BLOCK_SIZE_M: int, BLOCK_SIZE_N: int) -> bool: ...
def moe_use_td_hw_supported() -> bool: ...
def resolve_moe_use_td() -> bool: ...
_warned_moe_use_td_ineffective: bool
def warn_if_moe_use_td_ineffective(active_backend: str, is_quantized: bool = False) -> None: ...
