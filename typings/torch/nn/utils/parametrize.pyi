# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from collections.abc import Sequence
from contextlib import contextmanager
from torch import Tensor
from torch.nn.modules.container import Module, ModuleList
from torch.nn.parameter import Parameter
_cache_enabled: int
_cache: dict[tuple[int, str], Tensor | None]
@contextmanager
def cached() -> Any: ...
def _register_parameter_or_buffer(module: Any, name: Any, X: Any) -> None: ...
def _maybe_set(dest: Tensor, src: Tensor) -> None: ...
class ParametrizationList(ModuleList):
    original: Tensor
    unsafe: bool
    def __init__(
        self,
        modules: Sequence[Module],
        original: Tensor | Parameter,
        unsafe: bool = False,
    ) -> None: ...
    def right_inverse(self, value: Tensor) -> None: ...
    def forward(self) -> Tensor: ...
    is_tensor: bool
    ntensors: int
def _inject_new_class(module: Module) -> None: ...
def _inject_property(module: Module, tensor_name: str) -> None: ...
def register_parametrization(
    module: Module,
    tensor_name: str,
    parametrization: Module,
    *,
    unsafe: bool = False,
) -> Module: ...
def is_parametrized(module: Module, tensor_name: str | None = None) -> bool: ...
def remove_parametrizations(
    module: Module,
    tensor_name: str,
    leave_parametrized: bool = True,
) -> Module: ...
def type_before_parametrizations(module: Module) -> type: ...
def transfer_parametrizations_and_params(
    from_module: Module,
    to_module: Module,
    tensor_name: str | None = None,
) -> Module: ...
__all__ = [
    'cached',
    'ParametrizationList',
    'register_parametrization',
    'is_parametrized',
    'remove_parametrizations',
    'type_before_parametrizations',
    'transfer_parametrizations_and_params',
]
