# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from typing_extensions import ParamSpec, TypeVar
from torch._functorch.utils import argnums_t, exposed_in
from torch._functorch.vmap import Callable, in_dims_t, out_dims_t
_P = ParamSpec('_P')
_R = TypeVar('_R')
_DYNAMO_WRAPPER_ATTRS: tuple[str, str, str, str, str, str, str]
def _wraps_without_dynamo_attrs(
    func: Callable[..., Any],
) -> Callable[[Callable[_P, _R]], Callable[_P, _R]]: ...
@exposed_in('torch.func')
def vmap(
    func: Callable[_P, _R],
    in_dims: in_dims_t = 0,
    out_dims: out_dims_t = 0,
    randomness: str = 'error',
    *,
    chunk_size: int | None = None,
) -> Callable[_P, _R]: ...
def chunk_vmap(
    func: Callable[_P, _R],
    in_dims: in_dims_t = 0,
    out_dims: out_dims_t = 0,
    randomness: str = 'error',
    chunks: int = 2,
) -> Callable[_P, _R]: ...
@exposed_in('torch.func')
def grad(
    func: Callable[_P, Any],
    argnums: argnums_t = 0,
    has_aux: bool = False,
) -> Callable[_P, Any]: ...
@exposed_in('torch.func')
def grad_and_value(
    func: Callable[_P, Any],
    argnums: argnums_t = 0,
    has_aux: bool = False,
) -> Callable[_P, tuple[Any, Any]]: ...
