# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any, Optional
_function_regex: Any
_parameter_regex: Any
_name_regex: Any
_string_types: set[str]
_bool_types: set[str]
_obj_types: set[str]
def _get_arguments_config(func_name: str, tools: Optional[Any]) -> dict[Any, Any]: ...
def _convert_param_value(
    param_value: str,
    param_name: str,
    param_config: dict[Any, Any],
) -> Any: ...
def _parse_xml_function_call(function_call_str: str, tools: Optional[Any]) -> Any: ...
tool_call_start: str
tool_call_end: str
def parse_tool_call(model_output: str, tools: Optional[Any] = None) -> Any: ...
