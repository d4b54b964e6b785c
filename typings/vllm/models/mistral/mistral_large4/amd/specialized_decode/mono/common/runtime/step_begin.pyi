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
def _ld64(buf: Any, i: Any, cm: Any = 0) -> Any: ...
def _words(v: Any) -> Any: ...
@traced
def _zero(base: Any, nbytes: Any, first: Any, stride: Any, cm: Any = 0) -> None: ...
@traced
def _wait_arrived(state: Any, e: Any) -> None: ...
@traced
def _fence(
    peers: Any,
    fence_off: Any,
    rank: Any,
    state: Any,
    e: Any,
    tp: Any,
    debug: Any,
) -> None: ...
@dataclass(frozen=True)
class StepBeginBuild:
    tp: int
    debug: bool
@functools.cache
def _build(key: StepBeginBuild): ...
def step_begin(scratch: Any, peers: Any, state: torch.Tensor, debug: bool) -> None: ...
EPOCH: int
MISSING: int
