# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.model_executor.layers.quantization import base_config as base_config
from typing import Any
from vllm.logger import _VllmLogger
from typing import Literal
from vllm.logger import init_logger as init_logger
from vllm.model_executor.layers.quantization.base_config import (
    QuantizationConfig as QuantizationConfig,
    resolve_quant_method as resolve_quant_method,
)
from vllm.platforms import current_platform as current_platform
logger: _VllmLogger
QuantizationMethods = Literal['awq', 'auto_awq', 'fp8', 'w4afp8', 'fbgemm_fp8', 'modelopt', 'modelopt_fp4', 'modelopt_mxfp8', 'modelopt_int8', 'modelopt_mixed', 'auto_gptq', 'gptq', 'gptq_marlin', 'awq_marlin', 'humming', 'compressed-tensors', 'experts_int8', 'quark', 'moe_wna16', 'torchao', 'inc', 'mxfp4', 'gpt_oss_mxfp4', 'deepseek_v4_fp8', 'inkling2', 'online', 'fp8_per_tensor', 'fp8_per_block', 'fp8_per_channel', 'int8_per_channel_weight_only', 'nvfp4_per_token', 'nvfp4_weight_only', 'mxfp8', 'lut_b_moe', 'mxfp4_hadamard32']
QUANTIZATION_METHODS: list[str]
DEPRECATED_QUANTIZATION_METHODS: list[str]
_CUSTOMIZED_METHOD_TO_QUANT_CONFIG: dict[Any, Any]
def register_quantization_config(quantization: str): ...
def get_quantization_config(quantization: str) -> type[QuantizationConfig]: ...
__all__ = [
    'QuantizationConfig',
    'resolve_quant_method',
    'QuantizationMethods',
    'get_quantization_config',
    'register_quantization_config',
    'QUANTIZATION_METHODS',
]
