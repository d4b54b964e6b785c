# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, TypeGuard, TypeVar
from typing_extensions import TypeIs
import torch as torch
T = TypeVar('T')
U = TypeVar('U')
C = TypeVar('C')
from torch._dynamo.utils import dict_keys as dict_keys
from torch._dynamo.polyfills import (
    _collections as _collections,
    builtins as builtins,
    functools as functools,
    io as io,
    itertools as itertools,
    operator as operator,
    os as os,
    pytree as pytree,
    struct as struct,
    sys as sys,
    torch_c_nn as torch_c_nn,
    traceback as traceback,
)
from torch.overrides import BaseTorchFunctionMode as BaseTorchFunctionMode
class NoEnterTorchFunctionMode(BaseTorchFunctionMode):
    def __enter__(self) -> None: ...
def _fn_with_ctx(ctx: Any, fn: Callable[..., T], *args: Any, **kwargs: Any) -> T: ...
def index(iterator: Iterator[T], item: T, start: int = 0, end: int | None = None) -> int: ...
def repeat(item: T, count: int) -> Iterator[T]: ...
def radians(x: float) -> float: ...
def impl_IS_MAPPING(a: object) -> TypeIs[Mapping[Any, Any]]: ...
def impl_MATCH_SEQUENCE(a: object) -> TypeGuard[Sequence[Any]]: ...
def _match_class_attr(obj: object, name: str, seen: set[str]) -> object: ...
def impl_MATCH_CLASS(
    subject: object,
    cls: type,
    nargs: int,
    kwargs: tuple[str, ...],
) -> tuple[object, ...] | None: ...
def impl_MATCH_KEYS(obj: Mapping[T, U], keys: tuple[T, ...]) -> tuple[U, ...] | None: ...
def impl_CONTAINS_OP_fallback(a: T, b: Iterable[T]) -> bool: ...
def accumulate_grad(
    x: torch.Tensor,
    variable_grad: torch.Tensor | None,
    new_grad: torch.Tensor | None,
) -> torch.Tensor | None: ...
def accumulate_grad_no_alias(
    x: torch.Tensor,
    variable_grad: torch.Tensor | None,
    new_grad: torch.Tensor | None,
) -> torch.Tensor | None: ...
def list_cmp(op: Callable[[Any, Any], bool], left: Sequence[T], right: Sequence[T]) -> bool: ...
def dict___eq__(d: dict[T, U], other: dict[T, U]) -> bool: ...
def dictview_richcompare(
    op: Callable[[Any, Any], bool],
    self: Iterable[T],
    other: Iterable[T],
) -> bool: ...
def assert_dict_equal(
    self_: Any,
    d1: dict[T, U],
    d2: dict[T, U],
    msg: str | None = None,
) -> None: ...
def assert_multi_line_equal(self_: Any, first: T, second: T, msg: str | None = None) -> None: ...
def assert_sequence_equal(
    self_: Any,
    seq1: Sequence[T],
    seq2: Sequence[T],
    msg: str | None = None,
    seq_type: type[Any] | None = None,
) -> None: ...
def getattr_and_trace(*args: Any, **kwargs: Any) -> Any: ...
def getattr_and_trace_no_nested_graph_breaks(*args: Any, **kwargs: Any) -> Any: ...
def mapping_get(obj: Mapping[T, U], key: T, value: U | None = None, /) -> U | None: ...
def instantiate_user_defined_class_object(cls: type[T], /, *args: Any, **kwargs: Any) -> T: ...
def mutable_mapping_update(
    self: Any,
    data: Mapping[T, U] | Iterable[tuple[T, U]] = (),
    /,
    **kwargs: Any,
) -> None: ...
def construct_dict(
    cls: type[T],
    data: Mapping[object, object] | Iterable[tuple[object, object]] = (),
    /,
    **kwargs: Any,
) -> T: ...
def foreach_map_fn(*args: Any) -> Any: ...
def foreach_lerp_inplace(
    self: Any,
    end: list[torch.Tensor] | tuple[torch.Tensor, ...],
    weight: float | int | torch.Tensor,
) -> None: ...
def foreach_pow_scalar(
    scalar: Any,
    exps: Sequence[bool | complex | float | int],
) -> tuple[torch.Tensor, ...]: ...
def predicate(obj: object) -> bool: ...
def group_tensors_by_device_and_dtype(
    tensorlistlist: list[list[torch.Tensor | None]],
    with_indices: bool = False,
) -> dict[tuple[torch.device, torch.dtype], tuple[list[list[Any]], list[int]]]: ...
