# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch.nn as nn
from collections.abc import Callable
from torch._functorch.eager_transforms import argnums_t
from torch._functorch.vmap import in_dims_t, out_dims_t
def get_warning(api: str, new_api: str | None = None, replace_newlines: bool = False) -> str: ...
def warn_deprecated(api: str, new_api: str | None = None) -> None: ...
def setup_docs(
    functorch_api: Callable[..., Any],
    torch_func_api: Callable[..., Any] | None = None,
    new_api_name: str | None = None,
) -> None: ...
def vmap(
    func: Callable[..., Any],
    in_dims: in_dims_t = 0,
    out_dims: out_dims_t = 0,
    randomness: str = 'error',
    *,
    chunk_size: int | None = None,
) -> Callable[..., Any]: ...
def grad(
    func: Callable[..., Any],
    argnums: argnums_t = 0,
    has_aux: bool = False,
) -> Callable[..., Any]: ...
def grad_and_value(
    func: Callable[..., Any],
    argnums: argnums_t = 0,
    has_aux: bool = False,
) -> Callable[..., Any]: ...
def vjp(func: Callable[..., Any], *primals: Any, has_aux: bool = False) -> Any: ...
def jvp(
    func: Callable[..., Any],
    primals: Any,
    tangents: Any,
    *,
    strict: bool = False,
    has_aux: bool = False,
) -> Any: ...
def jacrev(
    func: Callable[..., Any],
    argnums: int | tuple[int, ...] = 0,
    *,
    has_aux: bool = False,
    chunk_size: int | None = None,
    _preallocate_and_copy: bool = False,
) -> Callable[..., Any]: ...
def jacfwd(
    func: Callable[..., Any],
    argnums: argnums_t = 0,
    has_aux: bool = False,
    *,
    randomness: str = 'error',
) -> Callable[..., Any]: ...
def hessian(func: Callable[..., Any], argnums: int = 0) -> Callable[..., Any]: ...
def functionalize(func: Callable[..., Any], *, remove: str = 'mutations') -> Callable[..., Any]: ...
def make_functional(model: nn.Module, disable_autograd_tracking: bool = False) -> Any: ...
def make_functional_with_buffers(
    model: nn.Module,
    disable_autograd_tracking: bool = False,
) -> Any: ...
def combine_state_for_ensemble(models: list[nn.Module]) -> Any: ...
