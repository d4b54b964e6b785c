# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.sampling_params import SamplingParams
from vllm.triton_utils import triton
from vllm.v1.worker.gpu.buffer_utils import StagedWriteTensor, UvaBackedTensor
from vllm.v1.worker.gpu.sample.logits_processor.interface import (
    LogitsContext,
    LogitsProcessor,
    LogitsProcRequestState,
)
from vllm.config import VllmConfig
class BadWordsState(LogitsProcessor):
    def __init__(self, vllm_config: VllmConfig, req_states: LogitsProcRequestState) -> None: ...
    def add_request(self, req_idx: int, sampling_params: SamplingParams) -> bool: ...
    def apply_staged_writes(self) -> None: ...
    def apply(self, logits: torch.Tensor, ctx: LogitsContext) -> torch.Tensor: ...
    req_states: LogitsProcRequestState
    bad_word_token_ids: StagedWriteTensor
    bad_word_offsets: StagedWriteTensor
    num_bad_words: UvaBackedTensor
@triton.jit
def _bad_words_kernel(
    logits_ptr: Any,
    logits_stride: Any,
    expanded_idx_mapping_ptr: Any,
    bad_word_token_ids_ptr: Any,
    bad_word_token_ids_stride: Any,
    bad_word_offsets_ptr: Any,
    bad_word_offsets_stride: Any,
    num_bad_words_ptr: Any,
    all_token_ids_ptr: Any,
    all_token_ids_stride: Any,
    prompt_len_ptr: Any,
    total_len_ptr: Any,
    input_ids_ptr: Any,
    expanded_local_pos_ptr: Any,
) -> None: ...
def apply_bad_words(
    logits: torch.Tensor,
    expanded_idx_mapping: torch.Tensor,
    bad_word_token_ids: torch.Tensor,
    bad_word_offsets: torch.Tensor,
    num_bad_words: torch.Tensor,
    all_token_ids: torch.Tensor,
    prompt_len: torch.Tensor,
    total_len: torch.Tensor,
    input_ids: torch.Tensor,
    expanded_local_pos: torch.Tensor,
    max_num_bad_words: int,
) -> None: ...
