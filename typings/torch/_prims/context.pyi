# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import functools
from typing import Any, TypeVar
from typing_extensions import ParamSpec
from collections.abc import Callable, Sequence
import torch
import torch._decomp
import torch._prims
import torch._refs
import torch._refs.nn
import torch._refs.nn.functional
import torch._refs.special
import torch.overrides
_P = ParamSpec('_P')
_R = TypeVar('_R')
@functools.cache
def torch_to_refs_map() -> dict[Any, Any]: ...
@functools.cache
def all_prims() -> set[Any]: ...
class TorchRefsMode(torch.overrides.TorchFunctionMode):
    def __init__(
        self,
        strict: bool = False,
        should_fallback_fn: Callable[..., bool] = ...,
        prims_mode_cls: type = ...,
    ) -> None: ...
    def __torch_function__(
        self,
        orig_func: Callable[_P, _R],
        types: Sequence[type],
        args: Sequence[Any] = (),
        kwargs: dict[str, Any] | None = None,
    ) -> Any: ...
    strict: bool
    should_fallback_fn: Callable[..., bool]
    prims_mode_cls: type
