# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import functools
from dataclasses import dataclass
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.models.mistral.mistral_large4.amd.specialized_decode.mono.common.device.ops import traced
_CURRENT_STREAM: Any
FENCE_SLOTS: int
FENCE_BYTES: int
MAX_SCRATCH: int
ZERO_ALIGN: int
ARRIVED: int
STATE_WORDS: int
def _ld64(buf, i, cm=0): ...
def _words(v): ...
@traced
def _zero(base, nbytes, first, stride, cm=0): ...
@traced
def _wait_arrived(state, e): ...
@traced
def _fence(peers, fence_off, rank, state, e, tp, debug): ...
@dataclass(frozen=True)
class StepBeginBuild:
    tp: int
    debug: bool
@functools.cache
def _build(key: StepBeginBuild): ...
def step_begin(scratch, peers, state: torch.Tensor, debug: bool) -> None: ...
EPOCH: int
MISSING: int
