# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
SENTINEL: int
class TwoShot:
    def __init__(self, group, device, tp, rank, width=7168, cap=64, parities=2): ...
    def views(self, parity): ...
    tp: Any
    rank: Any
    width: Any
    recv: Tensor
    gather: Tensor
    gather_mc: Any
    peers: Tensor
@cute.jit
def push(recv, peers, slot, token, column, words): ...
@cute.jit
def reduce(recv, gather, gather_mc, rank, token, column): ...
