# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn
import torch.optim
from torch.utils.weak import WeakIdKeyDictionary
from collections.abc import Iterable
from typing import Any, no_type_check
import torch
param_to_optim_hook_handle_map: WeakIdKeyDictionary
param_to_acc_grad_map: WeakIdKeyDictionary
@no_type_check
def _apply_optimizer_in_backward(
    optimizer_class: type[torch.optim.Optimizer],
    params: Iterable[torch.nn.Parameter],
    optimizer_kwargs: dict[str, Any],
    register_hook: bool = True,
) -> None: ...
def _get_in_backward_optimizers(module: torch.nn.Module) -> list[torch.optim.Optimizer]: ...
__all__ = []
