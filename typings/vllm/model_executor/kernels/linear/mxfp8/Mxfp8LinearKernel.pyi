# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from abc import ABCMeta
from dataclasses import dataclass
from vllm.model_executor.layers.quantization.utils.quant_utils import QuantKey
from vllm.model_executor.kernels.linear.base import LinearKernel
@dataclass(slots=True)
class Mxfp8LinearLayerConfig:
    weight_shape: tuple[int, int]
    bmm_batch_size: int | None = None
    activation_quant_key: QuantKey | None = ...
class Mxfp8LinearKernel(LinearKernel[Mxfp8LinearLayerConfig], metaclass=ABCMeta):
    supports_pre_processed_weights: bool = False
    @classmethod
    def _supports_quant_scheme(
        cls,
        weight_key: QuantKey | None,
        activation_key: QuantKey | None,
    ) -> bool: ...
