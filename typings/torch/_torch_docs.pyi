# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
def parse_kwargs(desc: Any) -> dict[Any, Any]: ...
def merge_dicts(*dicts: Any) -> dict[Any, Any]: ...
common_args: Any
reduceops_common_args: Any
multi_dim_common: Any
single_dim_common: Any
factory_common_args: Any
factory_like_common_args: Any
factory_data_common_args: Any
tf32_notes: dict[str, str]
rocm_fp16_notes: dict[str, str]
reproducibility_notes: dict[str, str]
sparse_support_notes: dict[str, str]
unary_foreach_func_name: str
unary_inplace_foreach_func_name: str
unary_base_func_name: str
