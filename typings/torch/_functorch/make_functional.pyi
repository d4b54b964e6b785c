# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn
import torch.types
from torch.nn.modules.module import Module
from typing import Any, NoReturn
import torch
import torch.nn as nn
from torch import Tensor
from collections.abc import Callable, Iterable, Sequence
def raise_parameter_tying_error() -> NoReturn: ...
def create_names_map(
    named_params: dict[str, Tensor] | Iterable[tuple[str, Tensor]],
    tied_named_params: dict[str, Tensor] | Iterable[tuple[str, Tensor]],
) -> dict[str, list[str]]: ...
def _extract_members(
    mod: nn.Module,
    named_members: Callable[..., Iterable[tuple[str, Tensor]]],
    subclass: Callable[[Tensor], Tensor],
) -> tuple[tuple[Tensor, ...], tuple[str, ...], dict[str, list[str]]]: ...
def extract_weights(
    mod: nn.Module,
) -> tuple[tuple[Tensor, ...], tuple[str, ...], dict[str, list[str]]]: ...
def extract_buffers(
    mod: nn.Module,
) -> tuple[tuple[Tensor, ...], tuple[str, ...], dict[str, list[str]]]: ...
def load_weights(
    mod: nn.Module,
    names: Sequence[str],
    params: Sequence[Tensor],
    as_params: bool = False,
) -> None: ...
def _swap_state(
    mod: nn.Module,
    names_map: dict[str, list[str]],
    elems: Iterable[Tensor],
) -> list[Tensor]: ...
def load_buffers(
    mod: nn.Module,
    names: Sequence[str],
    buffers: Sequence[Tensor],
    as_params: bool = False,
) -> None: ...
def load_state(
    model: nn.Module,
    weights: Sequence[Tensor],
    weight_names: Sequence[str],
    buffers: Sequence[Tensor] = (),
    buffer_names: Sequence[str] = (),
) -> nn.Module: ...
def make_functional_deprecated_v1(
    model: nn.Module,
) -> tuple[tuple[Tensor, ...], Callable[..., Any], tuple[str, ...]]: ...
def make_functional_with_buffers_deprecated_v1(
    model: nn.Module,
) -> tuple[tuple[Tensor, ...], tuple[Tensor, ...], Callable[..., Any], tuple[str, ...], tuple[str, ...]]: ...
class FunctionalModuleWithBuffers(nn.Module):
    def __init__(
        self,
        stateless_model: nn.Module,
        param_names: tuple[str, ...],
        buffer_names: tuple[str, ...],
        param_names_map: dict[str, list[str]],
        buffer_names_map: dict[str, list[str]],
    ) -> None: ...
    @staticmethod
    def _create_from(
        model: nn.Module,
        disable_autograd_tracking: bool = False,
    ) -> tuple[FunctionalModuleWithBuffers, tuple[Tensor, ...], tuple[Tensor, ...]]: ...
    def forward(
        self,
        params: Iterable[Tensor],
        buffers: Iterable[Tensor],
        *args: Any,
        **kwargs: Any,
    ) -> Any: ...
    stateless_model: Module
    param_names: tuple[str, ...]
    buffer_names: tuple[str, ...]
    all_names_map: dict[str, list[str]]
class FunctionalModule(nn.Module):
    def __init__(
        self,
        stateless_model: nn.Module,
        param_names: tuple[str, ...],
        names_map: dict[str, list[str]],
    ) -> None: ...
    @staticmethod
    def _create_from(
        model: nn.Module,
        disable_autograd_tracking: bool = False,
    ) -> tuple[FunctionalModule, tuple[Tensor, ...]]: ...
    def forward(self, params: Iterable[Tensor], *args: Any, **kwargs: Any) -> Any: ...
    stateless_model: Module
    param_names: tuple[str, ...]
    names_map: dict[str, list[str]]
def make_functional(
    model: nn.Module,
    disable_autograd_tracking: bool = False,
) -> tuple[FunctionalModule, tuple[Tensor, ...]]: ...
def make_functional_with_buffers(
    model: nn.Module,
    disable_autograd_tracking: bool = False,
) -> tuple[FunctionalModuleWithBuffers, tuple[Tensor, ...], tuple[Tensor, ...]]: ...
def transpose_stack(
    tuple_of_tuple_of_tensors: tuple[tuple[Tensor, ...], ...],
) -> tuple[Tensor, ...]: ...
def combine_state_for_ensemble(
    models: Sequence[nn.Module],
) -> tuple[FunctionalModuleWithBuffers, tuple[Tensor, ...], tuple[Tensor, ...]]: ...
def functional_init(
    model_class: type[nn.Module],
    ensemble_shape: tuple[()] | tuple[int, ...] = (),
    device: torch.types.Device = 'cpu',
) -> Callable[..., tuple[tuple[Tensor, ...], Callable[..., Any], tuple[str, ...]]]: ...
def functional_init_with_buffers(
    model_class: type[nn.Module],
    ensemble_shape: tuple[()] | tuple[int, ...] = (),
    device: torch.types.Device = 'cpu',
) -> Callable[..., tuple[tuple[Tensor, ...], tuple[Tensor, ...], Callable[..., Any], tuple[str, ...], tuple[str, ...]] | tuple[tuple[Tensor, ...], Callable[..., Any], tuple[str, ...]]]: ...
