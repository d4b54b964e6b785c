# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.models.qwen3_5 import nvidia as nvidia
from vllm.platforms import current_platform as current_platform
from vllm.models.qwen3_5.nvidia.model import (
    Qwen3_5ForCausalLM as Qwen3_5ForCausalLM,
    Qwen3_5ForCausalLMBase as Qwen3_5ForCausalLMBase,
    Qwen3_5ForConditionalGeneration as Qwen3_5ForConditionalGeneration,
    Qwen3_5Model as Qwen3_5Model,
    Qwen3_5MoeForCausalLM as Qwen3_5MoeForCausalLM,
    Qwen3_5MoeForConditionalGeneration as Qwen3_5MoeForConditionalGeneration,
)
from vllm.models.qwen3_5.nvidia.mtp import Qwen3_5MoeMTP as Qwen3_5MoeMTP, Qwen3_5MTP as Qwen3_5MTP
__all__ = [
    'Qwen3_5ForCausalLM',
    'Qwen3_5ForCausalLMBase',
    'Qwen3_5ForConditionalGeneration',
    'Qwen3_5Model',
    'Qwen3_5MoeForCausalLM',
    'Qwen3_5MoeForConditionalGeneration',
    'Qwen3_5MoeMTP',
    'Qwen3_5MTP',
]
