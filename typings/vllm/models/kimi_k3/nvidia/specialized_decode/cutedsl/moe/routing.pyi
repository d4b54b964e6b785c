# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import cutlass  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
@cute.jit
def bf16_word(lo: Any, hi: Any) -> Any: ...
@cute.jit
def poll_words(words: Any, pointer: Any, valid: Any) -> Any: ...
@cute.jit
def gather_x(
    xmoe: Any,
    par: Any,
    cta: Any,
    dst: Any,
    first_chunk: Any,
    active: Any,
    tokens: Any = 1,
    h2: Any = None,
) -> tuple[Any, Any]: ...
@cute.jit
def score_record(score: Any, biased: Any) -> tuple[Any, Any]: ...
@cute.jit
def stage_rows(
    slots: Any,
    pitch: Any,
    slot: Any,
    weights: Any,
    first: Any,
    rows: Any,
    barrier: Any,
    skip: Any = 0,
) -> None: ...
class Top16Fast:
    def __init__(self, batch: Any) -> None: ...
    @cute.jit
    def arrays(self, storage: Any) -> tuple[Any, Any, Any, Any, Any, Any, Any, Any, Any]: ...
    @cute.jit
    def rank_small(
        self,
        arrays: Any,
        counts: Any,
        n: Any,
        lane: Any,
        ids: Any,
        groups: cutlass.Constexpr[int],
    ) -> None: ...
    @cute.jit
    def run(self, scores: Any, ids: Any, storage: Any, par: Any, token: Any) -> Any: ...
    batch: Any
