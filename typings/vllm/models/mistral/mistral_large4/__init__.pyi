# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.models.mistral.mistral_large4 import nvidia as nvidia
from vllm.platforms import current_platform as current_platform
from vllm.models.mistral.mistral_large4.nvidia.dspark import (
    MistralLarge4DSparkForCausalLM as MistralLarge4DSparkForCausalLM,
)
from vllm.models.mistral.mistral_large4.nvidia.model import (
    MistralLarge4ForCausalLM as MistralLarge4ForCausalLM,
)
__all__ = ['MistralLarge4ForCausalLM']
