# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import inspect
import typing
import torch
from torch.utils._exposed_in import exposed_in
_TestTensor = torch.Tensor
@exposed_in('torch.library')
def infer_schema(
    prototype_function: typing.Callable,
    /,
    *,
    mutates_args: Any,
    op_name: str | None = None,
    tags: torch.Tag | typing.Sequence[torch.Tag] | None = (),
) -> str: ...
def derived_types(
    base_type: type | typing._SpecialForm,
    cpp_type: str,
    list_base: bool,
    optional_base_list: bool,
    optional_list_base: bool,
) -> Any: ...
def get_supported_param_types() -> Any: ...
SUPPORTED_RETURN_TYPES: dict[object, str]
def parse_return(annotation: Any, error_fn: Any) -> Any: ...
def _infer_out_return_schema(
    return_annotation: Any,
    out_arg_aliases: Any,
    out_arg_names: Any,
    error_fn: Any,
) -> Any: ...
SUPPORTED_PARAM_TYPES: Any
def supported_param(param: inspect.Parameter) -> bool: ...
def tuple_to_list(tuple_type: type[tuple[Any, ...]]) -> type[list[Any]]: ...
