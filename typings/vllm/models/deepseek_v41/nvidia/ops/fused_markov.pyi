# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
_BLOCK_SIZE: int
_LOG2E: Any
@triton.jit(do_not_specialize=['step'])
def _markov_sample_kernel(base_logits_ptr, base_logits_stride, bias_ptr, bias_stride, step, idx_mapping_ptr, temp_ptr, cache_ptr, partial_max_ptr, partial_sum_ptr, NUM_STEPS: tl.constexpr, VOCAB: tl.constexpr, BLOCK_SIZE: tl.constexpr, BLOCK_P: tl.constexpr): ...
@triton.jit(do_not_specialize=['step'])
def _markov_select_kernel(step, idx_mapping_ptr, sample_pos_ptr, temp_ptr, seeds_ptr, cache_ptr, draft_tokens_ptr, draft_tokens_stride, embed_weight_ptr, embed_ptr, partial_max_ptr, partial_sum_ptr, NUM_STEPS: tl.constexpr, VOCAB: tl.constexpr, RANK: tl.constexpr, BLOCK_SIZE: tl.constexpr, BLOCK_P: tl.constexpr): ...
class FusedMarkovSampler:
    def __init__(self, max_num_reqs: int, vocab_size: int, rank: int, dtype: torch.dtype): ...
    def __call__(self, spec, num_reqs: int, head_hidden: torch.Tensor) -> bool: ...
    vocab_size: int
    rank: int
    num_blocks: Any
    block_p: Any
    markov_embed: Tensor
    partial_max: Tensor
    partial_sum: Tensor
