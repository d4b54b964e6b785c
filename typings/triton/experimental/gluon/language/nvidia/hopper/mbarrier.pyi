# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from triton.experimental.gluon.language.nvidia.ampere.mbarrier import (
    MBarrierLayout as MBarrierLayout,
    allocate_mbarrier as allocate_mbarrier,
    init as init,
    invalidate as invalidate,
    wait as wait,
)
from triton.experimental.gluon.language._core import builtin
@builtin
def expect(
    mbarrier: Any,
    bytes_per_cta: Any = None,
    pred: Any = True,
    _semantic: Any = None,
) -> None: ...
@builtin
def arrive(mbarrier: Any, *, count: Any = 1, pred: Any = True, _semantic: Any = None) -> None: ...
@builtin
def fence_init_release_cluster(_semantic: Any = None) -> None: ...
__all__ = [
    'allocate_mbarrier',
    'arrive',
    'expect',
    'fence_init_release_cluster',
    'init',
    'invalidate',
    'MBarrierLayout',
    'wait',
]
