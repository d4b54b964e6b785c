# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.model_executor.kernels.linear.mxfp4 import base as base
from vllm.model_executor.kernels.linear.mxfp4.base import (
    MxFp4LinearKernel as MxFp4LinearKernel,
    MxFp4LinearLayerConfig as MxFp4LinearLayerConfig,
)
__all__ = ['MxFp4LinearKernel', 'MxFp4LinearLayerConfig']
