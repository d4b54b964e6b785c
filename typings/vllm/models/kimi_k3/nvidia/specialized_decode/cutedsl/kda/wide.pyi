# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from functools import partial
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
load_weight_bf16x4: partial[Any]
load_activation_bf16x4: partial[Any]
load_shared_f32x4: partial[Any]
THREADS: int
ROWS: int
LANES: int
KCHUNKS: int
ACCUMULATORS: int
CTAS_PER_SM: int
class KdaWide:
    def __init__(
        self,
        heads: Any,
        tokens: Any = 1,
        record: Any = False,
        gate_mode: Any = 0,
        has_bias: Any = False,
        ahead: Any = 0,
    ) -> None: ...
    @cute.jit
    def __call__(self, *args: Any) -> None: ...
    @cute.kernel
    def kernel(self, args: Any) -> None: ...
    @cute.jit
    def prefetch_next(self, args: Any, head: Any, request: Any) -> None: ...
    @cute.jit
    def lane_sum(self, value: Any) -> Any: ...
    @staticmethod
    def tree_sum(partials: Any) -> Any: ...
    @staticmethod
    def quad_sum(r: Any) -> Any: ...
    @cute.jit
    def silu(self, value: Any) -> Any: ...
    @cute.jit
    def decay(self, a_log: Any, raw_g: Any, dt: Any, lower_bound: Any) -> Any: ...
    heads: Any
    tokens: Any
    record: Any
    gate_mode: Any
    has_bias: Any
    ahead: Any
