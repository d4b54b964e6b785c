# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Literal
import contextlib
from collections.abc import Callable as Callable
from typing import Any
from typing_extensions import ParamSpec, TypeVar
import torch
from torch import Tensor
from torch.utils._pytree import TreeSpec
from collections.abc import Generator, Iterable
_P = ParamSpec('_P')
_R = TypeVar('_R')
in_dims_t = int | tuple[Any, ...]
out_dims_t = int | tuple[int, ...] | None
def doesnt_support_saved_tensors_hooks(f: Callable[_P, _R]) -> Callable[_P, _R]: ...
def _validate_and_get_batch_size(flat_in_dims: list[int | None], flat_args: list[Any]) -> int: ...
def _num_outputs(batched_outputs: Tensor | tuple[Tensor, ...]) -> int: ...
def _as_tuple(
    value: tuple[_R, ...] | _R,
    num_elements: int,
    error_message_lambda: Callable[[], str],
) -> tuple[_R, ...]: ...
def _process_batched_inputs(
    in_dims: in_dims_t,
    args: tuple[Any, ...],
    func: Callable[..., Any],
) -> tuple[int, list[int | None], list[Any], TreeSpec]: ...
def _create_batched_inputs(
    flat_in_dims: list[int | None],
    flat_args: list[Any],
    vmap_level: int,
    args_spec: TreeSpec,
) -> tuple[Any, ...]: ...
def _maybe_remove_batch_dim(
    name: str,
    batched_output: Any,
    vmap_level: int,
    batch_size: int,
    out_dim: int | None,
) -> torch.Tensor: ...
def _unwrap_batched(
    batched_outputs: Tensor | tuple[Tensor, ...],
    out_dims: out_dims_t,
    vmap_level: int,
    batch_size: int,
    func: Callable[..., Any],
) -> tuple[Any, ...]: ...
def _check_int_or_none(x: Any, func: Callable[..., Any], out_dims: out_dims_t) -> None: ...
def _check_out_dims_is_int_or_int_pytree(
    out_dims: out_dims_t,
    func: Callable[..., Any],
) -> None: ...
def _get_name(func: Callable[..., Any]) -> str: ...
def vmap_impl(
    func: Callable[_P, Tensor | tuple[Tensor, ...]],
    in_dims: in_dims_t,
    out_dims: out_dims_t,
    randomness: str,
    chunk_size: int | None,
    *args: _P.args,
    **kwargs: _P.kwargs,
) -> Any: ...
def get_chunk_sizes(total_elems: int, chunk_size: int) -> list[int]: ...
def _get_chunked_inputs(
    flat_args: list[Any],
    flat_in_dims: list[int | None],
    batch_size: int,
    chunk_size: int | None,
) -> Iterable[tuple[Any, ...]]: ...
def _flatten_chunks_output(chunks_output_: list[Any]) -> tuple[list[tuple[Any, ...]], TreeSpec]: ...
def _concat_chunked_outputs(
    out_dims: out_dims_t,
    arg_spec: TreeSpec,
    flat_output_chunks: list[tuple[Any, ...] | None],
) -> list[Tensor]: ...
def _chunked_vmap(
    func: Callable[_P, Tensor | tuple[Tensor, ...]],
    flat_in_dims: list[int | None],
    chunks_flat_args: Iterable[tuple[Any, ...]],
    args_spec: TreeSpec,
    out_dims: out_dims_t,
    randomness: str,
    **kwargs: Any,
) -> Any: ...
def _check_randomness_arg(randomness: Literal['error', 'different', 'same']) -> None: ...
@contextlib.contextmanager
def vmap_increment_nesting(batch_size: int, randomness: str) -> Generator[int, None, None]: ...
def _flat_vmap(
    func: Callable[..., Tensor | tuple[Tensor, ...]],
    batch_size: int,
    flat_in_dims: list[int | None],
    flat_args: list[Any],
    args_spec: TreeSpec,
    out_dims: out_dims_t,
    randomness: str,
    **kwargs: Any,
) -> Any: ...
def restore_vmap(
    func: Callable[..., _R],
    in_dims: in_dims_t,
    batch_size: int,
    randomness: str,
) -> Callable[..., tuple[Any, Any]]: ...
def wrap_batched(args: tuple[Any, ...], bdims: in_dims_t, level: int) -> tuple[Any, ...]: ...
def unwrap_batched(args: Any, level: int) -> tuple[Any, Any]: ...
