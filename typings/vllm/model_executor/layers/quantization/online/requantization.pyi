# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from typing import Any
from torch.nn.parameter import Parameter  # type: ignore[import-not-found, import-untyped]
from collections.abc import Generator
from contextlib import contextmanager
from contextvars import ContextVar
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.quantization.base_config import QuantizeMethodBase
from vllm.model_executor.layers.quantization.utils.quant_utils import QuantKey
_requantization_source: ContextVar[bool]
@contextmanager
def skip_checkpoint_backend_selection() -> Generator[None]: ...
def is_requantization_source() -> bool: ...
class OnlineRequantizationMixin:
    accepts_activation_override: bool = False
    @classmethod
    def resolve_activation_quant_key(
        cls,
        activation_quant_key: QuantKey | None,
        explicit: bool,
    ) -> QuantKey | None: ...
    def __init__(self, *args: Any, **kwargs: Any) -> None: ...
    def set_requantization_source(self, source_method: QuantizeMethodBase) -> None: ...
    def create_requantization_source_weights(
        self,
        layer: torch.nn.Module,
        *weight_args: Any,
        **extra_weight_attrs: Any,
    ) -> bool: ...
    def release_requantization_source_weights(self, layer: torch.nn.Module) -> None: ...
    requantization_source: QuantizeMethodBase | None
    requantization_source_parameters: dict[str, Parameter]
