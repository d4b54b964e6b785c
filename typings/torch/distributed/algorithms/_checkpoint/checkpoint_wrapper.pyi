# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from enum import auto, Enum
from functools import partial
from typing import Any
import torch
import torch.nn as nn
from torch.utils._typing_utils import copy_method_params
_CHECKPOINT_WRAPPED_MODULE: str
_CHECKPOINT_PREFIX: str
class CheckpointImpl(Enum):
    REENTRANT = auto()
    NO_REENTRANT = auto()
class ActivationWrapper(torch.nn.Module, ABC):
    def __init__(self, mod: Any) -> None: ...
    @abstractmethod
    def forward(self, *args: Any, **kwargs: Any) -> Any: ...
    def __getattr__(self, name: str) -> Any: ...
    def __getitem__(self, key: int) -> Any: ...
    @copy_method_params(torch.nn.Module.named_parameters)
    def named_parameters(
        self,
        *args: Any,
        **kwargs: Any,
    ) -> Iterator[tuple[str, torch.nn.Parameter]]: ...
    @staticmethod
    def _post_state_dict_hook(
        module: nn.Module,
        state_dict: dict[str, Any],
        prefix: str,
        *args: Any,
    ) -> dict[str, Any]: ...
    @staticmethod
    def _pre_load_state_dict_hook(
        module: nn.Module,
        state_dict: dict[str, Any],
        prefix: str,
        *args: Any,
    ) -> None: ...
    _checkpoint_wrapped_module: Any
class OffloadWrapper(ActivationWrapper):
    def forward(self, *args: Any, **kwargs: Any) -> Any: ...
class CheckpointWrapper(ActivationWrapper):
    def __init__(
        self,
        mod: torch.nn.Module,
        checkpoint_impl: CheckpointImpl = ...,
        checkpoint_fn: Any = None,
        **checkpoint_fn_kwargs: Any,
    ) -> None: ...
    def forward(self, *args: Any, **kwargs: Any) -> Any: ...
    checkpoint_impl: CheckpointImpl
    checkpoint_fn: partial[Any]
def offload_wrapper(module: torch.nn.Module) -> torch.nn.Module: ...
def checkpoint_wrapper(
    module: torch.nn.Module,
    checkpoint_impl: CheckpointImpl = ...,
    checkpoint_fn: Any = None,
    **checkpoint_fn_kwargs: Any,
) -> torch.nn.Module: ...
def apply_activation_checkpointing(
    model: Any,
    checkpoint_wrapper_fn: Any = ...,
    check_fn: Any = ...,
    auto_wrap_policy: Callable[[nn.Module, bool, int], bool] | None = None,
) -> None: ...
