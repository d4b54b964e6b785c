# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.library
from typing import Any
from torch.library import Library
import torch
from torch._library.custom_ops import custom_op
_transfer_streams: dict[torch.device, torch.Stream]
def _get_or_create_transfer_stream(device: torch.device) -> torch.Stream: ...
_pinned_pool: dict[tuple[int, torch.dtype], list[torch.Tensor]]
_pool_enabled: bool
_pool_managed_ptrs: set[int]
def _maybe_pool_alloc(numel: int, dtype: torch.dtype) -> torch.Tensor: ...
def _pool_free(buf: torch.Tensor) -> None: ...
def _pool_clear() -> None: ...
import contextlib
@contextlib.contextmanager
def pinned_memory_pool(enabled: bool = True) -> Any: ...
_wait_registry: dict[int, tuple[torch.Event, torch.device]]
def _register_wait(tensor: torch.Tensor, device: torch.device) -> torch.Event: ...
def _pop_wait(tensor: torch.Tensor) -> tuple[torch.Event, torch.device]: ...
def _clear_wait_registry() -> None: ...
@custom_op('ao::offload', mutates_args=())
def offload(tensor: torch.Tensor) -> torch.Tensor: ...
@offload.register_fake
def _(tensor: torch.Tensor) -> torch.Tensor: ...
@custom_op('ao::reload', mutates_args=())
def reload(
    tensor: torch.Tensor,
    device: torch.device,
    original_size: list[int] | None = None,
    original_stride: list[int] | None = None,
) -> torch.Tensor: ...
_lib: Library
@torch.library.impl('ao::wait_tensor', 'CompositeExplicitAutograd')
def _ao_wait_tensor(
    tensor: torch.Tensor,
    keepalive: torch.Tensor | None = None,
    last_use_of_storage: torch.Tensor | None = None,
) -> torch.Tensor: ...
@torch.library.register_fake('ao::wait_tensor')
def _ao_wait_tensor_fake(
    tensor: torch.Tensor,
    keepalive: torch.Tensor | None = None,
    last_use_of_storage: torch.Tensor | None = None,
) -> torch.Tensor: ...
def wait_tensor(
    tensor: torch.Tensor,
    keepalive: torch.Tensor | None = None,
    last_use_of_storage: torch.Tensor | None = None,
) -> torch.Tensor: ...
