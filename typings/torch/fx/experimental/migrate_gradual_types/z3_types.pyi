# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
HAS_Z3: bool
dyn: Any
dyn_type: Any
dim: Any
tensor_type: Any
D = dim.dim
z3_dyn: Any
