# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from triton.experimental.gluon.language._core import builtin
@builtin
def async_load(
    smem: Any,
    pointer: Any,
    mask: Any = None,
    cache_modifier: Any = '',
    eviction_policy: Any = '',
    volatile: Any = False,
    _semantic: Any = None,
) -> None: ...
async_copy_global_to_shared = async_load
@builtin
def mbarrier_arrive(mbarrier: Any, increment_count: Any = True, _semantic: Any = None) -> None: ...
@builtin
def commit_group(_semantic: Any = None) -> None: ...
@builtin
def wait_group(num_outstanding: Any = 0, _semantic: Any = None) -> None: ...
__all__ = [
    'async_copy_global_to_shared',
    'async_load',
    'mbarrier_arrive',
    'commit_group',
    'wait_group',
]
