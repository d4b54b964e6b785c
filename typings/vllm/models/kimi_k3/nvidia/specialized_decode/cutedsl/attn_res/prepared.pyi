# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing_extensions import Self
from functools import cache
from typing import Any
ATTN_STATS: dict[tuple[int, int], str]
ATTN_STATS_BLOCKS: dict[tuple[int, int], str]
def statistics_rows(tp: Any, dcp: Any) -> Any: ...
def statistics_blocks(tp: Any, dcp: Any) -> Any: ...
@cache
def compile_consumer(
    nb: Any,
    delta: Any,
    write: Any,
    final: Any,
    slots: Any,
    cap: Any,
    arch: Any,
    aux: Any = False,
    stats: Any = 0,
) -> Any: ...
class PreparedAttnRes:
    def __init__(self, weights: Any, key: Any, eps: Any) -> None: ...
    def _compile(self, slots: Any, cap: Any, aux: Any = False, stats: Any = 0) -> Any: ...
    @classmethod
    def for_target(cls, target: Any, *, final: Any = False, has_delta: Any = True) -> Self: ...
    def bind_ring(self, mailbox: Any) -> None: ...
    def bind_aux(self) -> None: ...
    def bind_statistics(self, mixture: Any, scal: Any, rows: Any) -> None: ...
    def _variant(self, code: Any, index: Any, rows: Any) -> tuple[Any, Any]: ...
    def run_ring(self, prefix: Any, blocks: Any, out: Any, aux: Any = None) -> Any: ...
    def run(self, delta: Any, prefix: Any, blocks: Any, out: Any, aux: Any = None) -> Any: ...
    def _launch(
        self,
        code: Any,
        source: Any,
        prefix: Any,
        blocks: Any,
        out: Any,
        aux: Any = None,
        stats: Any = (),
    ) -> Any: ...
    device: Any
    views: tuple[Any, ...]
    key: Any
    eps: tuple[Any, ...]
    code: Any
    ring: Any
    aux: Any
    stats: Any
