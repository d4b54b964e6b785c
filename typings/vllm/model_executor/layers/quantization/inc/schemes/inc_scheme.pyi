# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from typing import Any
from abc import ABC, abstractmethod
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.fused_moe import FusedMoEMethodBase
from vllm.model_executor.layers.linear import LinearMethodBase
from vllm.model_executor.layers.quantization.inc.config_parser import INCLayerConfig
from vllm.model_executor.layers.quantization.inc.inc import INCConfig
class INCScheme(ABC):
    @staticmethod
    @abstractmethod
    def can_handle(layer_config: INCLayerConfig) -> bool: ...
    @abstractmethod
    def get_linear_method(
        self,
        config: INCConfig,
        layer: torch.nn.Module,
        prefix: str,
        layer_config: INCLayerConfig,
    ) -> LinearMethodBase: ...
    def get_moe_method(
        self,
        config: INCConfig,
        layer: torch.nn.Module,
        prefix: str,
        layer_config: INCLayerConfig,
    ) -> FusedMoEMethodBase | None: ...
class INCLinearScheme(ABC):
    @classmethod
    @abstractmethod
    def get_min_capability(cls) -> int: ...
    @abstractmethod
    def create_weights(
        self,
        layer: torch.nn.Module,
        input_size_per_partition: int,
        output_partition_sizes: list[int],
        input_size: int,
        output_size: int,
        params_dtype: torch.dtype,
        **extra_weight_attrs: Any,
    ) -> None: ...
    @abstractmethod
    def process_weights_after_loading(self, layer: torch.nn.Module) -> None: ...
    @abstractmethod
    def apply_weights(
        self,
        layer: torch.nn.Module,
        x: torch.Tensor,
        bias: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
