# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._C import dtype  # type: ignore[import-not-found, import-untyped]
from typing import NamedTuple
import numpy as np
import torch  # type: ignore[import-not-found, import-untyped]
_PTR_DTYPE: dtype
class DescriptorBuffers(NamedTuple):
    src_ptrs: torch.Tensor
    dst_ptrs: torch.Tensor
    sizes: torch.Tensor
    src_np: np.ndarray
    dst_np: np.ndarray
    sizes_np: np.ndarray
    def add_copies(
        self,
        first: int,
        sources: np.ndarray,
        destinations: np.ndarray,
        byte_counts: np.ndarray,
    ) -> None: ...
class DescriptorBufferPool:
    def __init__(self) -> None: ...
    def acquire(self, n: int) -> DescriptorBuffers: ...
    def release(self, bufs: DescriptorBuffers) -> None: ...
    _pool: list[DescriptorBuffers]
