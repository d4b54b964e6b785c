# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from triton.language import core
@core.extern
def gdc_wait(_semantic: Any = None) -> None: ...
@core.extern
def gdc_launch_dependents(_semantic: Any = None) -> None: ...
