# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable
from typing import Any
class ShmemKernelRegistry:
    _to_init: dict[str, Any] = {}
    @classmethod
    def register(cls, name: str) -> None: ...
    @classmethod
    def deregister(cls, name: str) -> None: ...
    @classmethod
    def has(cls, name: str) -> bool: ...
def run_shmem_init_hook(
    *,
    kwargs: dict[str, Any],
    registry: type[ShmemKernelRegistry],
    module_init: Callable[[Any], None],
    logger: Any,
) -> None: ...
from triton.runtime.jit import JITFunction, KernelInterface  # type: ignore[import-not-found, import-untyped]
class GridCallableWithExtern(KernelInterface):
    def __init__(self, jit_func: JITFunction, extern_libs: dict[str, str]) -> None: ...
    def run(self, *args: Any, **kwargs: Any) -> Any: ...
    jit_func: JITFunction[Any]
    extern_libs: dict[str, str]
def build_requires_shmem_decorator(
    *,
    jit_func: Any,
    find_device_library: Callable[[], str],
    extern_libs_key: str,
    registry: type[ShmemKernelRegistry],
    init_hook: Callable[..., None],
    error_prefix: str,
) -> GridCallableWithExtern: ...
