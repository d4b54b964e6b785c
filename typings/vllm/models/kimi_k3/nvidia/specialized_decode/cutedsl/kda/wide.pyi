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
    def __init__(self, heads, tokens=1, record=False, gate_mode=0, has_bias=False, ahead=0): ...
    @cute.jit
    def __call__(self, *args): ...
    @cute.kernel
    def kernel(self, args): ...
    @cute.jit
    def prefetch_next(self, args, head, request): ...
    @cute.jit
    def lane_sum(self, value): ...
    @staticmethod
    def tree_sum(partials): ...
    @staticmethod
    def quad_sum(r): ...
    @cute.jit
    def silu(self, value): ...
    @cute.jit
    def decay(self, a_log, raw_g, dt, lower_bound): ...
    heads: Any
    tokens: Any
    record: Any
    gate_mode: Any
    has_bias: Any
    ahead: Any
