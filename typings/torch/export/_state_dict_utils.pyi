# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn
from collections.abc import Callable, Sequence
from typing import Any
import torch
import torch.fx
def _get_underlying_module(
    module_or_method: torch.nn.Module | Callable[..., Any],
) -> torch.nn.Module: ...
def _clear_traced_params_buffers(
    traced_module: torch.fx.GraphModule,
    const_keys: Sequence[str],
) -> None: ...
def _restore_state_dict(
    original_module: torch.nn.Module | Callable[..., Any],
    traced_module: torch.fx.GraphModule,
) -> None: ...
