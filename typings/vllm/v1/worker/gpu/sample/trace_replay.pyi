# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from torch._C import device as _torch__C_device  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.sampling_params import SamplingParams
from vllm.triton_utils import triton
from vllm.v1.worker.gpu.buffer_utils import StagedWriteTensor, UvaBackedTensor
from vllm.v1.worker.gpu.states import RequestState
class TraceReplayState:
    def __init__(self, req_states: RequestState) -> None: ...
    def add_request(self, req_idx: int, sampling_params: SamplingParams) -> None: ...
    def apply_staged_writes(self) -> None: ...
    def apply_trace(self, sampled: torch.Tensor, idx_mapping: torch.Tensor) -> None: ...
    def apply_trace_to_verified(
        self,
        sampled: torch.Tensor,
        num_sampled: torch.Tensor,
        draft_sampled: torch.Tensor,
        cu_num_logits: torch.Tensor,
        idx_mapping: torch.Tensor,
    ) -> None: ...
    max_num_reqs: int
    device: _torch__C_device
    req_states: RequestState
    trace_token_ids: StagedWriteTensor
    trace_len: UvaBackedTensor
@triton.jit
def _trace_replay_kernel(
    sampled_ptr: Any,
    idx_mapping_ptr: Any,
    trace_token_ids_ptr: Any,
    trace_token_ids_stride: Any,
    trace_len_ptr: Any,
    total_len_ptr: Any,
    prompt_len_ptr: Any,
) -> None: ...
def apply_trace_tokens(
    sampled: torch.Tensor,
    idx_mapping: torch.Tensor,
    trace_token_ids: torch.Tensor,
    trace_len: torch.Tensor,
    total_len: torch.Tensor,
    prompt_len: torch.Tensor,
) -> None: ...
@triton.jit
def _trace_replay_verified_kernel(
    sampled_ptr: Any,
    sampled_stride: Any,
    num_sampled_ptr: Any,
    draft_sampled_ptr: Any,
    cu_num_logits_ptr: Any,
    idx_mapping_ptr: Any,
    trace_token_ids_ptr: Any,
    trace_token_ids_stride: Any,
    trace_len_ptr: Any,
    total_len_ptr: Any,
    prompt_len_ptr: Any,
) -> None: ...
def apply_trace_tokens_to_verified(
    sampled: torch.Tensor,
    num_sampled: torch.Tensor,
    draft_sampled: torch.Tensor,
    cu_num_logits: torch.Tensor,
    idx_mapping: torch.Tensor,
    trace_token_ids: torch.Tensor,
    trace_len: torch.Tensor,
    total_len: torch.Tensor,
    prompt_len: torch.Tensor,
) -> None: ...
