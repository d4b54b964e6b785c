# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from triton.experimental.gluon.language._core import builtin
from triton.experimental.gluon.language.amd.cdna4.async_copy import (
    commit_group as commit_group,
    wait_group as wait_group,
)
@builtin
def global_to_shared(
    smem: Any,
    pointer: Any,
    mask: Any = None,
    other: Any = None,
    cache_modifier: Any = '',
    _semantic: Any = None,
) -> None: ...
@builtin
def shared_to_global(
    pointer: Any,
    smem: Any,
    mask: Any = None,
    cache_modifier: Any = '',
    _semantic: Any = None,
) -> None: ...
@builtin
def mbarrier_arrive(mbarrier: Any, _semantic: Any = None) -> None: ...
__all__ = ['global_to_shared', 'shared_to_global', 'commit_group', 'wait_group', 'mbarrier_arrive']
