# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.onnx._internal.exporter._verification import (
    VerificationInfo as VerificationInfo,
    verify_onnx_program as verify_onnx_program,
)
__all__ = ['VerificationInfo', 'verify_onnx_program']
