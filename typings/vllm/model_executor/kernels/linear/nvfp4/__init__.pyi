# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.model_executor.kernels.linear.nvfp4 import base as base
from vllm.model_executor.kernels.linear.nvfp4.base import (
    NvFp4LinearKernel as NvFp4LinearKernel,
    NvFp4LinearLayerConfig as NvFp4LinearLayerConfig,
)
__all__ = ['NvFp4LinearKernel', 'NvFp4LinearLayerConfig']
