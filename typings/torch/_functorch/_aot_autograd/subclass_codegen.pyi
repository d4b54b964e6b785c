# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable, Iterable
from torch import SymInt
from torch._functorch._aot_autograd.codegen import PySourceBuilder
from torch._functorch._aot_autograd.schemas import (
    ActInputPaths,
    PlainTensorMeta,
    SubclassCreationMeta,
)
from torch.distributed._functional_collectives import AsyncCollectiveTensor
def _is_symint_placeholder(x: None | int | SymInt) -> bool: ...
def _compute_placeholders(outer: Iterable[None | int | SymInt]) -> list[bool]: ...
def _safe_attr_access(var: str, attr: str) -> str: ...
class _OutputWrapState:
    def __init__(
        self,
        *,
        remaining_min_count: int,
        remaining_max_count: int,
        optional_symint_check: str,
    ) -> None: ...
    def mark_required(self) -> None: ...
    def mark_optional(self) -> None: ...
    remaining_min_count: int
    remaining_max_count: int
    optional_symint_check: str
def _maybe_wait_async_collective_tensor(
    x: object,
    AsyncCollectiveTensor: type[AsyncCollectiveTensor],
) -> object: ...
def _codegen_unwrap_subclass(
    state: PySourceBuilder,
    meta: SubclassCreationMeta,
    var: str,
    indent: int = 1,
    include_symints: bool = True,
    act_input_paths: set[tuple[str, ...]] | None = None,
    act_wait_fn: str | None = None,
) -> None: ...
def _concrete_value(val: None | int | SymInt) -> int: ...
def _is_optional_symint_output(val: object) -> bool: ...
def _codegen_wrap_subclass(
    state: PySourceBuilder,
    meta: SubclassCreationMeta,
    output_state: _OutputWrapState,
) -> str: ...
def _count_output_args(
    meta: PlainTensorMeta | SubclassCreationMeta,
    *,
    include_subclass_symints: bool,
) -> int: ...
def _emit_optional_symint_skip(state: PySourceBuilder, output_state: _OutputWrapState) -> None: ...
def _emit_optional_plain_tensor_symint_skips(
    state: PySourceBuilder,
    output_state: _OutputWrapState,
    meta: PlainTensorMeta,
) -> None: ...
def _emit_output_wrapping(
    state: PySourceBuilder,
    out_metas: list[PlainTensorMeta | SubclassCreationMeta],
    num_fw_outs_saved_for_bw: int | None,
) -> tuple[list[str], int]: ...
def _emit_input_unwrapping(
    state: PySourceBuilder,
    inp_metas: list[PlainTensorMeta | SubclassCreationMeta],
    frozen_inp_indices: frozenset[int] = ...,
    include_symints: bool = True,
    act_input_paths_by_input: dict[int, set[tuple[str, ...]]] | None = None,
    act_wait_fn: str | None = None,
) -> None: ...
def _codegen_subclass_wrapper_source(
    inp_metas: list[PlainTensorMeta | SubclassCreationMeta],
    out_metas: list[PlainTensorMeta | SubclassCreationMeta],
    num_fw_outs_saved_for_bw: int | None,
    frozen_inp_indices: frozenset[int] = ...,
    act_input_paths: ActInputPaths | None = None,
) -> tuple[str, dict[str, object]]: ...
def _codegen_subclass_wrap_source(
    out_metas: list[PlainTensorMeta | SubclassCreationMeta],
) -> tuple[str, dict[str, object]]: ...
def codegen_backward_subclass_fns(
    grad_input_metas: list[PlainTensorMeta | SubclassCreationMeta] | None = None,
) -> tuple[Callable[..., object], Callable[..., object] | None]: ...
def codegen_subclass_wrapper(
    compiled_fn: Callable[..., object],
    inp_metas: list[PlainTensorMeta | SubclassCreationMeta],
    out_metas: list[PlainTensorMeta | SubclassCreationMeta],
    num_fw_outs_saved_for_bw: int | None,
    frozen_inp_indices: frozenset[int] = ...,
    act_input_paths: ActInputPaths | None = None,
) -> Callable[..., object]: ...
