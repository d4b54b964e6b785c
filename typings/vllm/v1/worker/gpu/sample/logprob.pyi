# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import numpy as np
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.sampling_params import SamplingParams
from vllm.triton_utils import tl, triton
from vllm.v1.outputs import LogprobsTensors
from vllm.v1.worker.gpu.buffer_utils import StagedWriteTensor, UvaBackedTensor
_MAX_TOPK_BLOCK: int
@triton.jit
def _topk_log_softmax_kernel(
    output_ptr: Any,
    logits_ptr: Any,
    logits_stride: Any,
    topk_ids_ptr: Any,
    topk_ids_stride: Any,
    topk: Any,
    vocab_size: Any,
    BLOCK_SIZE: tl.constexpr,
    TOPK_BLOCK_SIZE: tl.constexpr,
) -> None: ...
@triton.jit
def _ranks_kernel(
    output_ptr: Any,
    logits_ptr: Any,
    logits_stride: Any,
    token_ids_ptr: Any,
    vocab_size: Any,
    BLOCK_SIZE: tl.constexpr,
) -> None: ...
def compute_token_logprobs(logits: torch.Tensor, token_ids: torch.Tensor) -> torch.Tensor: ...
def compute_topk_scores(
    logits: torch.Tensor,
    num_logprobs: int,
    sampled_token_ids: torch.Tensor,
    cu_num_logits: list[int] | torch.Tensor | None = None,
    logprob_token_ids_state: LogprobTokenIdsState | None = None,
    expanded_idx_mapping: torch.Tensor | None = None,
    max_per_req_token_ids: int = 0,
    logits_mode: bool = False,
) -> LogprobsTensors: ...
@triton.jit
def _fill_logprob_token_ids_kernel(
    out_token_ids_ptr: Any,
    out_token_ids_stride: Any,
    out_valid_mask_ptr: Any,
    out_valid_mask_stride: Any,
    sampled_token_ids_ptr: Any,
    topk_indices_ptr: Any,
    topk_indices_stride: Any,
    expanded_idx_mapping_ptr: Any,
    num_per_req_token_ids_ptr: Any,
    per_req_token_ids_ptr: Any,
    per_req_token_ids_stride: Any,
    NUM_TOPK: tl.constexpr,
    PADDED_COLS: tl.constexpr,
) -> None: ...
class LogprobTokenIdsState:
    def __init__(self, max_num_reqs: int, device: torch.device) -> None: ...
    def add_request(self, req_idx: int, sampling_params: SamplingParams) -> None: ...
    def apply_staged_writes(self) -> None: ...
    def max_num_token_ids(self, idx_mapping_np: np.ndarray) -> int: ...
    max_num_reqs: int
    num_token_ids: UvaBackedTensor
    token_ids: StagedWriteTensor
def concat_logprob_stashes(
    parts: list[LogprobsTensors],
    cu_num_generated_tokens: list[int],
) -> LogprobsTensors: ...
def masked_stash_write(
    stash: LogprobsTensors,
    slots: torch.Tensor,
    keep: torch.Tensor,
    new: LogprobsTensors,
) -> None: ...
