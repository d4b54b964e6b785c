# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._C import dtype
_can_cast_dict: dict[str, dict[dtype, dict[dtype, bool]]]
_result_type_dict: dict[dtype, dict[dtype, dtype]]
