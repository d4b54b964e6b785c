# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable
from typing import Any
import torch.nn as nn
from torch.distributed.fsdp.wrap import _Policy
def _auto_wrap(
    root_module: nn.Module,
    policy: Callable[..., Any] | _Policy,
    ignored_modules: set[nn.Module],
    ignored_params: set[nn.Parameter],
    root_kwargs: dict[str, Any],
    fsdp_fn: Callable[..., Any],
) -> None: ...
def _check_nested_wrapping(root_module: nn.Module) -> None: ...
def _warn_on_overridden_mixed_precision(
    overridden_module_classes: set[type[nn.Module]],
) -> None: ...
def _validate_frozen_params(
    root_module: nn.Module,
    modules_to_wrap: set[nn.Module],
    ignored_params: set[nn.Parameter],
    use_orig_params: bool,
) -> None: ...
def _get_post_order_named_modules(root_module: nn.Module) -> list[tuple[str, nn.Module]]: ...
def _get_managed_param_to_fqn(
    module_to_wrap: nn.Module,
    ignored_params: set[nn.Parameter],
    visited_modules: set[nn.Module],
    root_prefix: str,
) -> dict[nn.Parameter, str]: ...
