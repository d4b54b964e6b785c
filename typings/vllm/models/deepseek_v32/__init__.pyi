# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.models.deepseek_v32 import nvidia as nvidia
from vllm.platforms import current_platform as current_platform
from vllm.models.deepseek_v32.nvidia.model import (
    DeepseekV32ForCausalLM as DeepseekV32ForCausalLM,
    DeepseekV32ForCausalLM as GlmMoeDsaForCausalLM,
)
from vllm.models.deepseek_v32.nvidia.mtp import DeepseekV32MTP as DeepseekV32MTP
__all__ = ['DeepseekV32ForCausalLM', 'DeepseekV32MTP', 'GlmMoeDsaForCausalLM']
