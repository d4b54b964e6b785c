# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple
import numpy as np
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
from vllm.v1.outputs import LogprobsTensors, SamplingMaskLists
@dataclass(slots=True)
class SamplerOutput:
    sampled_token_ids: torch.Tensor
    logprobs_tensors: LogprobsTensors | None
    num_nans: torch.Tensor | None
    num_sampled: torch.Tensor
    num_rejected: torch.Tensor
    sampling_mask_tensors: SamplingMaskTensors | None = None
@triton.jit
def _compact_sampling_mask_kernel(
    logits_ptr: Any,
    logits_row_stride: Any,
    logits_col_stride: Any,
    cu_num_logits_ptr: Any,
    num_sampled_tokens_ptr: Any,
    token_ids_ptr: Any,
    token_ids_row_stride: Any,
    packed_mask_ptr: Any,
    packed_mask_row_stride: Any,
    counts_ptr: Any,
    vocab_size: Any,
    max_num_kept: Any,
    ROWS_PER_REQUEST: tl.constexpr,
    BLOCK_SIZE: tl.constexpr,
) -> None: ...
MAX_COMPACT_SUPPORT: int
def _compact_sampling_mask_triton(
    logits: torch.Tensor,
    cu_num_logits: torch.Tensor,
    num_sampled_tokens: torch.Tensor,
    max_num_kept: int,
    rows_per_request: int,
) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]: ...
def _compact_sampling_mask_xpu(
    logits: torch.Tensor,
    cu_num_logits: torch.Tensor,
    num_sampled_tokens: torch.Tensor,
    max_num_kept: int,
    rows_per_request: int,
) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]: ...
class SamplingMaskTensors(NamedTuple):
    token_ids: torch.Tensor
    packed_mask: torch.Tensor
    counts: torch.Tensor
    vocab_size: int
    rows_per_request: int = 1
    @classmethod
    def from_logits(
        cls,
        logits: torch.Tensor,
        cu_num_logits: torch.Tensor,
        num_sampled_tokens: torch.Tensor,
        max_num_kept: int,
        rows_per_request: int = 1,
    ) -> SamplingMaskTensors: ...
    @classmethod
    def cat(cls, chunks: Sequence[SamplingMaskTensors]) -> SamplingMaskTensors: ...
    def to_cpu_nonblocking(self) -> SamplingMaskTensors: ...
    def tolists(self, num_sampled_tokens: np.ndarray | None = None) -> SamplingMaskLists: ...
