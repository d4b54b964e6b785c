# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.model_executor.layers.minimax_rms_norm import rms_norm_tp as rms_norm_tp
from vllm.model_executor.layers.minimax_rms_norm.rms_norm_tp import (
    MiniMaxText01RMSNormTP as MiniMaxText01RMSNormTP,
)
__all__ = ['MiniMaxText01RMSNormTP']
