# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.autograd
import torch.fx
from builtins import zip as _builtins_zip
from functools import partial
from logging import Logger
from torch._functorch._aot_autograd.functional_utils import ViewMetaSequence
_any_value: Any
import contextlib
import functools
from collections.abc import Callable, Generator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from typing import Any
import torch
import torch.fx as fx
from torch import Tensor
from torch._guards import CompileContext, TracingContext
from torch._ops import OpOverload
from torch.utils._python_dispatch import TorchDispatchMode
from torch._functorch._aot_autograd.descriptors import AOTInput
from torch._functorch._aot_autograd.schemas import (
    AOTConfig,
    CompilerWrapper as CompilerWrapper,
    FxValue,
    InductorWrapper,
    InputAliasInfo,
    MemoryFormatMeta,
    OutputAliasInfo,
    OutputType,
    PlainTensorMeta,
    SubclassCreationMeta,
    SubclassMeta as SubclassMeta,
    TensorAlias,
    TraceFn,
    ViewAndMutationMeta,
)
from torch._functorch._aot_autograd.codegen import PySourceBuilder
def _snapshot_external_objects(ctx: Any) -> None: ...
def _unwrap_tensor_subclasses_no_symints(args: list[Any]) -> list[Any]: ...
zip: partial[_builtins_zip[Any]]
aot_graphs_log: Logger
def _unwrap_no_symints(args: list[Any]) -> list[Any]: ...
def _describe_arg_for_logging(arg: object) -> str: ...
def _log_input_metadata(runtime_metadata: ViewAndMutationMeta) -> None: ...
def _log_args_list(args: Sequence[object], label: str) -> None: ...
def _log_args_maybe_list(arg: object, label: str) -> None: ...
@dataclass
class RuntimeWrapper(CompilerWrapper):
    indices_of_inps_to_detach: list[int]
    trace_joint: bool
    disable_amp: bool
    def post_compile(
        self,
        compiled_fn: Callable[..., Any],
        aot_config: AOTConfig,
        *,
        runtime_metadata: ViewAndMutationMeta,
    ) -> Callable[..., Any]: ...
class NoopAliasHandler:
    def __init__(
        self,
        info: OutputAliasInfo,
        runtime_metadata: ViewAndMutationMeta,
        trace_joint: bool,
    ) -> None: ...
    def __call__(self, orig_inputs: dict[int, Tensor], fw_outs: list[Any], out: Any) -> Any: ...
def _unwrap_tensoralias(x: TensorAlias) -> torch.Tensor: ...
def _identity(x: Any) -> Any: ...
class AliasOfInputHandler:
    def __init__(
        self,
        info: OutputAliasInfo,
        runtime_metadata: ViewAndMutationMeta,
        trace_joint: bool,
    ) -> None: ...
    def __call__(
        self,
        orig_inputs: dict[int, Tensor],
        fw_outs: list[Any],
        out: Any,
    ) -> torch.Tensor: ...
    base_idx: int
    unwrap_out: Callable[..., Tensor] | Callable[..., Any]
    requires_grad: bool
    view_meta_sequence: ViewMetaSequence | None
    replay_views: bool
class IsInputHandler:
    def __init__(
        self,
        info: OutputAliasInfo,
        runtime_metadata: ViewAndMutationMeta,
        trace_joint: bool,
    ) -> None: ...
    def __call__(
        self,
        orig_inputs: dict[int, Tensor],
        fw_outs: list[Any],
        out: Any,
    ) -> torch.Tensor: ...
    base_idx: int
class AliasOfIntermediateHandler:
    def __init__(
        self,
        info: OutputAliasInfo,
        runtime_metadata: ViewAndMutationMeta,
        trace_joint: bool,
    ) -> None: ...
    def __call__(
        self,
        orig_inputs: dict[int, Tensor],
        fw_outs: list[Any],
        out: Any,
    ) -> torch.Tensor: ...
    _unwrap_aliased_base_tensor: Callable[..., Any]
    base_idx: int
    unwrap_out: Callable[..., Tensor] | Callable[..., Any]
    requires_grad: bool
    view_meta_sequence: ViewMetaSequence | None
    replay_views: bool
