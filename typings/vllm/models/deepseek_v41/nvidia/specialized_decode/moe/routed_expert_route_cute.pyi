# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import cuda.bindings.driver as cuda  # type: ignore[import-not-found, import-untyped]
import cutlass  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
from cutlass import Int32  # type: ignore[attr-defined, import-not-found, import-untyped]
TILE: int
MAX_EXPERTS: int
WORDS: int
MAX_THREADS: int
PREFIX_LEVELS: int
def levels_for(max_rows: int) -> int: ...
def mask_words_for(levels: int) -> int: ...
def present_words(levels: int) -> int: ...
@cute.jit
def max_tiles(rows: Int32, top_k: Int32, experts: Int32) -> Int32: ...
@cute.jit
def tile_words(tiles: Int32) -> Int32: ...
@cute.jit
def record_words(rows: Int32, top_k: Int32, experts: Int32) -> Int32: ...
@cute.jit
def clear_scratch(
    present: cute.Tensor,
    rows_of: cute.Tensor,
    thread: Int32,
    threads: cutlass.Constexpr[int],
    levels: cutlass.Constexpr[int] = 1,
) -> None: ...
@cute.jit
def zero_record(
    record: cute.Tensor,
    rows: Int32,
    top_k: Int32,
    experts: Int32,
    thread: Int32,
    threads: cutlass.Constexpr[int],
) -> None: ...
@cute.jit
def slot_expert(ids: cute.Tensor, slot: Int32, slots: Int32, experts: Int32) -> Int32: ...
@cute.jit
def mark_slot(
    present: cute.Tensor,
    rows_of: cute.Tensor,
    expert: Int32,
    row: Int32,
    mask_words: cutlass.Constexpr[int],
) -> None: ...
@cute.jit
def count_and_rank(
    rows_of: cute.Tensor,
    expert: Int32,
    row: Int32,
    mask_words: cutlass.Constexpr[int],
) -> tuple[Any, Any]: ...
@cute.jit
def mark_level(present: cute.Tensor, expert: Int32, rank: Int32) -> None: ...
@cute.jit
def write_slot(
    present: cute.Tensor,
    permuted: cute.Tensor,
    record: cute.Tensor,
    slot: Int32,
    slots: Int32,
    words: Int32,
    expert: Int32,
    row: Int32,
    count: Int32,
    rank: Int32,
    levels: cutlass.Constexpr[int],
) -> None: ...
@cute.jit
def build_record(
    present: cute.Tensor,
    rows_of: cute.Tensor,
    ids: cute.Tensor,
    permuted: cute.Tensor,
    record: cute.Tensor,
    rows: Int32,
    top_k: Int32,
    experts: Int32,
    thread: Int32,
    threads: cutlass.Constexpr[int],
    levels: cutlass.Constexpr[int] = 1,
) -> None: ...
class RoutedExpertRoute:
    def __init__(self, levels: int = 1) -> None: ...
    @cute.jit
    def __call__(
        self,
        ids_ptr: cute.Pointer,
        permuted_ptr: cute.Pointer,
        record_ptr: cute.Pointer,
        rows: Int32,
        top_k: Int32,
        experts: Int32,
        stream: cuda.CUstream,
    ) -> None: ...
    @cute.kernel
    def kernel(
        self,
        ids: cute.Tensor,
        permuted: cute.Tensor,
        record: cute.Tensor,
        rows: Int32,
        top_k: Int32,
        experts: Int32,
    ) -> None: ...
    levels: int
    threads: int
