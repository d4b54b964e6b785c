# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from builtins import zip as _builtins_zip
from functools import partial
from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar
import torch
from torch import SymInt, Tensor
from torch._custom_class_base import CustomClassBase
from torch.types import IntLikeType
from torch._functorch._aot_autograd.descriptors import AOTInput, AOTOutput
from torch._functorch._aot_autograd.schemas import (
    FakifiedFlatArgs,
    FxValue,
    PlainTensorMeta,
    SubclassCreationMeta,
    ViewAndMutationMeta,
)
zip: partial[_builtins_zip[Any]]
T = TypeVar('T', bound=torch.Tensor)
def requires_subclass_dispatch(
    args: FakifiedFlatArgs,
    fw_metadata: ViewAndMutationMeta,
) -> bool: ...
from torch._functorch._aot_autograd.schemas import MemoryFormatMeta
def maybe_suggest_memory_format(t: Tensor, with_memory_format: bool) -> MemoryFormatMeta | None: ...
def _safe_metadata_eq(outer: Iterable[IntLikeType], inner: Iterable[IntLikeType]) -> bool: ...
def _find_attr_matching_outer_metadata(
    a: Tensor,
    inner_keys: Sequence[str],
    *,
    metadata_fn: Callable[[Tensor], Iterable[IntLikeType]],
) -> str | None: ...
def _symint_placeholders(lst: Iterable[IntLikeType]) -> tuple[bool, ...]: ...
def get_subclass_typing_container(
    tensor_subclass: torch.Tensor,
) -> dict[type[torch.Tensor], list[type[torch.Tensor]]]: ...
def create_subclass_metadata(
    a: Any,
    start_idx: int,
    count_symints: bool,
    with_memory_format: bool = False,
) -> tuple[Any, int]: ...
def create_subclass_meta(
    curr_args: list[Any] | tuple[Any, ...],
    *,
    count_symints: bool = True,
    with_memory_format: bool = False,
) -> list[PlainTensorMeta | SubclassCreationMeta]: ...
def enumerate_filter_symints(lst: Iterable[IntLikeType]) -> list[tuple[int, SymInt]]: ...
def compute_symint_placeholders(lst: Iterable[None | int | SymInt]) -> list[bool]: ...
AOTDescriptor = TypeVar('AOTDescriptor', AOTInput, AOTOutput)
def unwrap_tensor_subclasses(
    wrapped_args: list[FxValue],
    wrapped_args_descs: Sequence[AOTDescriptor],
    *,
    append_symints: bool,
) -> tuple[list[FxValue], list[AOTDescriptor]]: ...
def runtime_unwrap_tensor_subclasses(
    wrapped_args: list[Tensor | int],
    *,
    append_symints: bool,
    subclass_metas: list[PlainTensorMeta | SubclassCreationMeta] | None = None,
) -> list[int | Tensor | SymInt | CustomClassBase]: ...
def unwrap_tensor_subclasses_with_indices_to_original(
    wrapped_args: list[Any],
) -> tuple[list[Any], list[int]]: ...
def remap_unwrapped_subclass_arg_indices(
    wrapped_args: list[Any],
    static_input_indices: list[int],
) -> list[int]: ...
def wrap_tensor_subclasses(
    unwrapped_args: Sequence[Any],
    *,
    subclass_metas: list[PlainTensorMeta | SubclassCreationMeta],
    num_fw_outs_saved_for_bw: int | None = None,
    included_subclass_symints: bool = False,
    is_runtime: bool = False,
    make_subclass_override: Callable[..., Any] | None = None,
) -> tuple[Any, ...]: ...
def wrap_tensor_subclasses_maybe_joint(
    unwrapped_args: Sequence[Any],
    *,
    is_joint_structure: bool,
    meta: ViewAndMutationMeta,
) -> tuple[Any, ...]: ...
def compute_inner_mutated_inp_indices_from_subclass_meta(
    fw_metadata: ViewAndMutationMeta,
    inner_metadata: ViewAndMutationMeta,
) -> list[int]: ...
