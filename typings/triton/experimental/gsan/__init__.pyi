# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from triton.experimental.gsan import _allocator as _allocator
from typing import Any
from triton.experimental.gsan._allocator import (
    ShareableHandleType as ShareableHandleType,
    configure as configure,
    create_mem_pool as create_mem_pool,
    freeze_config as freeze_config,
    get_allocator as get_allocator,
)
_LAZY_LOAD_MODULES: set[str]
def __getattr__(name: Any) -> Any: ...
__all__ = ['ShareableHandleType', 'configure', 'create_mem_pool', 'freeze_config', 'get_allocator']
