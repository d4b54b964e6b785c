# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
from vllm.model_executor.layers.quantization.compressed_tensors.schemes.compressed_tensors_w4a4_mxfp4 import (
    CompressedTensorsW4A4Mxfp4,
)
from vllm.model_executor.layers.quantization.utils.quant_utils import QuantKey
logger: _VllmLogger
class CompressedTensorsW4A8Mxfp4(CompressedTensorsW4A4Mxfp4):
    def __init__(self, activation_quant_key: QuantKey) -> None: ...
__all__ = ['CompressedTensorsW4A8Mxfp4']
