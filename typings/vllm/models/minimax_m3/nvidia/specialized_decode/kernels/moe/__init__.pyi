# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.models.minimax_m3.nvidia.specialized_decode.kernels.moe import (
    stage as stage,
    weights as weights,
)
from vllm.models.minimax_m3.nvidia.specialized_decode.kernels.moe.stage import (
    FusedMoeConfig as FusedMoeConfig,
    FusedMoeStage as FusedMoeStage,
    default_n_shared as default_n_shared,
    engine_config as engine_config,
)
from vllm.models.minimax_m3.nvidia.specialized_decode.kernels.moe.weights import (
    FC2_SCALE_Q as FC2_SCALE_Q,
    MoeWeightError as MoeWeightError,
    MoeWeights as MoeWeights,
    from_vllm_moe as from_vllm_moe,
    prep_mode_q as prep_mode_q,
)
__all__ = [
    'FC2_SCALE_Q',
    'FusedMoeConfig',
    'FusedMoeStage',
    'MoeWeightError',
    'MoeWeights',
    'default_n_shared',
    'engine_config',
    'from_vllm_moe',
    'prep_mode_q',
]
