# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from triton.language.core import constexpr  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
_UINT32_MASK: constexpr | int
_PHILOX_M0: constexpr | int
_PHILOX_M1: constexpr | int
_PHILOX_W0: constexpr | int
_PHILOX_W1: constexpr | int
_CONTEXT_DOMAIN: constexpr | int
_TOKEN_DOMAIN: constexpr | int
@triton.jit
def _unmask_prompt_token(
    token: Any,
    all_token_ids_row_ptr: Any,
    position: Any,
    prompt_len: Any,
) -> Any: ...
@triton.jit
def _repeated_context_mask_kernel(
    output_ptr: Any,
    all_token_ids_ptr: Any,
    all_token_ids_stride: Any,
    req_indices_ptr: Any,
    prompt_lens_ptr: Any,
    total_lens_ptr: Any,
    history_offsets_ptr: Any,
    history_offsets_stride: Any,
    contexts_ptr: Any,
    context_stride: Any,
    local_positions_ptr: Any,
    prior_contexts_ptr: Any,
    prior_contexts_stride_0: Any,
    prior_contexts_stride_1: Any,
    steps_ptr: Any,
    steps_stride: Any,
    enabled_ptr: Any,
    CONTEXT_WIDTH: tl.constexpr,
    NUM_SPECULATIVE_STEPS: tl.constexpr,
    MAX_HISTORY: tl.constexpr,
    INCLUDE_PROMPT: tl.constexpr,
    SKIP_PARTIAL_CONTEXT: tl.constexpr,
    HAS_HISTORY_OFFSETS: tl.constexpr,
    SPECULATIVE_CONTEXTS: tl.constexpr,
    DRAFT_CONTEXTS: tl.constexpr,
    BLOCK: tl.constexpr,
) -> None: ...
def _repeated_context_mask_cpu(
    all_token_ids: torch.Tensor,
    req_indices: torch.Tensor,
    prompt_lens: torch.Tensor,
    total_lens: torch.Tensor,
    contexts: torch.Tensor,
    max_history: int | None = None,
    include_prompt: bool = False,
    skip_partial_context: bool = False,
    history_offsets: torch.Tensor | None = None,
) -> torch.Tensor: ...
def _unmask_prompt_tokens_cpu(
    all_token_ids: torch.Tensor,
    req_indices: torch.Tensor,
    prompt_lens: torch.Tensor,
    total_lens: torch.Tensor,
    contexts: torch.Tensor,
    local_positions: torch.Tensor,
) -> torch.Tensor: ...
def repeated_context_mask(
    all_token_ids: torch.Tensor,
    req_indices: torch.Tensor,
    prompt_lens: torch.Tensor,
    total_lens: torch.Tensor,
    contexts: torch.Tensor,
    max_history: int | None = None,
    include_prompt: bool = False,
    skip_partial_context: bool = False,
    history_offsets: torch.Tensor | None = None,
    local_positions: torch.Tensor | None = None,
    num_speculative_steps: int = 0,
) -> torch.Tensor: ...
def draft_watermarking_mask(
    all_token_ids: torch.Tensor,
    req_indices: torch.Tensor,
    prompt_lens: torch.Tensor,
    total_lens: torch.Tensor,
    prior_contexts: torch.Tensor,
    contexts: torch.Tensor,
    steps: torch.Tensor,
    enabled: torch.Tensor,
    max_history: int | None,
    include_prompt: bool,
) -> torch.Tensor: ...
@triton.jit
def _mulhilo32(multiplier: tl.constexpr, value: Any) -> tuple[Any, Any]: ...
@triton.jit
def _philox4x32_10(
    counter_0: Any,
    counter_1: Any,
    counter_2: Any,
    counter_3: Any,
    key_0: Any,
    key_1: Any,
) -> tuple[Any, Any, Any, Any]: ...
@triton.jit
def _uint32_to_uniform(value: Any) -> Any: ...
@triton.jit
def _philox_context_state(
    contexts_row_ptr: Any,
    key_0: Any,
    key_1: Any,
    CONTEXT_WIDTH: tl.constexpr,
) -> tuple[Any, Any, Any, Any]: ...
@triton.jit
def _philox_candidate_words(
    groups: Any,
    state_0: Any,
    state_1: Any,
    state_2: Any,
    state_3: Any,
    key_0: Any,
    key_1: Any,
) -> Any: ...
@triton.jit
def _philox_gumbel_from_logits(logits: Any, word: Any) -> Any: ...
@triton.jit
def _gumbel_value(logits_ptr: Any, output: Any, mask: Any, temperature: Any) -> Any: ...
@triton.jit
def philox_gumbel_block_argmax(
    logits: Any,
    mask: Any,
    block_idx: Any,
    contexts_row_ptr: Any,
    key_0: Any,
    key_1: Any,
    CONTEXT_WIDTH: tl.constexpr,
    BLOCK_SIZE: tl.constexpr,
) -> Any: ...
@triton.jit
def _select_max(
    best_value: Any,
    best_token: Any,
    candidate_value: Any,
    candidate: Any,
) -> tuple[Any, Any]: ...
@triton.jit(do_not_specialize=['key_0_value', 'key_1_value'])
def _philox_gumbel_kernel(
    local_argmax_ptr: Any,
    local_argmax_stride: Any,
    local_max_ptr: Any,
    local_max_stride: Any,
    logits_ptr: Any,
    logits_stride: Any,
    contexts_ptr: Any,
    context_stride: Any,
    skip_mask_ptr: Any,
    expanded_idx_mapping_ptr: Any,
    seeds_ptr: Any,
    pos_ptr: Any,
    temp_ptr: Any,
    logits_cache_ptr: Any,
    logits_cache_stride_0: Any,
    logits_cache_stride_1: Any,
    logits_cache_col_ptr: Any,
    logits_cache_source_ptr: Any,
    logits_cache_source_stride: Any,
    key_0_value: Any,
    key_1_value: Any,
    vocab_size: Any,
    CONTEXT_WIDTH: tl.constexpr,
    BLOCK_SIZE: tl.constexpr,
    USE_FP64: tl.constexpr,
    IS_DRAFTING: tl.constexpr,
    PER_TOKEN_COL: tl.constexpr,
    APPLY_TEMPERATURE: tl.constexpr,
) -> None: ...
def philox_gumbel_sample(
    logits: torch.Tensor,
    contexts: torch.Tensor,
    key: int,
    *,
    skip_mask: torch.Tensor | None = None,
    expanded_idx_mapping: torch.Tensor | None = None,
    temperatures: torch.Tensor | None = None,
    seeds: torch.Tensor | None = None,
    positions: torch.Tensor | None = None,
    use_fp64: bool = False,
    is_drafting: bool = False,
    logits_cache: torch.Tensor | None = None,
    logits_cache_col: torch.Tensor | None = None,
    logits_cache_source: torch.Tensor | None = None,
) -> torch.Tensor: ...
@triton.jit(do_not_specialize=['step'])
def _draft_step_kernel(
    sampled_ptr: Any,
    sampled_stride: Any,
    step: Any,
    local_argmax_ptr: Any,
    local_max_ptr: Any,
    num_blocks: Any,
    contexts_ptr: Any,
    context_stride: Any,
    skip_mask_ptr: Any,
    next_req_indices_ptr: Any,
    next_steps_ptr: Any,
    temp_ptr: Any,
    enabled_ptr: Any,
    all_token_ids_ptr: Any,
    all_token_ids_stride: Any,
    prompt_lens_ptr: Any,
    total_lens_ptr: Any,
    prior_contexts_ptr: Any,
    prior_contexts_stride_0: Any,
    prior_contexts_stride_1: Any,
    CONTEXT_WIDTH: tl.constexpr,
    NUM_SPECULATIVE_STEPS: tl.constexpr,
    MAX_HISTORY: tl.constexpr,
    INCLUDE_PROMPT: tl.constexpr,
    DEDUPLICATE: tl.constexpr,
    SAMPLE: tl.constexpr,
    PREPARE_NEXT: tl.constexpr,
    BLOCKS_POW2: tl.constexpr,
) -> None: ...
def draft_philox_gumbel_sample(
    logits: torch.Tensor,
    contexts: torch.Tensor,
    key: int,
    *,
    num_steps: int,
    expanded_idx_mapping: torch.Tensor,
    temperatures: torch.Tensor,
    seeds: torch.Tensor,
    positions: torch.Tensor,
    enabled: torch.Tensor,
    logits_cache: torch.Tensor,
    logits_cache_col: torch.Tensor,
    use_fp64: bool,
    prior_contexts: torch.Tensor,
    all_token_ids: torch.Tensor | None,
    prompt_lens: torch.Tensor,
    total_lens: torch.Tensor | None,
    deduplicate: bool,
    max_history: int | None,
    include_prompt: bool,
) -> torch.Tensor: ...
