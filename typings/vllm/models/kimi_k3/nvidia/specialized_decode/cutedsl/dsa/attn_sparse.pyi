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
def prmt(a: Any, b: Any, selector: int) -> tuple[str, str, tuple[Any, Any]]: ...
@asm()
def store_fp8_pair_shared(
    pointer: Any,
    low: Float32,
    high: Float32,
) -> tuple[Any, str, tuple[Any, Float32, Float32]]: ...
def transpose4(w: Any) -> tuple[Any, Any, Any, Any]: ...
class SparseDcpDecode:
    def __init__(
        self,
        batch: Any,
        heads: Any,
        padded: Any,
        width: Any,
        push: Any = None,
        tiles: Any = 1,
        bulk: Any = False,
    ) -> None: ...
    @cute.jit
    def __call__(self, *args: Any) -> None: ...
    @cute.kernel
    def kernel(self, args: Any) -> None: ...
    @cute.jit
    def stage(
        self,
        inbox: Any,
        staged: Any,
        acc: Any,
        split: Any,
        warp: Any,
        group: Any,
        quarter: Any,
    ) -> None: ...
    @cute.jit
    def merge(
        self,
        args: Any,
        inbox: Any,
        stats: Any,
        tile: Any,
        split: Any,
        b: Any,
        tid: Any,
        t: cutlass.Constexpr[int],
    ) -> None: ...
    batch: Any
    heads: Any
    padded: Any
    width: Any
    push: Any
    tiles: Any
    bulk: Any
    cta_heads: Any
    grid: tuple[Any, Any, int]
def sparse_for(rows: Any, gathered: Any, padded: Any) -> Any: ...
def sparse_layout(batch: Any, heads: Any, push: Any = None) -> Any: ...
@cache
def compile_sparse(
    batch: Any,
    heads: Any,
    padded: Any,
    width: Any,
    cap: Any,
    device: Any,
    push: Any = None,
    tiles: Any = None,
    bulk: Any = None,
) -> Any: ...
def run_sparse(
    kernel: Any,
    query: Any,
    kv: Any,
    rows: Any,
    valid: Any,
    latent: Any,
    lse: Any,
    scale_log2: Any,
    out_scale: Any,
    push: Any = None,
) -> tuple[Any, Any]: ...
