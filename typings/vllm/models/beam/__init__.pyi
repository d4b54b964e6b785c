# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.models.beam import nvidia as nvidia
from vllm.platforms import current_platform as current_platform
from vllm.models.beam.nvidia import (
    activation as activation,
    attention as attention,
    attention_ops as attention_ops,
    dflash2_conv_ops as dflash2_conv_ops,
    layernorm as layernorm,
    model as model,
)
from vllm.models.beam.nvidia.dflash2 import DFlash2BeamForCausalLM as DFlash2BeamForCausalLM
from vllm.models.beam.nvidia.model import BeamForCausalLM as BeamForCausalLM
beam_output_gate = attention_ops.beam_output_gate
beam_qk_norm_rope = attention_ops.beam_qk_norm_rope
beam_norm_residual_norm = layernorm.beam_norm_residual_norm
beam_rms_norm = layernorm.beam_rms_norm
beam_silu_mul = activation.beam_silu_mul
beam_softcap_logits = activation.beam_softcap_logits
conv_residual_norm = dflash2_conv_ops.conv_residual_norm
__all__ = [
    'BeamForCausalLM',
    'DFlash2BeamForCausalLM',
    'activation',
    'attention',
    'attention_ops',
    'beam_norm_residual_norm',
    'beam_output_gate',
    'beam_qk_norm_rope',
    'beam_rms_norm',
    'beam_silu_mul',
    'beam_softcap_logits',
    'conv_residual_norm',
    'dflash2_conv_ops',
    'layernorm',
    'model',
]
