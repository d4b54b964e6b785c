# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.model_executor.kernels.linear.mxfp6 import base as base
from vllm.model_executor.kernels.linear.mxfp6.base import (
    MxFp6LinearKernel as MxFp6LinearKernel,
    MxFp6LinearLayerConfig as MxFp6LinearLayerConfig,
)
__all__ = ['MxFp6LinearKernel', 'MxFp6LinearLayerConfig']
