# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from functools import cache
import cuda.bindings.driver as cuda  # type: ignore[import-not-found, import-untyped]
import cutlass  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from cutlass import Float32, Int32, Int64, Uint32  # type: ignore[attr-defined, import-not-found, import-untyped]
THREADS: int
WARPS: int
INDEX_DIM: int
INDEX_ROPE_FIRST: int
KV_DIM: int
KV_ROPE_FIRST: int
NVFP4_RECORD: int
ONE_SIXTH: float
MIN_AMAX: float
MIN_NVFP4_SCALE: float
MAX_NVFP4_SCALE: float
@cute.jit
def _rope(x: cute.Tensor, i: int, c: Float32, s: Float32) -> None: ...
@cute.jit
def _mxfp4_lane(x: cute.Tensor) -> tuple[Uint32, Uint32]: ...
class IndexerQuery:
    @cute.jit
    def __call__(
        self,
        q: cute.Pointer,
        positions: cute.Pointer,
        cos_sin: cute.Pointer,
        weights: cute.Pointer,
        weights_out: cute.Pointer,
        values: Int64,
        scales: Int64,
        tokens: Int32,
        heads: Int32,
        q_row_stride: Int32,
        cos_sin_stride: Int32,
        weights_scale: Float32,
        stream: cuda.CUstream,
    ) -> None: ...
    @cute.kernel
    def kernel(
        self,
        q: cute.Pointer,
        positions: cute.Pointer,
        cos_sin: cute.Pointer,
        weights: cute.Pointer,
        weights_out: cute.Pointer,
        values: Int64,
        scales: Int64,
        tokens: Int32,
        heads: Int32,
        q_row_stride: Int32,
        cos_sin_stride: Int32,
        weights_scale: Float32,
    ) -> None: ...
class IndexKey:
    @cute.jit
    def __call__(
        self,
        k: cute.Pointer,
        positions: cute.Pointer,
        slots: cute.Pointer,
        norm_weight: cute.Pointer,
        cos_sin: cute.Pointer,
        cache: Int64,
        tokens: Int32,
        k_row_stride: Int32,
        cos_sin_stride: Int32,
        block_size: Int32,
        block_bytes: Int64,
        compress_ratio: Int32,
        eps: Float32,
        stream: cuda.CUstream,
    ) -> None: ...
    @cute.kernel
    def kernel(
        self,
        k: cute.Pointer,
        positions: cute.Pointer,
        slots: cute.Pointer,
        norm_weight: cute.Pointer,
        cos_sin: cute.Pointer,
        cache: Int64,
        tokens: Int32,
        k_row_stride: Int32,
        cos_sin_stride: Int32,
        block_size: Int32,
        block_bytes: Int64,
        compress_ratio: Int32,
        eps: Float32,
    ) -> None: ...
class CompressedRecord:
    @cute.jit
    def __call__(
        self,
        latent: cute.Pointer,
        positions: cute.Pointer,
        slots: cute.Pointer,
        cos_sin: cute.Pointer,
        cache: Int64,
        tokens: Int32,
        cos_sin_stride: Int32,
        block_size: Int32,
        block_bytes: Int64,
        compress_ratio: Int32,
        stream: cuda.CUstream,
    ) -> None: ...
    @cute.kernel
    def kernel(
        self,
        latent: cute.Pointer,
        positions: cute.Pointer,
        slots: cute.Pointer,
        cos_sin: cute.Pointer,
        cache: Int64,
        tokens: Int32,
        cos_sin_stride: Int32,
        block_size: Int32,
        block_bytes: Int64,
        compress_ratio: Int32,
    ) -> None: ...
def _fake(dtype: type[cutlass.Numeric], align: int) -> Any: ...
def _pointer(dtype: type[cutlass.Numeric], tensor: torch.Tensor, align: int) -> Any: ...
_DTYPES: dict[torch.dtype, type[cutlass.Numeric]]
@cache
def _query_kernel(device_index: int, weights_dtype: torch.dtype) -> Any: ...
@cache
def _key_kernel(device_index: int, slot_dtype: torch.dtype) -> Any: ...
@cache
def _record_kernel(device_index: int, slot_dtype: torch.dtype) -> Any: ...
def _cache_geometry(cache: torch.Tensor, record: int) -> tuple[int, int]: ...
def indexer_q_rope_quant(
    positions: torch.Tensor,
    q: torch.Tensor,
    cos_sin_cache: torch.Tensor,
    weights: torch.Tensor,
    weights_scale: float,
) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]: ...
def store_index_keys(
    k_pre: torch.Tensor,
    positions: torch.Tensor,
    slot_mapping: torch.Tensor,
    norm_weight: torch.Tensor,
    eps: float,
    cos_sin_cache: torch.Tensor,
    compress_ratio: int,
    k_cache: torch.Tensor,
) -> None: ...
def store_compressed_records(
    latent: torch.Tensor,
    positions: torch.Tensor,
    slot_mapping: torch.Tensor,
    cos_sin_cache: torch.Tensor,
    compress_ratio: int,
    kv_cache: torch.Tensor,
) -> None: ...
