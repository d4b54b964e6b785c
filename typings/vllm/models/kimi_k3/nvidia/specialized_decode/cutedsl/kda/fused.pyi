# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
K: int
THREADS: int
def pair_count(tokens: Any) -> Any: ...
def a_index(t: Any, s: Any) -> Any: ...
def b_index(tokens: Any, t: Any, s: Any) -> Any: ...
class KdaFused:
    def __init__(
        self,
        heads: Any,
        tokens: Any,
        gate_mode: Any,
        has_bias: Any,
        split: Any,
    ) -> None: ...
    @cute.jit
    def __call__(self, *args: Any) -> None: ...
    @cute.kernel
    def kernel(self, args: Any) -> None: ...
    @staticmethod
    def quad_sum(r: Any) -> Any: ...
    @cute.jit
    def silu(self, value: Any) -> Any: ...
    @cute.jit
    def decay(self, a_log: Any, raw_g: Any, dt: Any, lower_bound: Any) -> Any: ...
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