_HANDLER_MAP: dict[OutputType, type[NoopAliasHandler | AliasOfInputHandler | IsInputHandler | AliasOfIntermediateHandler]]
def make_output_handler(
    info: OutputAliasInfo,
    runtime_metadata: ViewAndMutationMeta,
    trace_joint: bool,
) -> NoopAliasHandler | AliasOfInputHandler | IsInputHandler | AliasOfIntermediateHandler: ...
def mark_dynamo_propagated_dynamic_indices(t: torch.Tensor, dims: set[int]) -> None: ...
def _should_disable_saved_tensors_hooks() -> bool: ...
def _schema_allows_aliasing(func: Any) -> bool: ...
def _check_custom_op_aliasing(
    name: str,
    args: tuple[Any, ...],
    kwargs: dict[str, Any],
    result: Any,
) -> None: ...
@functools.lru_cache(None)
def _is_fsdp_all_gather_copy_in(func: Any) -> bool: ...
class _AnalyzeCustomOpInputOutputMode(TorchDispatchMode):
    def __init__(self) -> None: ...
    def __torch_dispatch__(
        self,
        func: OpOverload,
        types: Any,
        args: tuple[Any, ...] = (),
        kwargs: dict[str, Any] | None = None,
    ) -> Any: ...
    @classmethod
    def ignore_compile_internals(cls) -> bool: ...
class _FirstInvocationContext:
    def __init__(self) -> None: ...
    def __call__(self) -> AbstractContextManager[Any]: ...
    _is_first: bool
@dataclass
class _RuntimeCompiledFnInvoker:
    compiled_fn: Callable[..., Any]
    indices_of_inps_to_detach: list[int]
    trace_joint: bool
    disable_amp: bool
    first_invocation_ctx: _FirstInvocationContext = field(default_factory=_FirstInvocationContext)
    def __post_init__(self) -> None: ...
    def run(self, args: list[Any], *, on_before_call: Callable[[], None]) -> list[Any]: ...
@dataclass
class _RuntimeForwardEpilogue:
    runtime_metadata: ViewAndMutationMeta
    trace_joint: bool
    keep_input_mutations: bool
    epilogue_args_idx: tuple[int, ...] = field(init=False)
    output_handlers: tuple[NoopAliasHandler | AliasOfInputHandler | IsInputHandler | AliasOfIntermediateHandler, ...] = field(init=False)
    def __post_init__(self) -> None: ...
    def capture_orig_inputs(self, args: list[Any]) -> dict[int, Tensor]: ...
    def increment_mutation_versions(self, args: list[Any]) -> None: ...
    def finalize(self, orig_inputs: dict[int, Tensor], all_outs: list[Any]) -> Any: ...
    def _validate_compiled_output_arity(self, all_outs: list[Any]) -> None: ...
    def _split_mutated_inputs(self, all_outs: list[Any]) -> tuple[list[Any] | None, list[Any]]: ...
    def _apply_input_mutations(
        self,
        orig_inputs: dict[int, Tensor],
        updated_inputs: list[Any],
    ) -> None: ...
    def _replay_output_aliases(self, orig_inputs: dict[int, Tensor], fw_outs: list[Any]) -> Any: ...
