# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, ClassVar, Generic
from typing_extensions import Self
from typing import TypeVar
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.quantization.utils.quant_utils import QuantKey
class LinearKernelOracle:
    @staticmethod
    def maybe_skip_for_requantization_source() -> bool: ...
@dataclass(slots=True)
class MMLinearLayerConfig: ...
@dataclass(slots=True)
class Params:
    weight: torch.Tensor
    weight_scale: torch.Tensor
    input_scale: torch.Tensor | None
    WEIGHT: ClassVar[str] = 'weight'
    WEIGHT_SCALE: ClassVar[str] = 'weight_scale'
    INPUT_SCALE: ClassVar[str] = 'input_scale'
    @classmethod
    def from_layer(cls, layer: torch.nn.Module) -> Self: ...
@dataclass(slots=True)
class FP8Params(Params):
    input_scale_ub: torch.Tensor | None
    INPUT_SCALE_UB: ClassVar[str] = 'input_scale_ub'
    @classmethod
    def from_layer(cls, layer: torch.nn.Module) -> FP8Params: ...
_ParamsT = TypeVar('_ParamsT', bound=Params)
_ConfigT = TypeVar('_ConfigT', bound=MMLinearLayerConfig)
_LinearConfigT = TypeVar('_LinearConfigT')
class LinearKernel(ABC, Generic[_LinearConfigT]):
    def __init__(self, config: _LinearConfigT) -> None: ...
    @classmethod
    @abstractmethod
    def is_supported(cls, compute_capability: int | None = None) -> tuple[bool, str | None]: ...
    @classmethod
    @abstractmethod
    def can_implement(cls, config: _LinearConfigT) -> tuple[bool, str | None]: ...
    @classmethod
    def supports_batch_invariance(cls) -> bool: ...
    @classmethod
    def executed_activation_key(cls, activation_quant_key: QuantKey | None) -> QuantKey | None: ...
    def input_quant_key(self) -> QuantKey | None: ...
    @abstractmethod
    def process_weights_after_loading(self, layer: torch.nn.Module) -> None: ...
    @abstractmethod
    def apply_weights(
        self,
        layer: torch.nn.Module,
        x: torch.Tensor,
        bias: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    config: _LinearConfigT
class MMLinearKernel(LinearKernel[_ConfigT], Generic[_ConfigT, _ParamsT]):
    def __init__(self, config: _ConfigT) -> None: ...
    @abstractmethod
    def _get_layer_params(self, layer: torch.nn.Module, **kwargs: Any) -> _ParamsT: ...
    def get_output_padding(self) -> int | None: ...
    @abstractmethod
    def apply_weights(
        self,
        layer: torch.nn.Module,
        x: torch.Tensor,
        bias: torch.Tensor | None = None,
        **kwargs: Any,
    ) -> torch.Tensor: ...
