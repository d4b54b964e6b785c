# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from contextlib import contextmanager
def print_tensor(tensor_obj: Any, prefix: Any, tensor_list: Any = None) -> Any: ...
def process_layer_params(module_obj: Any) -> Any: ...
def construct_marker_dict_and_push(
    module_name: Any,
    module_obj: Any,
    in_tensor: Any,
    kwargs: Any = None,
    out_tensor: Any = None,
) -> None: ...
class ResultHolder:
    result: Any | None = ...
@contextmanager
def layerwise_nvtx_marker_context(
    module_name: Any,
    module_obj: Any,
    in_tensor: Any = None,
    kwargs: Any = None,
) -> Any: ...
