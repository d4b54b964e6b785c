# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from triton.experimental.gluon.language._core import builtin
from triton.experimental.gluon.language.nvidia.hopper.mbarrier import (
    MBarrierLayout as MBarrierLayout,
    allocate_mbarrier as allocate_mbarrier,
    expect as expect,
    fence_init_release_cluster as fence_init_release_cluster,
    init as init,
    invalidate as invalidate,
    wait as wait,
)
@builtin
def arrive(
    mbarrier: Any,
    *,
    count: Any = 1,
    cta_mask: Any = 0,
    pred: Any = True,
    _semantic: Any = None,
) -> None: ...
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
