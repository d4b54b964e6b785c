# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from _typeshed import Incomplete  # type: ignore[attr-defined, import-not-found, import-untyped]
from numpy import dtype, ndarray
from torch._C import device as _torch__C_device  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.sampling_params import SamplingParams
from vllm.triton_utils import tl, triton
from vllm.v1.worker.gpu.buffer_utils import UvaBackedTensor
from vllm.v1.worker.gpu.sample.logits_processor import LogitsContext
from vllm.v1.worker.gpu.states import RequestState
from vllm.config.reasoning import ReasoningConfig
_INT32_MAX: int
_COLD_SCAN_BLOCK: int
class ThinkingBudgetState:
    def __init__(
        self,
        req_states: RequestState,
        reasoning_config: ReasoningConfig | None,
    ) -> None: ...
    def add_request(self, req_idx: int, sampling_params: SamplingParams) -> bool: ...
    def apply_staged_writes(self) -> None: ...
    def apply(self, logits: torch.Tensor, ctx: LogitsContext) -> None: ...
    req_states: RequestState
    max_num_reqs: int
    device: _torch__C_device
    enabled: bool
    thinking_token_budget: UvaBackedTensor
    use_thinking_budget: ndarray[tuple[int], dtype[Incomplete]]
    cached_last_start: Tensor
    cached_last_end: Tensor
    cached_scan_pos: Tensor
    _reset_reqs: list[int]
    _budget_dirty: bool
    reasoning_start_token_ids: Tensor
    natural_reasoning_end_token_ids: Tensor
    reasoning_end_token_ids: Tensor
@triton.jit
def _load_effective_token(
    all_token_ids_ptr: Any,
    all_token_ids_stride: Any,
    input_ids_ptr: Any,
    cur_req_first_pos: Any,
    req_state_idx: Any,
    total_len: Any,
    pos: Any,
) -> Any: ...
@triton.jit
def _update_committed_marker_cache_kernel(
    req_ids_ptr: Any,
    thinking_token_budget_ptr: Any,
    all_token_ids_ptr: Any,
    all_token_ids_stride: Any,
    total_len_ptr: Any,
    cached_last_start_ptr: Any,
    cached_last_end_ptr: Any,
    cached_scan_pos_ptr: Any,
    reasoning_start_token_ids_ptr: Any,
    natural_reasoning_end_token_ids_ptr: Any,
    START_LEN: tl.constexpr,
    NATURAL_END_LEN: tl.constexpr,
    MAX_LEN: tl.constexpr,
    BLOCK: tl.constexpr,
) -> None: ...
@triton.jit
def _thinking_budget_kernel(
    logits_ptr: Any,
    logits_stride: Any,
    expanded_idx_mapping_ptr: Any,
    thinking_token_budget_ptr: Any,
    all_token_ids_ptr: Any,
    all_token_ids_stride: Any,
    total_len_ptr: Any,
    input_ids_ptr: Any,
    expanded_local_pos_ptr: Any,
    cached_last_start_ptr: Any,
    cached_last_end_ptr: Any,
    reasoning_start_token_ids_ptr: Any,
    natural_reasoning_end_token_ids_ptr: Any,
    reasoning_end_token_ids_ptr: Any,
    START_LEN: tl.constexpr,
    NATURAL_END_LEN: tl.constexpr,
    END_LEN: tl.constexpr,
) -> None: ...
def apply_thinking_budget(
    logits: torch.Tensor,
    req_ids: torch.Tensor,
    expanded_idx_mapping: torch.Tensor,
    thinking_token_budget: torch.Tensor,
    all_token_ids: torch.Tensor,
    total_len: torch.Tensor,
    input_ids: torch.Tensor,
    expanded_local_pos: torch.Tensor,
    cached_last_start: torch.Tensor,
    cached_last_end: torch.Tensor,
    cached_scan_pos: torch.Tensor,
    reasoning_start_token_ids: torch.Tensor,
    natural_reasoning_end_token_ids: torch.Tensor,
    reasoning_end_token_ids: torch.Tensor,
) -> None: ...
