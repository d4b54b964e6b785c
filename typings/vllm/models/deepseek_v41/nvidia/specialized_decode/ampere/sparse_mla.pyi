# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from functools import cache
import cuda.bindings.driver as cuda  # type: ignore[import-not-found, import-untyped]
import cutlass  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from cutlass import Float32, Int32, Int64  # type: ignore[attr-defined, import-not-found, import-untyped]
DIM: int
ROPE_DIM: int
HEADS: int
KEYS: int
THREADS: int
WARPS: int
SWA_RECORD: int
NVFP4_RECORD: int
V4_RECORD: int
V4_VALUES: int
V4_SCALES: int
V4_FP8_DIMS: int
LOG2E: float
@cute.jit
def _finish_pair(
    acc_even: Float32,
    acc_odd: Float32,
    top: Float32,
    denominator: Float32,
    dim: Int32,
    cos_sin_row: cute.Tensor,
    out_row: cute.Tensor,
    inverse_rope: cutlass.Constexpr[bool],
) -> None: ...
@cute.jit
def _cos_sin_row(
    positions: cute.Pointer,
    cos_sin: cute.Pointer,
    row: Int32,
    cos_sin_stride: Int32,
    inverse_rope: cutlass.Constexpr[bool],
) -> cute.Tensor: ...
class SparseMlaPartial:
    def __init__(
        self,
        has_compressed: bool,
        head_rows: int,
        v4_records: bool = False,
        inverse_rope: bool = True,
    ) -> None: ...
    @cute.jit
    def __call__(
        self,
        q: cute.Pointer,
        part: cute.Pointer,
        stats: cute.Pointer,
        sink: cute.Pointer,
        positions: cute.Pointer,
        cos_sin: cute.Pointer,
        out: cute.Pointer,
        swa_cache: Int64,
        swa_indices: Int64,
        swa_lens: Int64,
        cmp_cache: Int64,
        cmp_indices: Int64,
        cmp_lens: Int64,
        rows: Int32,
        heads: Int32,
        q_row_stride: Int32,
        swa_index_stride: Int32,
        cmp_index_stride: Int32,
        swa_block_size: Int32,
        swa_block_bytes: Int64,
        cmp_block_size: Int32,
        cmp_block_bytes: Int64,
        splits: Int32,
        chunks_per_split: Int32,
        scale_log2: Float32,
        out_row_stride: Int32,
        cos_sin_stride: Int32,
        stream: cuda.CUstream,
    ) -> None: ...
    @cute.jit
    def _load_slot(
        self,
        index: Int32,
        row: Int32,
        swa_len: Int32,
        cmp_len: Int32,
        swa_indices: Int64,
        swa_index_stride: Int32,
        cmp_indices: Int64,
        cmp_index_stride: Int32,
    ) -> Int32: ...
    @cute.jit
    def _stage_key(
        self,
        key: Int32,
        index: Int32,
        slot: Int32,
        swa_len: Int32,
        swa_cache: Int64,
        swa_block_size: Int32,
        swa_block_bytes: Int64,
        cmp_cache: Int64,
        cmp_block_size: Int32,
        cmp_block_bytes: Int64,
        record: cute.Tensor,
        kind: cute.Tensor,
        scale_offset: cute.Tensor,
    ) -> None: ...
    @cute.kernel
    def kernel(
        self,
        q_base: cute.Pointer,
        part_base: cute.Pointer,
        stats_base: cute.Pointer,
        sink: cute.Pointer,
        positions: cute.Pointer,
        cos_sin: cute.Pointer,
        out: cute.Pointer,
        swa_cache: Int64,
        swa_indices: Int64,
        swa_lens: Int64,
        cmp_cache: Int64,
        cmp_indices: Int64,
        cmp_lens: Int64,
        heads: Int32,
        q_row_stride: Int32,
        swa_index_stride: Int32,
        cmp_index_stride: Int32,
        swa_block_size: Int32,
        swa_block_bytes: Int64,
        cmp_block_size: Int32,
        cmp_block_bytes: Int64,
        splits: Int32,
        chunks_per_split: Int32,
        scale_log2: Float32,
        out_row_stride: Int32,
        cos_sin_stride: Int32,
        q_layout: cute.ComposedLayout,
        k_layout: cute.ComposedLayout,
        p_layout: cute.ComposedLayout,
        s_layout: cute.Layout,
        load_q: cute.TiledCopy,
        store_k: cute.TiledCopy,
        mma_s: cute.TiledMma,
        mma_o: cute.TiledMma,
        Storage: cutlass.Constexpr,
    ) -> None: ...
    has_compressed: bool
    head_rows: int
    v4_records: bool
    inverse_rope: bool
    scale_offsets: int
    words: int
class SparseMlaMerge:
    def __init__(self, inverse_rope: bool = True) -> None: ...
    @cute.jit
    def __call__(
        self,
        part: cute.Pointer,
        stats: cute.Pointer,
        sink: cute.Pointer,
        positions: cute.Pointer,
        cos_sin: cute.Pointer,
        out: cute.Pointer,
        rows: Int32,
        heads: Int32,
        splits: Int32,
        out_row_stride: Int32,
        cos_sin_stride: Int32,
        stream: cuda.CUstream,
    ) -> None: ...
    @cute.kernel
    def kernel(
        self,
        part: cute.Pointer,
        stats: cute.Pointer,
        sink: cute.Pointer,
        positions: cute.Pointer,
        cos_sin: cute.Pointer,
        out: cute.Pointer,
        heads: Int32,
        splits: Int32,
        out_row_stride: Int32,
        cos_sin_stride: Int32,
    ) -> None: ...
    inverse_rope: bool
def _fake(dtype: type[cutlass.Numeric], align: int) -> Any: ...
def _pointer(dtype: type[cutlass.Numeric], tensor: torch.Tensor, align: int) -> Any: ...
@cache
def _partial_kernel(
    device_index: int,
    has_compressed: bool,
    head_rows: int,
    v4_records: bool,
    inverse_rope: bool,
) -> Any: ...
@cache
def _merge_kernel(device_index: int, inverse_rope: bool) -> Any: ...
def _block_bytes(cache: torch.Tensor, record: int) -> tuple[int, int]: ...
@cache
def _multiprocessors(device_index: int) -> int: ...
def default_splits(items: int, chunks: int, head_rows: int, device: torch.device) -> int: ...
def sparse_mla(
    q: torch.Tensor,
    swa_cache: torch.Tensor,
    swa_indices: torch.Tensor,
    swa_lens: torch.Tensor,
    compressed_cache: torch.Tensor | None,
    compressed_indices: torch.Tensor | None,
    compressed_lens: torch.Tensor | None,
    sink: torch.Tensor,
    scale: float,
    positions: torch.Tensor | None,
    cos_sin_cache: torch.Tensor | None,
    out: torch.Tensor,
    splits: int | None = None,
    v4_records: bool = False,
) -> None: ...
