# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from collections.abc import Callable
from typing import Concatenate, Generic, Protocol
from typing_extensions import ParamSpec, TypeVar
import torch.nn as nn
from torch.distributed._composable_state import _State as _State
_T = TypeVar('_T', covariant=True)
_P = ParamSpec('_P')
def generate_state_key(string: Any = '__composable_api_state_key') -> str: ...
STATE_KEY: Any
REGISTRY_KEY: Any
class RegistryItem: ...
_TState = TypeVar('_TState', bound=_State, covariant=True)
_M = TypeVar('_M', nn.Module, list[nn.Module])
class _ContractFn(Protocol, Generic[_P, _T, _TState]):
    def __call__(self, *args: _P.args, **kwargs: _P.kwargs) -> _T: ...
    def state(self, module: nn.Module) -> _TState: ...
def contract(
    state_cls: type[_TState] = ...,
) -> Callable[[Callable[Concatenate[_M, _P], _M]], _ContractFn[Concatenate[_M, _P], _M, _TState]]: ...
def _get_registry(module: nn.Module) -> dict[str, RegistryItem] | None: ...
