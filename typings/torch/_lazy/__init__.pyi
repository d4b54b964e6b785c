# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._lazy import closure as closure
from collections.abc import Sequence
from types import ModuleType
from typing import TypeVar
import torch as torch
import torch._C._lazy
from torch.serialization import DEFAULT_PROTOCOL as DEFAULT_PROTOCOL
from torch.types import FileLike as FileLike
from torch.utils._pytree import tree_flatten as tree_flatten, tree_unflatten as tree_unflatten
from torch._lazy.closure import (
    add_step_closure as add_step_closure,
    run_step_closures as run_step_closures,
)
_T = TypeVar('_T')
def mark_step(device: str = '', wait: bool = False) -> None: ...
def wait_device_ops(devices: list[str] | None = None) -> None: ...
def sync_multi(tensors: Sequence[torch.Tensor], devices: list[str]) -> None: ...
def get_tensor_id(tensor: torch.Tensor) -> int: ...
def to_cpu(tensors: _T, devices: list[str] | None = None) -> _T: ...
def save(
    tensors: object,
    f: FileLike,
    pickle_module: ModuleType = ...,
    pickle_protocol: int = ...,
    _use_new_zipfile_serialization: bool = True,
    _disable_byteorder_record: bool = False,
) -> None: ...
