# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.onnx._internal.exporter._testing import assert_onnx_program as assert_onnx_program
__all__ = ['assert_onnx_program']
