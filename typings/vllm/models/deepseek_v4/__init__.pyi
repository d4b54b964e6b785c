# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.models.deepseek_v4 import amd as amd, common as common, quant_config as quant_config
from vllm.platforms import current_platform as current_platform
from vllm.models.deepseek_v4.quant_config import DeepseekV4FP8Config as DeepseekV4FP8Config
from vllm.models.deepseek_v4.amd.dspark import (
    DSparkDeepseekV4ForCausalLM as DSparkDeepseekV4ForCausalLM,
)
from vllm.models.deepseek_v4.amd.model import DeepseekV4ForCausalLM as DeepseekV4ForCausalLM
from vllm.models.deepseek_v4.amd.mtp import DeepSeekV4MTP as DeepSeekV4MTP
from vllm.models.deepseek_v4.common.vl_model import (
    DeepseekV4ForConditionalGeneration as DeepseekV4ForConditionalGeneration,
)
__all__ = [
    'DSparkDeepseekV4ForCausalLM',
    'DeepSeekV4MTP',
    'DeepseekV4FP8Config',
    'DeepseekV4ForCausalLM',
    'DeepseekV4ForConditionalGeneration',
]
