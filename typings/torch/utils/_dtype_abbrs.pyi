# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="unused-ignore"
from torch._C import dtype
dtype_abbrs: dict[dtype, str]
