# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from triton.language.core import tensor
from triton.experimental.gluon.language._layouts import SwizzledSharedLayout
from triton.experimental.gluon.language._core import builtin
class MBarrierLayout(SwizzledSharedLayout):
    def __init__(self, cga_layout: Any = None) -> None: ...
@builtin
def init(mbarrier: Any, count: Any, _semantic: Any = None) -> None: ...
@builtin
def wait(mbarrier: Any, phase: Any, _semantic: Any = None) -> None: ...
@builtin
def arrive(mbarrier: Any, *, count: Any = 1, _semantic: Any = None) -> tensor: ...
__all__ = ['MBarrierLayout', 'init', 'wait', 'arrive']
