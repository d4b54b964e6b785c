# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from mlx_lm.kernels.expert_routing import expert_routing as expert_routing
from mlx_lm.kernels.norm_add_norm import norm_add_norm as norm_add_norm, pre_norm as pre_norm
from mlx_lm.kernels.post_expert_norm_combine import (
    post_expert_norm_combine as post_expert_norm_combine,
)
from mlx_lm.kernels.qk_norm import qk_norm as qk_norm
from mlx_lm.kernels.qk_norm_rope import qk_norm_rope as qk_norm_rope
from mlx_lm.kernels.rms_norm_sigmoid_gate import rms_norm_sigmoid_gate as rms_norm_sigmoid_gate
__all__ = [
    'expert_routing',
    'norm_add_norm',
    'post_expert_norm_combine',
    'pre_norm',
    'qk_norm',
    'qk_norm_rope',
    'rms_norm_sigmoid_gate',
]
