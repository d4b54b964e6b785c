# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from triton.experimental.gluon.language._core import builtin
@builtin
def arrive(relaxed: bool = False, _semantic: Any = None) -> None: ...
@builtin
def wait(_semantic: Any = None) -> None: ...
@builtin
def barrier(relaxed: bool = False, _semantic: Any = None) -> None: ...
__all__ = ['arrive', 'wait', 'barrier']
