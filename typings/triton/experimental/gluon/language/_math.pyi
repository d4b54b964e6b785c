# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable
from typing import Any
umulhi: Any
exp: Any
exp2: Any
fma: Callable[..., Any]
log: Any
log2: Any
cos: Any
rsqrt: Any
sin: Any
sqrt: Any
sqrt_rn: Any
abs: Callable[..., Any]
fdiv: Callable[..., Any]
div_rn: Any
erf: Any
floor: Any
ceil: Any
