# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.models.deepseek_v41 import amd as amd, quant_config as quant_config
from vllm.platforms import current_platform as current_platform
from vllm.models.deepseek_v41.quant_config import DeepseekV4FP8Config as DeepseekV4FP8Config
from vllm.models.deepseek_v41.amd.dspark import (
    DSparkDeepseekV4ForCausalLM as DSparkDeepseekV4ForCausalLM,
)
from vllm.models.deepseek_v41.amd.vl_model import DeepseekV41ForCausalLM as DeepseekV41ForCausalLM
__all__ = ['DSparkDeepseekV4ForCausalLM', 'DeepseekV4FP8Config', 'DeepseekV41ForCausalLM']
