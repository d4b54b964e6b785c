# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from _typeshed import Incomplete  # type: ignore[attr-defined, import-not-found, import-untyped]
from numpy import dtype, ndarray
from torch._C import device as _torch__C_device  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
_any_value: Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.sampling_params import SamplingParams
from vllm.triton_utils import tl, triton
from vllm.v1.worker.gpu.buffer_utils import UvaBackedTensor
from vllm.v1.worker.gpu.sample.logits_processor.interface import (
    LogitsContext,
    LogitsProcessor,
    LogitsProcRequestState,
)
from vllm.config import VllmConfig
class PenaltiesState(LogitsProcessor):
    def __init__(self, vllm_config: VllmConfig, req_states: LogitsProcRequestState) -> None: ...
    def add_request(self, req_idx: int, sampling_params: SamplingParams) -> bool: ...
    def apply_staged_writes(self) -> None: ...
    def apply(self, logits: torch.Tensor, ctx: LogitsContext) -> torch.Tensor: ...
    req_states: LogitsProcRequestState
    device: _torch__C_device
    repetition_penalty: UvaBackedTensor
    frequency_penalty: UvaBackedTensor
    presence_penalty: UvaBackedTensor
    use_penalty: ndarray[tuple[int], dtype[Incomplete]]
    prompt_bin_mask: Tensor
    output_bin_counts: Tensor
    _new_penalties_reqs: list[int]
@triton.heuristics(_any_value)
@triton.jit
def _penalties_kernel(
    logits_ptr: Any,
    logits_stride: Any,
    expanded_idx_mapping_ptr: Any,
    token_ids_ptr: Any,
    expanded_local_pos_ptr: Any,
    repetition_penalty_ptr: Any,
    frequency_penalty_ptr: Any,
    presence_penalty_ptr: Any,
    prompt_bin_mask_ptr: Any,
    prompt_bin_mask_stride: Any,
    output_bin_counts_ptr: Any,
    output_bin_counts_stride: Any,
    vocab_size: Any,
    BLOCK_SIZE: tl.constexpr,
) -> None: ...
def apply_penalties(
    logits: torch.Tensor,
    expanded_idx_mapping: torch.Tensor,
    token_ids: torch.Tensor,
    expanded_local_pos: torch.Tensor,
    repetition_penalty: torch.Tensor,
    frequency_penalty: torch.Tensor,
    presence_penalty: torch.Tensor,
    prompt_bin_mask: torch.Tensor,
    output_bin_counts: torch.Tensor,
) -> None: ...
@triton.jit
def _bincount_kernel(
    expanded_idx_mapping_ptr: Any,
    all_token_ids_ptr: Any,
    all_token_ids_stride: Any,
    prompt_len_ptr: Any,
    prefill_len_ptr: Any,
    prompt_bin_mask_ptr: Any,
    prompt_bin_mask_stride: Any,
    output_bin_counts_ptr: Any,
    output_bin_counts_stride: Any,
    BLOCK_SIZE: tl.constexpr,
) -> None: ...
def bincount(
    expanded_idx_mapping: torch.Tensor,
    all_token_ids: torch.Tensor,
    prompt_len: torch.Tensor,
    prefill_len: torch.Tensor,
    prompt_bin_mask: torch.Tensor,
    output_bin_counts: torch.Tensor,
    max_prefill_len: int,
) -> None: ...
def use_penalty(sampling_params: SamplingParams) -> bool: ...