def _codegen_capture_orig_inputs(
    buf: PySourceBuilder,
    epilogue_args_idx: tuple[int, ...],
) -> None: ...
def _codegen_increment_mutation_versions(
    buf: PySourceBuilder,
    keep_input_mutations: bool,
    runtime_metadata: ViewAndMutationMeta,
) -> None: ...
def _codegen_normalize_as_list(
    buf: PySourceBuilder,
    var_name: str,
    *,
    indent_level: int,
) -> None: ...
def _codegen_compiled_fn_invocation(
    buf: PySourceBuilder,
    trace_joint: bool,
    indices_of_inps_to_detach: list[int],
    disable_amp: bool,
) -> None: ...
_EpilogueApplyMutationsFn = Callable[[dict[int, Tensor], list[Any]], None]
_EpilogueReplayAliasesFn = Callable[[dict[int, Tensor], list[Any]], list[Any]]
def _codegen_epilogue(
    buf: PySourceBuilder,
    runtime_metadata: ViewAndMutationMeta,
    apply_mutations_fn: _EpilogueApplyMutationsFn | None,
    replay_aliases_fn: _EpilogueReplayAliasesFn | None,
    num_mutated_runtime_inps: int,
    expected_outs: int,
) -> None: ...
def _create_runtime_wrapper(
    compiled_fn: Callable[..., Any],
    *,
    runtime_metadata: ViewAndMutationMeta,
    indices_of_inps_to_detach: list[int],
    trace_joint: bool,
    keep_input_mutations: bool,
    disable_amp: bool,
) -> Callable[..., Any]: ...
@dataclass
class FunctionalizedRngRuntimeWrapper(InductorWrapper):
    return_new_outs: bool = True
    def pre_compile(
        self,
        fw_module: torch.fx.GraphModule,
        flat_args: list[Any],
        aot_config: AOTConfig,
        *,
        fw_metadata: ViewAndMutationMeta,
    ) -> None: ...
    def post_compile(
        self,
        compiled_fn: Callable[..., Any],
        aot_config: AOTConfig,
        *,
        runtime_metadata: ViewAndMutationMeta,
    ) -> Callable[..., Any]: ...
    def _functionalized_rng_runtime_epilogue(
        self,
        metadata: ViewAndMutationMeta,
        outs: Any,
        offset_index: int,
    ) -> Any: ...
@dataclass
class FakifiedOutWrapper(InductorWrapper):
    out_metas: list[torch.Tensor] = field(default_factory=list)
    fwd_output_strides: list[list[int] | None] | None = None
    needs_post_compile: bool = True
    def pre_compile(
        self,
        fw_module: fx.GraphModule,
        flat_args: list[Any],
        aot_config: AOTConfig,
        *,
        fw_metadata: ViewAndMutationMeta,
    ) -> None: ...
    def _compute_output_meta_with_inductor_strides(self) -> list[torch.Tensor]: ...
    def set_fwd_output_strides(self, fwd_output_strides: list[list[int] | None]) -> None: ...
    def post_compile(
        self,
        compiled_fn: Callable[..., Any],
        aot_config: AOTConfig,
        *,
        runtime_metadata: ViewAndMutationMeta,
    ) -> Callable[..., Any]: ...
@dataclass
class AOTDispatchSubclassWrapper(CompilerWrapper):
    trace_joint: bool
    fw_only: Callable[..., Any] | None
    maybe_subclass_meta: SubclassMeta | None
    num_fw_outs_saved_for_bw: int | None
    def pre_compile(
        self,
        flat_fn: TraceFn,
        flat_args: list[FxValue],
        flat_args_descs: list[AOTInput],
        aot_config: AOTConfig,
        *,
        fw_metadata: ViewAndMutationMeta,
    ) -> tuple[TraceFn, list[FxValue], list[AOTInput], ViewAndMutationMeta]: ...
    @staticmethod
    def _get_frozen_inp_indices() -> frozenset[int]: ...
    def post_compile(
        self,
        compiled_fn: Callable[..., Any],
        aot_config: AOTConfig,
        *,
        runtime_metadata: ViewAndMutationMeta,
    ) -> Callable[..., Any]: ...
@dataclass
class EffectTokensWrapper(CompilerWrapper):
    def post_compile(
        self,
        compiled_fn: Callable[..., Any],
        aot_config: AOTConfig,
        *,
        runtime_metadata: ViewAndMutationMeta,
    ) -> Callable[..., Any]: ...
@dataclass
class AOTDedupeWrapper(CompilerWrapper):
    keep_arg_mask: list[bool] = field(default_factory=list)
    add_dupe_map: list[int] = field(default_factory=list)
    old_input_metadata: list[InputAliasInfo] = field(default_factory=list)
    needs_post_compile: bool = True
    def remove_dupe_args(self, args: list[Any]) -> list[Any]: ...
    def add_dupe_args(self, args: list[Any]) -> list[Any]: ...
    def pre_compile(
        self,
        flat_fn: TraceFn,
        flat_args: list[FxValue],
        flat_args_descs: list[AOTInput],
        aot_config: AOTConfig,
        *,
        fw_metadata: ViewAndMutationMeta,
    ) -> tuple[TraceFn, list[FxValue], list[AOTInput], ViewAndMutationMeta]: ...
    def post_compile(
        self,
        compiled_fn: Callable[..., Any],
        aot_config: AOTConfig,
        *,
        runtime_metadata: ViewAndMutationMeta,
    ) -> Callable[..., Any]: ...
