# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from _thread import _local
from logging import Logger
from torch.storage import UntypedStorage
import functools
import torch
from torch.utils._ordered_set import OrderedSet
log: Logger
local: _local
class BufferMemoryTracker:
    def __init__(self) -> None: ...
    def set_tensor(self, name: str, tensor: torch.Tensor) -> None: ...
    def advance_step(self) -> None: ...
    def log_or_raise(self, msg: str) -> None: ...
    def check_step_delta(
        self,
        expected_allocated: list[str],
        expected_freed: list[str],
        is_final_step: bool,
    ) -> None: ...
    tensor_tracker: dict[str, UntypedStorage]
    died_since_last_step: OrderedSet[str]
    added_since_last_step: OrderedSet[str]
    error: bool
def get_mem_tracker() -> BufferMemoryTracker: ...
def track_tensor(tensor: torch.Tensor, name: str) -> None: ...
def tracked_empty_strided(
    size: list[int],
    stride: list[int],
    *,
    dtype: torch.dtype,
    device: torch.device,
    name: str,
) -> torch.Tensor: ...
def check_memory_step(
    allocated: list[str],
    freed: list[str],
    is_final_step: bool = False,
) -> None: ...
@functools.lru_cache(None)
def register_check_mem_op() -> None: ...
