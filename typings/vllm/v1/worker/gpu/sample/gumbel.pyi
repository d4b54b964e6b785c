# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from triton.language.core import constexpr  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
_TL_RAND_MIN: constexpr
_DRAFT_NOISE_SALT: constexpr
@triton.jit
def _temperature_kernel(
    logits_ptr: Any,
    logits_stride: Any,
    expanded_idx_mapping_ptr: Any,
    temperature_ptr: Any,
    vocab_size: Any,
    BLOCK_SIZE: tl.constexpr,
) -> None: ...
def apply_temperature(
    logits: torch.Tensor,
    expanded_idx_mapping: torch.Tensor,
    temperature: torch.Tensor,
) -> None: ...
@triton.jit
def tl_rand32(seed: Any, offset: Any, includes_zero: tl.constexpr) -> Any: ...
@triton.jit
def spec_step_seed(seed: Any, step: Any) -> Any: ...
@triton.jit
def _murmur3_rotl32(value: Any, shift: tl.constexpr) -> Any: ...
@triton.jit
def _murmur3_mix(h: Any, key: Any) -> Any: ...
@triton.jit
def _murmur3_fmix32(h: Any) -> Any: ...
@triton.jit
def murmur3_hash32(seed: Any, pos: Any, offset: Any, domain: tl.constexpr = 0) -> Any: ...
@triton.jit
def murmur3_uniform32(seed: Any, pos: Any, offset: Any) -> Any: ...
@triton.jit
def _uniform64_from_random53(random53: Any) -> Any: ...
@triton.jit
def murmur3_uniform64(seed: Any, pos: Any, offset: Any) -> Any: ...
@triton.jit
def _log1p_neg_stable(value: Any) -> Any: ...
@triton.jit
def gumbel_noised_argmax(
    logits: Any,
    keys: Any,
    mask: Any,
    seed: Any,
    pos: Any,
    temp: Any,
    IS_DRAFTING: tl.constexpr,
    USE_FP64: tl.constexpr,
    APPLY_TEMPERATURE: tl.constexpr = True,
) -> Any: ...
@triton.jit
def gumbel_block_argmax(
    logits: Any,
    block: Any,
    mask: Any,
    token_idx: Any,
    expanded_idx_mapping_ptr: Any,
    temp_ptr: Any,
    seeds_ptr: Any,
    pos_ptr: Any,
    logits_cache_ptr: Any,
    logits_cache_stride_0: Any,
    logits_cache_stride_1: Any,
    logits_cache_col_ptr: Any,
    logits_cache_source_ptr: Any,
    logits_cache_source_stride: Any,
    logits_cache_row_mapping_ptr: Any,
    vocab_size: Any,
    IS_DRAFTING: tl.constexpr,
    APPLY_TEMPERATURE: tl.constexpr,
    USE_FP64: tl.constexpr,
    PER_TOKEN_COL: tl.constexpr = False,
) -> Any: ...
@triton.jit
def _gumbel_sample_kernel(
    local_argmax_ptr: Any,
    local_argmax_stride: Any,
    local_max_ptr: Any,
    local_max_stride: Any,
    logits_cache_ptr: Any,
    logits_cache_stride_0: Any,
    logits_cache_stride_1: Any,
    logits_cache_col_ptr: Any,
    logits_cache_source_ptr: Any,
    logits_cache_source_stride: Any,
    logits_cache_row_mapping_ptr: Any,
    logits_ptr: Any,
    logits_stride: Any,
    bias_ptr: Any,
    bias_stride: Any,
    expanded_idx_mapping_ptr: Any,
    seeds_ptr: Any,
    pos_ptr: Any,
    temp_ptr: Any,
    vocab_size: Any,
    BLOCK_SIZE: tl.constexpr,
    IS_DRAFTING: tl.constexpr,
    APPLY_TEMPERATURE: tl.constexpr,
    USE_FP64: tl.constexpr,
    PER_TOKEN_COL: tl.constexpr,
    HAS_BIAS: tl.constexpr,
) -> None: ...
@triton.jit
def _gumbel_combine_kernel(
    local_argmax_ptr: Any,
    local_argmax_stride: Any,
    local_max_ptr: Any,
    local_max_stride: Any,
    sampled_ptr: Any,
    num_blocks: Any,
    PADDED_NUM_BLOCKS: tl.constexpr,
) -> None: ...
def gumbel_sample(
    logits: torch.Tensor,
    expanded_idx_mapping: torch.Tensor,
    temperature: torch.Tensor,
    seed: torch.Tensor,
    pos: torch.Tensor,
    apply_temperature: bool,
    is_drafting: bool,
    logits_cache: torch.Tensor | None = None,
    logits_cache_col: torch.Tensor | None = None,
    use_fp64: bool = False,
    logits_cache_source: torch.Tensor | None = None,
    logits_cache_row_mapping: torch.Tensor | None = None,
    bias: torch.Tensor | None = None,
) -> torch.Tensor: ...
