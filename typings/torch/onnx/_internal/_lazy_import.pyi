# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
class _LazyModule:
    def __init__(self, module_name: str) -> None: ...
    def __repr__(self) -> str: ...
    def __getattr__(self, attr: str) -> object: ...
    _name: str
    _module: Any
import onnx as onnx  # type: ignore[import-not-found, import-untyped]
import onnx_ir as onnx_ir  # type: ignore[import-not-found, import-untyped]
import onnxscript as onnxscript  # type: ignore[import-not-found, import-untyped]
