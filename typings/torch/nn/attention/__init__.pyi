# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn.attention._registry
from typing import Any
import contextlib
from collections.abc import Iterable
import torch.backends.cuda
from torch._C import _SDPBackend as SDPBackend
from torch.backends.cuda import (
    can_use_efficient_attention as can_use_efficient_attention,
    can_use_flash_attention as can_use_flash_attention,
    SDPAParams as SDPAParams,
)
WARN_FOR_UNFUSED_KERNELS: bool
def _raise_kernel_warnings(params: SDPAParams) -> None: ...
_backend_names: dict[str, str]
def _backend_from_string(name: str) -> Any: ...
def _cur_sdpa_kernel_backends(with_priority: bool = False) -> Any: ...
def _sdpa_kernel(backends: Iterable[Any], set_priority: bool = False) -> None: ...
@contextlib.contextmanager
def sdpa_kernel(backends: list[SDPBackend] | SDPBackend, set_priority: bool = False) -> Any: ...
@contextlib.contextmanager
def _sdpa_kernel_variadic(*backends: SDPBackend) -> Any: ...
def _get_flash_version() -> str: ...
from torch.nn.attention import _registry as _registry
_FlashAttentionImpl = _registry._FlashAttentionImpl
_RegisterFn = _registry._RegisterFn
register_flash_attention_impl = _registry.register_flash_attention_impl
activate_flash_attention_impl = _registry.activate_flash_attention_impl
list_flash_attention_impls = _registry.list_flash_attention_impls
current_flash_attention_impl = _registry.current_flash_attention_impl
restore_flash_attention_impl = _registry.restore_flash_attention_impl
from torch.nn.attention import _fa3 as _fa3, _fa4 as _fa4
__all__ = [
    'SDPBackend',
    'sdpa_kernel',
    'WARN_FOR_UNFUSED_KERNELS',
    'register_flash_attention_impl',
    'activate_flash_attention_impl',
    'list_flash_attention_impls',
    'current_flash_attention_impl',
    'restore_flash_attention_impl',
]
