# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn
import torch.optim
from logging import Logger
from torch._tensor import Tensor
from torch.nn.modules.module import Module
from collections.abc import Callable, Collection, Mapping
from typing import Any, overload
import torch
import torch.nn as nn
from torch import optim
from torch.distributed._shard.sharded_tensor import ShardedTensor
logger: Logger
class _NamedOptimizer(optim.Optimizer):
    def __init__(
        self,
        named_parameters: Mapping[str, torch.Tensor | ShardedTensor],
        optimizer_class: optim.Optimizer,
        param_groups: Collection[Mapping[str, Any]] | None = None,
        module: nn.Module | None = None,
        *args: tuple[Any, ...],
        **kwargs: dict[str, Any],
    ) -> None: ...
    def _param_groups_check(self) -> None: ...
    def state_dict(self) -> dict[str, Any]: ...
    @overload
    def step(self, closure: None = None) -> None: ...
    @overload
    def step(self, closure: Callable[[], float]) -> float: ...
    @property
    def state(self) -> Mapping[torch.Tensor, Any]: ...  # type: ignore[override]
    def load_state_dict(self, state_dict: dict[str, Any]) -> None: ...
    def add_param_group(self, param_group: Mapping[str, Any]) -> None: ...
    def init_state(self) -> None: ...
    def _pre_load_state_dict(self, state_dict: dict[str, Any]) -> dict[str, Any]: ...
    def _post_state_dict(self, state_dict: dict[str, Any]) -> dict[str, Any]: ...
    param_groups: Collection[Mapping[str, Any]]  # type: ignore[assignment]
    named_parameters: dict[str, Tensor]
    _optimizer: Any
    module: Module | None
    ordered_param_keys: list[str]
def _gen_param_group_key(param_keys: list[str]) -> str: ...
__all__ = []
