# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
SENTINEL: int
class TwoShot:
    def __init__(
        self,
        group: Any,
        device: Any,
        tp: Any,
        rank: Any,
        width: Any = 7168,
        cap: Any = 64,
        parities: Any = 2,
    ) -> None: ...
    def views(self, parity: Any) -> tuple[Any, Any, Any, Any]: ...
    tp: Any
    rank: Any
    width: Any
    recv: Tensor
    gather: Tensor
    gather_mc: Any
    peers: Tensor
@cute.jit
def push(recv: Any, peers: Any, slot: Any, token: Any, column: Any, words: Any) -> None: ...
@cute.jit
def reduce(recv: Any, gather: Any, gather_mc: Any, rank: Any, token: Any, column: Any) -> None: ...