@dataclass
class AOTSyntheticBaseWrapper(CompilerWrapper):
    trace_joint: bool
    needs_post_compile: bool = True
    aliased_arg_idx_with_metadata_mutations: list[int] = field(default_factory=list)
    base_groups: dict[int, list[int]] = field(default_factory=_any_value)
    other_arg_indices: list[int] = field(default_factory=list)
    def pre_compile(
        self,
        flat_fn: TraceFn,
        flat_args: list[FxValue],
        flat_args_descs: list[AOTInput],
        aot_config: AOTConfig,
        *,
        fw_metadata: ViewAndMutationMeta,
    ) -> tuple[Callable[..., Any], list[FxValue], list[AOTInput], ViewAndMutationMeta]: ...
    def post_compile(
        self,
        compiled_fn: Callable[..., Any],
        aot_config: AOTConfig,
        *,
        runtime_metadata: ViewAndMutationMeta,
    ) -> Callable[..., Any]: ...
def merge_view_inputs(
    aot_config: AOTConfig,
    fwd_inputs: list[Any],
    fwd_inputs_descs: list[AOTInput] | None,
    mutated_input_info: list[InputAliasInfo],
    *,
    is_inference: bool,
) -> tuple[list[Any], list[AOTInput], list[int | tuple[int, torch.Tensor]] | None]: ...
@dataclass
class AutogradLazyBackwardCompileInfo:
    bw_module: Callable[..., Any]
    placeholder_list: list[Any]
    saved_context: TracingContext | None
    saved_compile_context: CompileContext | None
@dataclass
class CachedAutogradLazyBackwardCompileInfo:
    bw_module_fn: Callable[..., Any]
def initialize_rng_states(
    num_rng: int,
    graphsafe_idx: int,
    fwd_rng_states: list[torch.Generator],
    bwd_rng_states: list[torch.Generator],
    *,
    device: torch.device,
) -> None: ...
def coerce_to_expected_memory_format(
    x: torch.Tensor,
    memory_format: MemoryFormatMeta,
) -> torch.Tensor: ...
@contextlib.contextmanager
def _disable_saved_tensors_hooks() -> Generator[None, None, None]: ...
@dataclass
class SerializableCompiledFunction:
    compiled_fn: Callable[..., Any]
    serialize_fn: Callable[[], Any]
    def __init__(
        self,
        compiled_fn: Callable[..., Any],
        serialize_fn: Callable[[], Any],
    ) -> None: ...
    def serialize(self) -> Any: ...
    def __call__(self, *args: Any, **kwargs: Any) -> Any: ...
@dataclass
class AOTDispatchAutogradCompileSpec:
    compiled_fw_func: Callable[..., Any]
    compiled_bw_func: Callable[..., Any] | None
    maybe_subclass_meta: SubclassMeta | None
    num_symints_saved_for_bw: int
    backward_state_indices: list[int]
    disable_amp: bool
    indices_of_inps_to_detach: list[int]
    lazy_backward_info: AutogradLazyBackwardCompileInfo | CachedAutogradLazyBackwardCompileInfo | None
    bw_compiler: Callable[..., Any] | None
    aot_config: AOTConfig
    fw_metadata: ViewAndMutationMeta
    try_save_cache_entry: Callable[..., Any] | None
@dataclass
class _AutogradSavedState:
    metadata: ViewAndMutationMeta
    def save_from_forward(self, ctx: Any, fw_outs: Sequence[Any]) -> None: ...
@dataclass
class _AutogradForwardEpilogue:
    metadata: ViewAndMutationMeta
    def finalize(self, ctx: Any, fw_outs: Sequence[Any]) -> tuple[Any, ...]: ...
@dataclass
class _AutogradRngStateTracker:
    num_rng: int
    graphsafe_idx: int | None
    device: torch.device | None = None
    fwd_rng_states: list[torch.Generator] = field(default_factory=list)
    bwd_rng_states: list[torch.Generator] = field(default_factory=list)
    curr_fwd_iter: Any = field(default_factory=_any_value)
    backward_state_position: int = 0
    pending_forwards: set[int] = field(default_factory=set)
    saved_backward_tensor_states: dict[int, list[torch.Tensor]] = field(default_factory=dict)
    def add_forward_args(self, ctx: Any, args: tuple[Any, ...]) -> tuple[Any, ...]: ...
    def add_backward_args(self, ctx: Any, all_args: list[Any]) -> None: ...
