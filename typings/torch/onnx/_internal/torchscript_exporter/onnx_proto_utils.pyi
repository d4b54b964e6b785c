# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import io
from collections.abc import Mapping
def export_as_test_case(
    model_bytes: bytes,
    inputs_data: Any,
    outputs_data: Any,
    name: str,
    dir: str,
) -> str: ...
def load_test_case(dir: str) -> tuple[bytes, Any, Any]: ...
def export_data(data: Any, value_info_proto: Any, f: str) -> None: ...
def _export_file(
    model_bytes: bytes,
    f: io.BytesIO | str,
    export_map: Mapping[str, bytes],
) -> None: ...
def _add_onnxscript_fn(model_bytes: bytes, custom_opsets: Mapping[str, int]) -> bytes: ...
def _find_onnxscript_op(
    graph_proto: Any,
    included_node_func: set[str],
    custom_opsets: Mapping[str, int],
    onnx_function_list: list[Any],
) -> tuple[list[Any], set[str]]: ...
