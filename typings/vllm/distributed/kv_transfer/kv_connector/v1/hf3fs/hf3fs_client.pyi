# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from _thread import RLock
from logging import Logger
from multiprocessing.shared_memory import SharedMemory
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from torch.cuda.streams import Stream  # type: ignore[import-not-found, import-untyped]
from typing import Any
from functools import cache
from types import ModuleType
import torch  # type: ignore[import-not-found, import-untyped]
logger: Logger
HF3FS_AVAILABLE: bool
@cache
def _load_cuda_shm_ops() -> ModuleType: ...
def rsynchronized(): ...
def wsynchronized(): ...
class Hf3fsClient:
    def __init__(
        self,
        path: str,
        size: int,
        bytes_per_page: int,
        entries: int,
        device: torch.device | None = None,
    ) -> None: ...
    def _release_resources(self) -> None: ...
    @rsynchronized()
    def batch_read(self, offsets: list[int], tensors: list[torch.Tensor]) -> list[int]: ...
    @wsynchronized()
    def batch_write(
        self,
        offsets: list[int],
        tensors: list[torch.Tensor],
        event: torch.Event,
    ) -> list[int]: ...
    @staticmethod
    def _byte_view(t: torch.Tensor) -> torch.Tensor: ...
    def _read_shm(self, tensors: list[torch.Tensor]) -> None: ...
    def _write_shm(self, tensors: list[torch.Tensor], event: torch.Event) -> None: ...
    def check(self, offsets: list[int], tensors: list[torch.Tensor]) -> None: ...
    def get_size(self) -> int: ...
    def close(self) -> None: ...
    def flush(self) -> None: ...
    path: str
    size: int
    bytes_per_page: int
    entries: int
    _closed: bool
    file: int | None
    shm_r: SharedMemory | None
    shm_w: SharedMemory | None
    ior_r: Any | None
    ior_w: Any | None
    iov_r: Any | None
    iov_w: Any | None
    hf3fs_mount_point: Any
    bs: int
    shm_r_tensor: Tensor
    shm_w_tensor: Tensor
    r_pinned: Tensor
    w_pinned: Tensor
    numa: int
    rlock: RLock
    wlock: RLock
    _cuda_ops: ModuleType | None
    stream: Stream | Any