@dataclass
class _AutogradBackwardCompiler:
    compiled_bw: Callable[..., Any] | None
    lazy_backward_info: AutogradLazyBackwardCompileInfo | CachedAutogradLazyBackwardCompileInfo | None
    disable_amp: bool
    bw_compiler: Callable[..., Any] | None
    aot_config: AOTConfig
    fw_metadata: ViewAndMutationMeta
    try_save_cache_entry: Callable[..., Any] | None
    def get_or_compile(self, *, saved_tensors_use_once: bool) -> Callable[..., Any]: ...
    def _prepare_lazy_backward_context(self, saved_tensors_use_once: bool) -> None: ...
def _codegen_backward_prologue(
    fw_metadata: ViewAndMutationMeta,
    maybe_subclass_meta: SubclassMeta | None,
    codegen_unwrap_fn: Callable[..., Any] | None,
) -> Callable[..., Any]: ...
def _codegen_backward_epilogue(
    fw_metadata: ViewAndMutationMeta,
    maybe_subclass_meta: SubclassMeta | None,
    codegen_wrap_fn: Callable[..., Any] | None,
) -> Callable[..., Any]: ...
def _codegen_compiled_forward(
    fw_metadata: ViewAndMutationMeta,
    backward_state_indices: list[int],
    disable_amp: bool,
    num_rng: int,
) -> Callable[..., Any]: ...
def _codegen_compiled_backward(
    num_rng: int,
    num_tensors_no_vc_check: int | None,
    inputs_require_grad: bool,
) -> Callable[..., Any]: ...
@dataclass
class _AOTDispatchAutogradFunctionFactory:
    spec: AOTDispatchAutogradCompileSpec
    def build(self) -> type[torch.autograd.Function]: ...
class AOTDispatchAutograd:
    @staticmethod
    def _raise_tangent_metadata_error(
        expected_type: type | None,
        expected_meta: Any,
        runtime_type: type,
        runtime_meta: Any,
        orig_x: torch.Tensor,
        tangent_idx: int | None,
        tangent_desc: Any | None,
        compile_id_str: str | None,
        tangent_stack_trace: str | None,
    ) -> RuntimeError: ...
    @staticmethod
    def process_runtime_tangent(
        x: Any,
        meta: PlainTensorMeta | SubclassCreationMeta,
        tangent_idx: int | None = None,
        tangent_desc: Any | None = None,
        compile_id_str: str | None = None,
        tangent_stack_trace: str | None = None,
    ) -> tuple[Any, list[Any]]: ...
    @staticmethod
    def post_compile(spec: AOTDispatchAutogradCompileSpec) -> Callable[..., Any]: ...
@dataclass
class DebugAssertWrapper(CompilerWrapper):
    flat_requires_grad: list[bool | None] = field(default_factory=list)
    def post_compile(
        self,
        compiled_fn: Callable[..., Any],
        aot_config: AOTConfig,
        *,
        runtime_metadata: ViewAndMutationMeta,
    ) -> Callable[..., Any]: ...
def pre_compile(
    wrappers: list[CompilerWrapper],
    flat_fn: TraceFn,
    flat_args: list[FxValue],
    flat_args_descs: list[AOTInput],
    aot_config: AOTConfig,
    *,
    fw_metadata: ViewAndMutationMeta,
) -> tuple[TraceFn, list[FxValue], list[AOTInput], ViewAndMutationMeta]: ...
def post_compile(
    wrappers: list[CompilerWrapper],
    compiled_fn: Callable[..., Any],
    aot_config: AOTConfig,
    *,
    runtime_metadata: ViewAndMutationMeta,
) -> tuple[Callable[..., Any], ViewAndMutationMeta]: ...
def make_runtime_safe(
    fw_metadata: ViewAndMutationMeta,
    maybe_subclass_meta: SubclassMeta | None,
) -> None: ...
