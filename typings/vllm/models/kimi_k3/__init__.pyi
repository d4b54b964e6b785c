# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.models.kimi_k3 import nvidia as nvidia
from vllm.platforms import current_platform as current_platform
from vllm.models.kimi_k3.nvidia.model import (
    KimiK3ForConditionalGeneration as KimiK3ForConditionalGeneration,
    KimiLinearForCausalLM as KimiLinearForCausalLM,
)
from vllm.models.kimi_k3.nvidia.mtp import KimiK3MTP as KimiK3MTP
__all__ = ['KimiK3ForConditionalGeneration', 'KimiK3MTP', 'KimiLinearForCausalLM']
