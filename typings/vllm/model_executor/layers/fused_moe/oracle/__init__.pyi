# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.model_executor.layers.fused_moe.oracle import base as base, unquantized as unquantized
from vllm.model_executor.layers.fused_moe.oracle.base import MoEKernelOracle as MoEKernelOracle
from vllm.model_executor.layers.fused_moe.oracle.unquantized import (
    UnquantizedMoEKernelOracle as UnquantizedMoEKernelOracle,
)
__all__ = ['MoEKernelOracle', 'UnquantizedMoEKernelOracle']
