# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.fx.experimental.proxy_tensor import (
    decompose,
    dispatch_trace as dispatch_trace,
    make_fx as make_fx,
    PythonKeyTracer as PythonKeyTracer,
)
pythonkey_decompose = decompose
__all__ = ['make_fx', 'dispatch_trace', 'PythonKeyTracer', 'pythonkey_decompose']
