# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from typing import Any
from abc import ABCMeta
from torch._C import dtype  # type: ignore[import-not-found, import-untyped]
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.fusion.quant_activation import QuantizedActivation
from vllm.model_executor.layers.quantization.input_quant_fp8 import QuantFP8
from vllm.model_executor.layers.quantization.utils.quant_utils import QuantKey
from vllm.model_executor.kernels.linear.base import LinearKernel, MMLinearLayerConfig
@dataclass(slots=True)
class Int8ScaledMMLinearLayerConfig(MMLinearLayerConfig):
    is_static_input_scheme: bool
    is_channelwise: bool
    input_symmetric: bool
    is_fused_module: bool = False
@dataclass(slots=True)
class FP8ScaledMMLinearLayerConfig(MMLinearLayerConfig):
    weight_quant_key: QuantKey
    activation_quant_key: QuantKey
    weight_shape: tuple[int, int]
    input_dtype: torch.dtype
    out_dtype: torch.dtype
_FP8ParamsT = tuple[torch.Tensor, torch.Tensor, torch.Tensor | None, torch.Tensor | None]
_Int8ParamsT = tuple[torch.Tensor, torch.Tensor, torch.Tensor | None, torch.Tensor | None, torch.Tensor | None]
_ParamsT = TypeVar('_ParamsT', _Int8ParamsT, _FP8ParamsT)
_ConfigT = TypeVar('_ConfigT', bound=MMLinearLayerConfig)
class ScaledMMLinearKernel(LinearKernel[_ConfigT], Generic[_ConfigT, _ParamsT]):
    def __init__(self, c: _ConfigT, layer_param_names: Sequence[str]) -> None: ...
    @abstractmethod
    def _get_layer_params(self, layer: Any) -> _ParamsT: ...
    layer_param_names: Sequence[str]
class FP8ScaledMMLinearKernel(ScaledMMLinearKernel[FP8ScaledMMLinearLayerConfig, _FP8ParamsT], ABC):
    def __init__(
        self,
        c: FP8ScaledMMLinearLayerConfig,
        layer_param_names: Sequence[str],
    ) -> None: ...
    def process_weights_after_loading(self, layer: torch.nn.Module) -> None: ...
    def _get_layer_params(self, layer: Any) -> _FP8ParamsT: ...
    def apply_weights(
        self,
        layer: torch.nn.Module,
        x: torch.Tensor | QuantizedActivation,
        bias: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    @abstractmethod
    def apply_scaled_mm(
        self,
        *,
        A: torch.Tensor,
        B: torch.Tensor,
        out_dtype: torch.dtype,
        As: torch.Tensor,
        Bs: torch.Tensor,
        bias: torch.Tensor | None,
        output_shape: list[Any],
    ) -> torch.Tensor: ...
    def get_output_padding(self) -> int | None: ...
    quant_fp8: QuantFP8
    fp8_dtype: dtype
class Int8ScaledMMLinearKernel(ScaledMMLinearKernel[Int8ScaledMMLinearLayerConfig, _Int8ParamsT], ABC, metaclass=ABCMeta):
    def _get_layer_params(self, layer: Any) -> _Int8ParamsT: ...
