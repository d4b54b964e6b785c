# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
K: int
THREADS: int
def pair_count(tokens): ...
def a_index(t, s): ...
def b_index(tokens, t, s): ...
class KdaFused:
    def __init__(self, heads, tokens, gate_mode, has_bias, split): ...
    @cute.jit
    def __call__(self, *args): ...
    @cute.kernel
    def kernel(self, args): ...
    @staticmethod
    def quad_sum(r): ...
    @cute.jit
    def silu(self, value): ...
    @cute.jit
    def decay(self, a_log, raw_g, dt, lower_bound): ...
    heads: Any
    tokens: Any
    gate_mode: Any
    has_bias: Any
    split: Any
    rows: Any
    rpt: int | Any
    lanes: Any
    kch: Any
    groups: Any
