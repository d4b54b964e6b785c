# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from triton.language.core import tensor
from triton.experimental.gluon.language._core import builtin as builtin
from triton.experimental.gluon.language.amd._ops import _wmma as _wmma
@builtin
def wmma(a: Any, b: Any, acc: Any, _semantic: Any = None) -> tensor: ...
__all__ = ['wmma']
