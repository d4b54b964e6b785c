# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from abc import ABCMeta
from dataclasses import dataclass
from vllm.model_executor.layers.quantization.utils.quant_utils import QuantKey
from vllm.model_executor.kernels.linear.base import LinearKernel
@dataclass(slots=True)
class MxFp4LinearLayerConfig:
    activation_quant_key: QuantKey | None = None
class MxFp4LinearKernel(LinearKernel[MxFp4LinearLayerConfig], metaclass=ABCMeta):
    @classmethod
    def _supports_quant_scheme(
        cls,
        weight_key: QuantKey | None,
        activation_key: QuantKey | None,
    ) -> bool: ...
    def fuse_input_hadamard(self, size: int) -> bool: ...
