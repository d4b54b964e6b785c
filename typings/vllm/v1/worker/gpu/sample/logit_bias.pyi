# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from _typeshed import Incomplete  # type: ignore[attr-defined, import-not-found, import-untyped]
from numpy import dtype, ndarray
from numpy._typing._shape import _AnyShape
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.sampling_params import SamplingParams
from vllm.triton_utils import tl, triton
from vllm.v1.worker.gpu.buffer_utils import StagedWriteTensor, UvaBackedTensor
from vllm.v1.worker.gpu.sample.logits_processor.interface import (
    LogitsContext,
    LogitsProcessor,
    LogitsProcRequestState,
)
from vllm.config import VllmConfig
MAX_NUM_ALLOWED_TOKEN_IDS: int
MAX_NUM_LOGIT_BIAS_TOKENS: int
MAX_NUM_STOP_TOKEN_IDS: int
class LogitBiasState(LogitsProcessor):
    def __init__(self, vllm_config: VllmConfig, req_states: LogitsProcRequestState) -> None: ...
    def add_request(self, req_idx: int, sampling_params: SamplingParams) -> bool: ...
    def apply_staged_writes(self) -> None: ...
    def apply(self, logits: torch.Tensor, ctx: LogitsContext) -> torch.Tensor: ...
    prompt_len_np: ndarray[_AnyShape, dtype[Any]]
    num_allowed_token_ids: UvaBackedTensor
    allowed_token_ids: StagedWriteTensor
    num_logit_bias: UvaBackedTensor
    logit_bias_token_ids: StagedWriteTensor
    logit_bias: StagedWriteTensor
    min_lens: UvaBackedTensor
    num_stop_token_ids: UvaBackedTensor
    restore_when_all_masked: UvaBackedTensor
    stop_token_ids: StagedWriteTensor
    use_logit_bias: ndarray[tuple[int], dtype[Incomplete]]
@triton.jit
def _bias_kernel(
    logits_ptr: Any,
    logits_stride: Any,
    vocab_size: Any,
    expanded_idx_mapping_ptr: Any,
    num_allowed_token_ids_ptr: Any,
    allowed_token_ids_ptr: Any,
    allowed_token_ids_stride: Any,
    num_logit_bias_ptr: Any,
    bias_token_ids_ptr: Any,
    bias_token_ids_stride: Any,
    bias_ptr: Any,
    bias_stride: Any,
    pos_ptr: Any,
    min_lens_ptr: Any,
    num_stop_token_ids_ptr: Any,
    restore_when_all_masked_ptr: Any,
    stop_token_ids_ptr: Any,
    stop_token_ids_stride: Any,
    BLOCK_SIZE: tl.constexpr,
    LOGITS_BLOCK_SIZE: tl.constexpr,
    CHECK_ALL_MASKED_ROWS: tl.constexpr,
) -> None: ...
def apply_logit_bias(
    logits: torch.Tensor,
    expanded_idx_mapping: torch.Tensor,
    pos: torch.Tensor,
    num_allowed_token_ids: torch.Tensor,
    allowed_token_ids: torch.Tensor,
    num_logit_bias: torch.Tensor,
    logit_bias_token_ids: torch.Tensor,
    logit_bias: torch.Tensor,
    min_lens: torch.Tensor,
    num_stop_token_ids: torch.Tensor,
    restore_when_all_masked: torch.Tensor,
    stop_token_ids: torch.Tensor,
    check_all_masked_rows: bool = False,
) -> None: ...
