# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from torch.fx._compatibility import compatibility
@compatibility(is_backward_compatible=False)
def annotate(val: Any, type: type) -> Any: ...
__all__ = ['annotate']
