# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import reprlib
_old_repr_array = reprlib.Repr.repr_array
def repr_array(self: Any, x: Any, maxlevel: Any) -> Any: ...
