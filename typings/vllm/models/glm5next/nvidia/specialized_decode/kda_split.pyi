# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from functools import cache, partial
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
from cutlass import Float32, Int32  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.models.glm5next.nvidia.specialized_decode.cutedsl.primitives import asm
load_bf16x4: partial[Any]
load_weight_bf16x8: partial[Any]
load_activation_bf16x4: partial[Any]
load_activation_bf16x8: partial[Any]
load_staged: partial[Any]
@asm((Float32, Int32), pure=True)
def reciprocal_guess(denominator): ...
@asm(Float32, pure=True)
def reciprocal_rn(value): ...
@cute.jit
def sigmoids(values): ...
def advance(base, n): ...
@asm()
def store_evict_f32x4(pointer, values): ...
class KdaSplit:
    def __init__(self, heads, batch, gate_mode, has_bias, schedule=(0, 0, 0), tokens=1, low_rank_gate=False): ...
    @cute.jit
    def __call__(self, *args): ...
    @cute.kernel
    def kernel(self, args): ...
    @cute.jit
    def store_rows(self, history, state_row, span, lanes, when=None): ...
    @cute.jit
    def update(self, history, dots, operands, lanes, span, staged): ...
    @cute.jit
    def gate_warp(self, args, shared_decay, barrier, coords, staged_rows): ...
    @cute.jit
    def multicast(self, acc, gates, targets, lane): ...
    @cute.jit
    def output_gate(self, g_a, weight, targets, coords, ring): ...
    @staticmethod
    def split_pairs(wr, tile, chunk, low, high): ...
    @cute.jit
    def setup(self, barrier, gate_barrier, partition, thread, gate_out=None): ...
    @cute.jit
    def row_dot(self, history, vector, p): ...
    @cute.jit
    def output_position(self, row: Int32): ...
    heads: Any
    gate_mode: Any
    has_bias: Any
    low_rank_gate: Any
    occupancy: int | Any
    early: bool
    staged: bool | Any
    gate_staged: bool | Any
    tokens: Any
    fast_math: Any
    trigger_at_entry: Any
    cluster: int | Any
    lanes_per_row: int | Any
    rows: int
    groups: int
    passes: int
    wave: int
    chunks: int
    evict: bool
SCHEDULE: Any
SPEC_SCHEDULE: Any
@cache
def executable(specs, heads, device, tokens=1, low_rank_gate=False): ...
