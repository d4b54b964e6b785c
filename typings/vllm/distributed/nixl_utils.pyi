# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
import functools
from typing import Any
logger: _VllmLogger
NixlWrapper: Any
nixl_agent_config: Any
nixl_thread_sync_t: Any
nixlRemoteDisconnectError: Any
nixlXferTelemetry: Any
def _maybe_set_ucx_rcache_limit() -> None: ...
def _get_nixl_package_name() -> str: ...
def _get_nixl_module_name(name: str) -> str: ...
def _load_nixl_attr(name: str) -> Any: ...
def __getattr__(name: str) -> Any: ...
def is_nixl_available() -> bool: ...
@functools.cache
def check_nixl_version(min_version: str) -> None: ...
def alias_nixl_for_ray() -> None: ...
__all__ = [
    'NixlWrapper',
    'nixl_agent_config',
    'nixl_thread_sync_t',
    'nixlRemoteDisconnectError',
    'nixlXferTelemetry',
    'is_nixl_available',
    'check_nixl_version',
    'alias_nixl_for_ray',
]
