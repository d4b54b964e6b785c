# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import triton.experimental.gluon.language as ttgl
from triton.experimental.gluon._runtime import constexpr_function, jit
from triton.experimental.gluon.language._layouts import SwizzledSharedLayout
from triton.experimental.gluon.language._core import builtin
class MBarrierLayout(SwizzledSharedLayout):
    def __init__(self, cga_layout: Any = None) -> None: ...
    @staticmethod
    @constexpr_function
    def multicta(num_ctas: int, two_cta: bool = False) -> MBarrierLayout: ...
@jit
def allocate_mbarrier(batch: ttgl.constexpr = None, two_ctas: ttgl.constexpr = False) -> Any: ...
@builtin
def init(mbarrier: Any, count: Any, _semantic: Any = None) -> None: ...
@builtin
def invalidate(mbarrier: Any, _semantic: Any = None) -> None: ...
@builtin
def wait(
    mbarrier: Any,
    phase: Any,
    pred: Any = True,
    deps: Any = (),
    _semantic: Any = None,
) -> None: ...
@builtin
def arrive(mbarrier: Any, *, pred: Any = True, _semantic: Any = None) -> None: ...
__all__ = ['allocate_mbarrier', 'arrive', 'init', 'invalidate', 'MBarrierLayout', 'wait']
