# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from array import array as _array_array
from numpy import dtype, dtype as _numpy_dtype, ndarray
from numpy._typing._shape import _AnyShape
from torch._C import device as _torch__C_device, dtype as _torch__C_dtype  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
import array
from collections.abc import Collection, Sequence
from typing import Any, TypeAlias
import numpy as np
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
logger: _VllmLogger
_DEFAULT_MAX_CONCURRENCY: int
_WRITE_BLOCK_SIZE: int
_BUFFER_TYPES: tuple[type[ndarray], type[_array_array]]
_Chunk: TypeAlias = np.ndarray | array.array[Any]
def set_default_max_concurrency(n: int) -> None: ...
class UvaBuffer:
    def __init__(self, size: int | Sequence[int], dtype: torch.dtype) -> None: ...
    def uva(self, n: int | None = None) -> torch.Tensor: ...
    cpu: Tensor
    np: ndarray[_AnyShape, dtype[Any]]
    _uva: Tensor
class NonUvaBuffer:
    def __init__(self, size: int | Sequence[int], dtype: torch.dtype) -> None: ...
    def uva(self, n: int | None = None) -> torch.Tensor: ...
    cpu: Tensor
    np: ndarray[_AnyShape, dtype[Any]]
    _uva: Tensor
class UvaBufferPool:
    def __init__(
        self,
        size: int | Sequence[int],
        dtype: torch.dtype,
        max_concurrency: int | None = None,
    ) -> None: ...
    def _next_buf(self, n: int) -> UvaBuffer | NonUvaBuffer: ...
    def copy_to_uva(self, x: torch.Tensor | np.ndarray | list[Any]) -> torch.Tensor: ...
    def copy_chunks_to_uva(self, chunks: Sequence[_Chunk], n: int) -> torch.Tensor: ...
    def copy_to_gpu(
        self,
        x: torch.Tensor | np.ndarray,
        out: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    size: int | Sequence[int]
    dtype: _torch__C_dtype
    max_concurrency: int
    _buffer_cls: type[UvaBuffer] | type[NonUvaBuffer]
    _uva_bufs: list[UvaBuffer | NonUvaBuffer]
    _curr: int
class UvaBackedTensor:
    def __init__(
        self,
        size: int | Sequence[int],
        dtype: torch.dtype,
        max_concurrency: int | None = None,
    ) -> None: ...
    def copy_to_uva(self, n: int | None = None) -> torch.Tensor: ...
    dtype: _torch__C_dtype
    cpu: Tensor
    np: ndarray[_AnyShape, _numpy_dtype[Any]]
    pool: UvaBufferPool
    gpu: Tensor
class StagedWriteTensor:
    def __init__(
        self,
        size: int | Sequence[int],
        dtype: torch.dtype,
        device: torch.device,
        max_concurrency: int | None = None,
        uva_instead_of_gpu: bool = False,
    ) -> None: ...
    def stage_write(
        self,
        index: int,
        start: int,
        x: Collection[int] | Collection[float],
    ) -> None: ...
    def stage_write_elem(self, index: int, x: int) -> None: ...
    def apply_write(self) -> None: ...
    def clear_staged_writes(self) -> None: ...
    def _staged_chunks(self) -> list[_Chunk]: ...
    num_rows: int
    dtype: _torch__C_dtype
    device: _torch__C_device
    max_concurrency: int
    gpu: Tensor
    _uva_buf: UvaBuffer
    _staged_write_indices: list[int]
    _staged_write_starts: list[int]
    _typecode: str
    _staged_write_contents: _array_array[Any]
    _staged_write_cu_lens: list[int]
    _staged_write_max_len: int
    _staged_write_chunks: list[_Chunk]
    _staged_write_len: int
    write_indices: UvaBufferPool
    write_starts: UvaBufferPool
    write_cu_lens: UvaBufferPool
    write_contents: UvaBufferPool
class FusedStagedWriter:
    def __init__(
        self,
        device: torch.device,
        max_writes: int,
        max_concurrency: int | None = None,
    ) -> None: ...
    def apply(
        self,
        tensors: Sequence[StagedWriteTensor],
        output_ptrs: torch.Tensor,
        output_strides: torch.Tensor,
    ) -> None: ...
    group_ids: UvaBufferPool
    indices: UvaBufferPool
    starts: UvaBufferPool
    cu_lens: UvaBufferPool
    contents: UvaBufferPool
    device: _torch__C_device
def _num_write_chunks(max_len: int) -> int: ...
@triton.jit
def _apply_write_kernel(
    output_ptr: Any,
    output_stride: Any,
    write_indices_ptr: Any,
    write_starts_ptr: Any,
    write_contents_ptr: Any,
    write_cu_lens_ptr: Any,
    write_group_ids_ptr: Any,
    BLOCK_SIZE: tl.constexpr,
    MULTI_GROUP: tl.constexpr,
) -> None: ...
@triton.jit
def _load_ptr(ptr_to_ptr: Any, elem_dtype: Any) -> Any: ...
