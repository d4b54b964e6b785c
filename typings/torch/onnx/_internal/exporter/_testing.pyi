# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any, Literal
from torch.onnx._internal.exporter import _onnx_program
def assert_onnx_program(
    program: _onnx_program.ONNXProgram,
    *,
    rtol: float | None = None,
    atol: float | None = None,
    args: tuple[Any, ...] | None = None,
    kwargs: dict[str, Any] | None = None,
    strategy: str | None = 'TorchExportNonStrictStrategy',
    backend: Literal['onnxruntime', 'reference'] = 'onnxruntime',
) -> None: ...
__all__ = ['assert_onnx_program']
