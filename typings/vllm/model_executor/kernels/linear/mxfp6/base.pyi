# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from abc import ABCMeta
from dataclasses import dataclass
from vllm.model_executor.layers.quantization.utils.quant_utils import QuantKey
from vllm.model_executor.kernels.linear.base import LinearKernel
@dataclass(slots=True)
class MxFp6LinearLayerConfig:
    weight_quant_key: QuantKey
    activation_quant_key: QuantKey | None = None
class MxFp6LinearKernel(LinearKernel[MxFp6LinearLayerConfig], metaclass=ABCMeta): ...
