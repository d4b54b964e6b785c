# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.nn.modules.linear import Linear
import abc
from typing import Any
from torch import nn
SUPPORTED_MODULES: set[type[Linear]]
KEYS_NOT_IN_STATE_DICT: list[str]
class BaseSparsifier(abc.ABC):
    def __init__(self, defaults: dict[str, Any] | None = None) -> None: ...
    def __getstate__(self) -> dict[str, Any]: ...
    def __setstate__(self, state: dict[str, dict[str, Any]]) -> None: ...
    def __repr__(self) -> Any: ...
    def state_dict(self) -> dict[str, Any]: ...
    def load_state_dict(self, state_dict: dict[str, Any], strict: bool = True) -> None: ...
    def make_config_from_model(
        self,
        model: nn.Module,
        SUPPORTED_MODULES: set[type[nn.Linear]] = ...,
    ) -> None: ...
    def prepare(self, model: Any, config: Any) -> Any: ...
    def _prepare(self, *args: Any, **kwargs: Any) -> None: ...
    def squash_mask(
        self,
        params_to_keep: tuple[str, ...] | None = None,
        params_to_keep_per_layer: dict[str, tuple[str, ...]] | None = None,
        *args: Any,
        **kwargs: Any,
    ) -> None: ...
    def convert(
        self,
        module: nn.Module,
        mapping: dict[type[nn.Module], type[nn.Module]] | None = None,
        inplace: bool = False,
        parameterization: type[nn.Module] = ...,
    ) -> Any: ...
    def step(self, use_path: bool = True) -> None: ...
    @abc.abstractmethod
    def update_mask(self, module: nn.Module, tensor_name: str, **kwargs: Any) -> Any: ...
    defaults: dict[str, Any]
    state: dict[str, dict[Any, Any]]
    groups: list[dict[str, Any]]
    enable_mask_update: bool
    config: list[dict[str, str]]
    model: Any
__all__ = ['BaseSparsifier']
