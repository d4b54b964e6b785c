# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.optim
import contextlib
from typing import Any, NamedTuple
import torch
from torch import Tensor
class _GroupSwapinInfo(NamedTuple):
    live_group: dict[str, Any]
    swapin_group: dict[str, Any]
    swapin_params: list[Tensor]
def _validate_state_field(state: Any) -> dict[Any, Any]: ...
def _validate_param_groups_field(
    optimizer: torch.optim.Optimizer,
    param_groups: Any,
) -> list[dict[str, Any]]: ...
def _validate_group_against_live(
    idx: int,
    group: dict[str, Any],
    swapin_group: Any,
) -> list[int]: ...
def _prepare_swap_in(
    optimizer: torch.optim.Optimizer,
    swapin_parameters: dict[str, Tensor],
    swapin_optim_state: dict[str, Any],
) -> tuple[dict[Any, Any], list[_GroupSwapinInfo]]: ...
@contextlib.contextmanager
def swap_in_optimizer_params_and_state(
    optimizer: torch.optim.Optimizer,
    swapin_parameters: dict[str, Tensor],
    swapin_optim_state: dict[str, Any],
) -> Any: ...
