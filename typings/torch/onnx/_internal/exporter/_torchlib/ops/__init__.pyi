# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.onnx._internal.exporter._torchlib.ops import (
    core as core,
    hop as hop,
    nn as nn,
    symbolic as symbolic,
    symops as symops,
)
__all__ = ['core', 'hop', 'nn', 'symbolic', 'symops']
