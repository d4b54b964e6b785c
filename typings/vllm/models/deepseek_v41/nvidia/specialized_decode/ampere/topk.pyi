# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from functools import cache
import cuda.bindings.driver as cuda  # type: ignore[import-not-found, import-untyped]
import cutlass  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from cutlass import Int32, Int64, Uint32  # type: ignore[attr-defined, import-not-found, import-untyped]
THREADS: int
WARPS: int
DIGITS: tuple[tuple[int, int], tuple[int, int], tuple[int, int]]
BINS: int
PINNED: int
CHUNK: int
@cute.jit
def _order_key(bits: Uint32) -> Uint32: ...
def chunk_elements(k: int, group: int) -> int: ...
def workspace_bytes(width: int, k: int, group: int = 1) -> int: ...
class DecodeTopK:
    def __init__(self, k: int, group: int, remap: int = 0, stage: int = 0) -> None: ...
    @cute.jit
    def __call__(
        self,
        logits: cute.Pointer,
        lens: cute.Pointer,
        out: cute.Pointer,
        candidates: Int64,
        key_lens: Int64,
        picked_keys: cute.Pointer,
        picked: cute.Pointer,
        rows: Int32,
        chunks: Int32,
        logits_stride: Int32,
        out_stride: Int32,
        width: Int32,
        candidate_stride: Int32,
        stream: cuda.CUstream,
    ) -> None: ...
    @cute.jit
    def _position(self, listed: Int64, column: Int32) -> Int32: ...
    @cute.jit
    def _block_key(self, row: cute.Pointer, block: Int32, n: Int32, positions: Int32) -> Uint32: ...
    @cute.jit
    def _keys(self, row: cute.Pointer, first: Int32, n: Int32, positions: Int32) -> list[Any]: ...
    @cute.jit
    def _scan(
        self,
        a: Int32,
        b: Int32,
        sums: cute.Tensor,
        warp: Int32,
        lane: Int32,
    ) -> tuple[Int32, Int32, Int32, Int32]: ...
    @cute.jit
    def _load(
        self,
        row: cute.Pointer,
        picked_keys: cute.Pointer,
        first: Int32,
        n: Int32,
        positions: Int32,
    ) -> Any: ...
    @cute.jit
    def _read(
        self,
        row: cute.Pointer,
        picked_keys: cute.Pointer,
        cache: cute.Tensor,
        cached_at: Int32,
        first: Int32,
        n: Int32,
        positions: Int32,
        fill: cutlass.Constexpr,
    ) -> Any: ...
    @cute.kernel
    def kernel(
        self,
        logits: cute.Pointer,
        lens: cute.Pointer,
        out: cute.Pointer,
        candidates: Int64,
        key_lens: Int64,
        picked_keys: cute.Pointer,
        picked: cute.Pointer,
        chunks: Int32,
        logits_stride: Int32,
        out_stride: Int32,
        width: Int32,
        candidate_stride: Int32,
        Storage: cutlass.Constexpr,
    ) -> None: ...
    k: int
    group: int
    remap: int
    stage: int
    chunk: int
    cache: int
def _pointer(dtype: type[cutlass.Numeric], tensor: torch.Tensor, align: int) -> Any: ...
@cache
def _kernel(device_index: int, k: int, group: int, remap: int = 0, stage: int = 0) -> Any: ...
def decode_topk(
    logits: torch.Tensor,
    lens: torch.Tensor,
    out: torch.Tensor,
    group: int = 1,
    candidates: torch.Tensor | None = None,
    candidate_block_size: int = 0,
    key_lens: torch.Tensor | None = None,
) -> None: ...
