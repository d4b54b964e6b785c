# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from triton.language.core import constexpr  # type: ignore[import-not-found, import-untyped]
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
_BLOCK_SIZE: int
_LOG2E: constexpr
@triton.jit(do_not_specialize=['step'])
def _markov_sample_kernel(
    base_logits_ptr: Any,
    base_logits_stride: Any,
    bias_ptr: Any,
    bias_stride: Any,
    step: Any,
    idx_mapping_ptr: Any,
    temp_ptr: Any,
    cache_ptr: Any,
    partial_max_ptr: Any,
    partial_sum_ptr: Any,
    NUM_STEPS: tl.constexpr,
    VOCAB: tl.constexpr,
    BLOCK_SIZE: tl.constexpr,
    BLOCK_P: tl.constexpr,
) -> None: ...
@triton.jit(do_not_specialize=['step'])
def _markov_select_kernel(
    step: Any,
    idx_mapping_ptr: Any,
    sample_pos_ptr: Any,
    temp_ptr: Any,
    seeds_ptr: Any,
    cache_ptr: Any,
    draft_tokens_ptr: Any,
    draft_tokens_stride: Any,
    embed_weight_ptr: Any,
    embed_ptr: Any,
    partial_max_ptr: Any,
    partial_sum_ptr: Any,
    NUM_STEPS: tl.constexpr,
    VOCAB: tl.constexpr,
    RANK: tl.constexpr,
    BLOCK_SIZE: tl.constexpr,
    BLOCK_P: tl.constexpr,
) -> None: ...
class FusedMarkovSampler:
    def __init__(
        self,
        max_num_reqs: int,
        vocab_size: int,
        rank: int,
        dtype: torch.dtype,
    ) -> None: ...
    def __call__(self, spec: Any, num_reqs: int, head_hidden: torch.Tensor) -> bool: ...
    vocab_size: int
    rank: int
    num_blocks: Any
    block_p: Any
    markov_embed: Tensor
    partial_max: Tensor
    partial_sum: Tensor
