# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.model_executor.kernels.linear.mxfp8.Mxfp8LinearKernel import (
    Mxfp8LinearKernel as Mxfp8LinearKernel,
    Mxfp8LinearLayerConfig as Mxfp8LinearLayerConfig,
)
__all__ = ['Mxfp8LinearKernel', 'Mxfp8LinearLayerConfig']
