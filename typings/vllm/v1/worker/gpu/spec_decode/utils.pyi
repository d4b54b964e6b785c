# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from numpy import dtype, ndarray
from numpy._typing._shape import _AnyShape
from torch._C import Stream, device as _torch__C_device  # type: ignore[import-not-found, import-untyped]
from typing import Any
from collections.abc import Iterable
from dataclasses import dataclass
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.v1.core.sched.output import SchedulerOutput
from vllm.v1.outputs import DraftTokenIds
from vllm.v1.worker.gpu.input_batch import InputBatch
def max_num_tokens_after_draft_slots(
    max_num_tokens: int,
    num_reqs: int,
    max_num_new_slots_per_req: int,
) -> int: ...
def get_drafter_hidden_states(
    model: torch.nn.Module,
    hidden_states: torch.Tensor,
) -> torch.Tensor: ...
@dataclass(slots=True)
class _PendingCopy:
    event: torch.Event | None
    def wait(self) -> None: ...
class DraftTokensHandler:
    def __init__(self, device: torch.device | None = None) -> None: ...
    def begin_step(self, scheduler_output: SchedulerOutput) -> None: ...
    def set_draft_tokens(self, input_batch: InputBatch, draft_tokens: torch.Tensor) -> None: ...
    def discard(self, req_id: str) -> None: ...
    def get_draft_tokens(self) -> DraftTokenIds | None: ...
    device: _torch__C_device | None
    copy_stream: Stream
    _draft_tokens_by_req: dict[str, tuple[ndarray[_AnyShape, dtype[Any]], _PendingCopy] | int]
    _spec_decode_req_ids: Iterable[str] | None
def get_parallel_drafting_token_id(hf_config: Any) -> int: ...
