# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._C import device as _torch__C_device  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
import functools
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from torch.distributed import ProcessGroup  # type: ignore[import-not-found, import-untyped]
from vllm.distributed.parallel_state import GroupCoordinator
logger: _VllmLogger
symm_mem_available: bool
@functools.cache
def _symm_mem_spans_group(group: GroupCoordinator) -> bool: ...
def direct_cp_enabled(
    group: GroupCoordinator,
    dtype: torch.dtype,
    use_direct: bool | None,
    supported_dtypes: tuple[torch.dtype, ...] | None = None,
) -> bool: ...
def direct_cp_multicast_enabled(
    group: GroupCoordinator,
    dtype: torch.dtype,
    use_direct: bool | None,
    supported_dtypes: tuple[torch.dtype, ...] | None = None,
) -> bool: ...
class DirectCPWorkspace:
    def __init__(self, group: ProcessGroup, device: torch.device, num_ubatches: int) -> None: ...
    def _allocate(
        self,
        shape: tuple[int, ...],
        dtype: torch.dtype,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
    def _multicast_ptrs(self, storage: torch.Tensor) -> list[int]: ...
    group: ProcessGroup
    world_size: int
    rank: int
    device: _torch__C_device
    num_ubatches: int
    epoch: Tensor
    _allocations: list[tuple[Tensor, Any, list[Tensor]]]
