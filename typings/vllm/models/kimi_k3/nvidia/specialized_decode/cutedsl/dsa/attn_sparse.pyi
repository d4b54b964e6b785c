# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from functools import cache
import cutlass  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
from cutlass import Float32, Uint32  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.models.kimi_k3.nvidia.specialized_decode.cutedsl.common.primitives import asm
ROW: int
LATENT: int
SPLIT: int
CHUNK: int
PITCH: int
P_PITCH: int
HEADS: int
QK_WARPS: int
QK_CHAINS: int
THREADS: int
WARPS: int
COLS: int
SPARSE_DCP: str
SPARSE_TILES: dict[int, str]
SPARSE_BULK: dict[int, str]
LOG2_P_SCALE: float
LN2: float
@asm(Uint32, pure=True)
def prmt(a, b, selector: int): ...
@asm()
def store_fp8_pair_shared(pointer, low: Float32, high: Float32): ...
def transpose4(w): ...
class SparseDcpDecode:
    def __init__(self, batch, heads, padded, width, push=None, tiles=1, bulk=False): ...
    @cute.jit
    def __call__(self, *args): ...
    @cute.kernel
    def kernel(self, args): ...
    @cute.jit
    def stage(self, inbox, staged, acc, split, warp, group, quarter): ...
    @cute.jit
    def merge(self, args, inbox, stats, tile, split, b, tid, t: cutlass.Constexpr[int]): ...
    batch: Any
    heads: Any
    padded: Any
    width: Any
    push: Any
    tiles: Any
    bulk: Any
    cta_heads: Any
    grid: tuple[Any, Any, int]
def sparse_for(rows, gathered, padded): ...
def sparse_layout(batch, heads, push=None): ...
@cache
def compile_sparse(batch, heads, padded, width, cap, device, push=None, tiles=None, bulk=None): ...
def run_sparse(kernel, query, kv, rows, valid, latent, lse, scale_log2, out_scale, push=None): ...
