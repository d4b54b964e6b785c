# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from triton.experimental.gluon.language._core import builtin
@builtin
def global_load_to_shared(
    dest: Any,
    ptr: Any,
    mask: Any = None,
    other: Any = None,
    cache_modifier: Any = '',
    _semantic: Any = None,
) -> None: ...
@builtin
def buffer_load_to_shared(
    dest: Any,
    ptr: Any,
    offsets: Any,
    mask: Any = None,
    other: Any = None,
    cache_modifier: Any = '',
    _semantic: Any = None,
) -> None: ...
@builtin
def commit_group(_semantic: Any = None) -> None: ...
@builtin
def wait_group(num_outstanding: Any = 0, _semantic: Any = None) -> None: ...
@builtin
def load_shared_relaxed(smem: Any, layout: Any, _semantic: Any = None) -> Any: ...
__all__ = [
    'global_load_to_shared',
    'buffer_load_to_shared',
    'commit_group',
    'wait_group',
    'load_shared_relaxed',
]
