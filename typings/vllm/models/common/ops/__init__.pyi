# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.models.common.ops import fused_qk_rmsnorm as fused_qk_rmsnorm
from vllm.models.common.ops.fused_qk_rmsnorm import (
    _FUSED_Q_KV_RMSNORM_KERNEL as _FUSED_Q_KV_RMSNORM_KERNEL,
    fused_q_kv_rmsnorm as fused_q_kv_rmsnorm,
)
__all__ = ['_FUSED_Q_KV_RMSNORM_KERNEL', 'fused_q_kv_rmsnorm']
