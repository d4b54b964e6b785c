# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from abc import ABCMeta
from dataclasses import dataclass
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.fusion.quant_activation import QuantizedActivation
from vllm.model_executor.kernels.linear.base import LinearKernel
@dataclass(slots=True)
class NvFp4LinearLayerConfig:
    act_dtype: torch.dtype | None = None
class NvFp4LinearKernel(LinearKernel[NvFp4LinearLayerConfig], metaclass=ABCMeta):
    def prepare_input(
        self,
        layer: torch.nn.Module,
        x: torch.Tensor | QuantizedActivation,
    ) -> QuantizedActivation: ...
