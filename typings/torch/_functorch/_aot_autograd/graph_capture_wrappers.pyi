# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable, Generator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from typing import Any, TypeVar
from unittest.mock import patch
import torch
from torch import Tensor
from torch._functorch._aot_autograd.descriptors import AOTInput
from torch._functorch._aot_autograd.schemas import (
    AOTConfig,
    FxValue,
    InputAliasInfo,
    JointTraceFn,
    PreppedForAutogradTraceFn,
    SubclassTracingInfo,
    TraceFn,
    ViewAndMutationMeta,
)
def fn_input_mutations_to_outputs(
    fn: Callable[..., Any],
    args_descs: list[AOTInput],
    meta: ViewAndMutationMeta,
    keep_data_input_mutations: bool,
) -> Any: ...
@contextmanager
def disable_autocast() -> Generator[None, None, None]: ...
def fn_prepped_for_autograd(
    fn: TraceFn,
    args_descs: list[AOTInput],
    meta: ViewAndMutationMeta,
    aot_config: AOTConfig,
) -> PreppedForAutogradTraceFn: ...
@dataclass
class JointFnHandle:
    post_forward: Callable[..., Any] | None = None
def create_joint(
    fn: Callable[..., Any],
    primals_descs: list[AOTInput] | None = None,
    *,
    aot_config: AOTConfig,
) -> Callable[..., Any]: ...
def create_functionalized_rng_ops_wrapper(
    func: Callable[..., Any],
    args: Any,
    args_descs: list[AOTInput],
    trace_joint: bool = True,
) -> Any: ...
@contextmanager
def set_partitioner_tag(tag: str) -> Generator[None, None, None]: ...
def set_partitioner_tag_is_backward() -> AbstractContextManager[None]: ...
def set_partitioner_tag_must_be_in_backward() -> AbstractContextManager[None]: ...
def set_partitioner_tag_must_be_in_forward() -> AbstractContextManager[None]: ...
@dataclass
class MutationCounters:
    mc_data: int
    mc_storage: int
    mc_inductor_storage_resized: int
T = TypeVar('T')
def sc_visit(
    t: torch.Tensor,
    fn: Callable[[Tensor], T],
    reduce_fn: Callable[[T, T], T],
    accum_init: T,
) -> T: ...
def _get_mutation_counter(t: torch.Tensor) -> int: ...
def _get_storage_changed_counter(t: torch.Tensor) -> int: ...
def _get_inductor_storage_resized_counter(t: torch.Tensor) -> int: ...
def _get_mutation_counters(t: torch.Tensor) -> MutationCounters: ...
def apply_in_graph_mutations(
    input_info: InputAliasInfo,
    inpt_old: Tensor,
    inpt_new: Tensor,
    f_inpt: Tensor,
    input_idx: int,
    mcs: MutationCounters | None = None,
    applied_mcs: MutationCounters | None = None,
) -> None: ...
def create_functionalized_fn(
    fn: Callable[..., Any],
    args: Any,
    args_descs: Any,
    *,
    meta: ViewAndMutationMeta,
    aot_config: AOTConfig,
    trace_joint: bool,
    joint_fn_handle: JointFnHandle | None = None,
) -> Any: ...
def handle_effect_tokens_fn(
    fn: Callable[..., Any],
    args: Any,
    args_descs: list[AOTInput],
    *,
    meta: ViewAndMutationMeta,
    trace_joint: bool,
) -> Any: ...
def aot_dispatch_subclass(
    flat_fn_maybe_joint: JointTraceFn | TraceFn,
    args: list[FxValue] | tuple[list[FxValue], list[FxValue]],
    args_descs: list[AOTInput] | tuple[list[AOTInput], list[AOTInput]],
    *,
    is_joint_structure: bool,
    meta: ViewAndMutationMeta,
    fw_only: Callable[..., Any],
) -> SubclassTracingInfo: ...
def create_functional_call(
    mod: Any,
    params_spec: Any,
    params_len: int,
    store_orig_mod: bool = False,
    strict_out_tuple: bool = True,
) -> Callable[..., Any]: ...
