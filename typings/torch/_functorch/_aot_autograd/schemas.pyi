# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.fx
import torch.utils._pytree
from builtins import zip as _builtins_zip
from functools import partial
from torch.fx.graph_module import GraphModule
from typing import cast
import collections
import functools
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum
from typing import Any, NewType, Protocol, TypeAlias, TypeVar
from typing_extensions import ParamSpec
import torch
import torch.utils._pytree as pytree
from torch import SymInt, Tensor
from torch._custom_class_base import CustomClassBase
from torch.fx.experimental._backward_state import BackwardState
from torch._functorch._aot_autograd.functional_utils import ViewMetaSequence
import contextlib
from collections.abc import Callable, Iterable
from torch._guards import Source
from torch._inductor.output_code import OutputCode
from torch._inductor.utils import InputType
from torch._ops import OpOverload
from torch._subclasses import FakeTensorMode
from torch.types import IntLikeType
from torch._functorch._aot_autograd.descriptors import AOTInput, AOTOutput
from torch._functorch._aot_autograd.graph_capture_wrappers import JointFnHandle
_P = ParamSpec('_P')
_R = TypeVar('_R')
zip: partial[_builtins_zip[Any]]
ActInputPath: TypeAlias = tuple[int, tuple[str, ...]]
ActInputPaths: TypeAlias = Sequence[ActInputPath]
OutputType = Enum('OutputType', ('non_alias', 'alias_of_input', 'is_input', 'alias_of_intermediate_save_as_output', 'alias_of_intermediate', 'alias_of_intermediate_base_is_user_output', 'unsafe_view_alias', 'custom_function_view'))
@dataclass(frozen=True)
class OutputAliasInfo:
    output_type: OutputType
    raw_type: type
    base_idx: int | None
    dynamic_dims: set[int] | None
    requires_grad: bool
    requires_grad_for_backward: bool
    view_meta_sequence: ViewMetaSequence | None = None
class MutationType(Enum):
    NOT_MUTATED = 1
    MUTATED_IN_GRAPH = 2
    MUTATED_OUT_GRAPH = 3
@dataclass(frozen=True)
class InputAliasInfo:
    is_leaf: bool
    mutates_data: bool
    mutates_metadata: bool
    mutations_hidden_from_autograd: bool
    mutations_under_no_grad_or_inference_mode: bool
    mutation_inductor_storage_resize: bool
    mutates_storage_metadata: bool
    mutation_is_shallow_copy_data: bool
    requires_grad: bool
    keep_input_mutations: bool
    def __post_init__(self) -> None: ...
    @functools.cached_property
    def mutation_type(self) -> MutationType: ...
@dataclass
class MemoryFormatMeta:
    size: Sequence[int] | None = None
    stride: Sequence[int] | None = None
    memory_format: torch.memory_format | None = None
    @staticmethod
    def from_tensor(
        t: torch.Tensor,
        force_use_memory_format: bool = False,
    ) -> MemoryFormatMeta | None: ...
@dataclass
class PlainTensorMeta:
    unwrapped_idx: int
    memory_format: MemoryFormatMeta | None = None
    size_symbol_placeholders: tuple[bool, ...] = ()
    stride_symbol_placeholders: tuple[bool, ...] = ()
    @property
    def arg_count(self) -> int: ...
@dataclass
class OpaqueMeta: ...
@dataclass
class SubclassCreationMeta:
    flat_tensor_start_idx: int
    arg_count: int
    included_subclass_symints: bool
    attrs: dict[str, SubclassCreationMeta | PlainTensorMeta | OpaqueMeta]
    outer_size: Iterable[IntLikeType | None]
    outer_stride: Iterable[IntLikeType | None]
    meta: Any
    original_subclass: torch.Tensor | None
    original_subclass_type: type | None = None
    memory_format: MemoryFormatMeta | None = None
    outer_size_from_attr: str | None = None
    outer_stride_from_attr: str | None = None
    def compute_outer_size_and_stride(
        self,
        all_args: Sequence[torch.Tensor | IntLikeType | CustomClassBase],
        *,
        curr_start_idx: int,
    ) -> tuple[Iterable[IntLikeType | None], Iterable[IntLikeType | None]]: ...
    def creation_fn(
        self,
        all_args: Sequence[torch.Tensor | IntLikeType | CustomClassBase],
        *,
        is_runtime: bool,
    ) -> torch.Tensor: ...
    def make_runtime_safe(self) -> None: ...
    def __post_init__(self) -> None: ...
@dataclass(eq=False)
class ViewAndMutationMeta:
    input_info: list[InputAliasInfo]
    output_info: list[OutputAliasInfo]
    num_intermediate_bases: int
    keep_input_mutations: bool
    traced_tangents: list[Any]
    traced_tangents_descs: list[AOTInput]
    subclass_inp_meta: list[PlainTensorMeta | SubclassCreationMeta]
    subclass_fw_graph_out_meta: list[PlainTensorMeta | SubclassCreationMeta]
    subclass_tangent_meta: list[PlainTensorMeta | SubclassCreationMeta]
    traced_tangent_metas: list[Any] | None = None
    num_symints_saved_for_bw: int | None = None
    num_tensors_saved_with_no_vc_check: int | None = None
    num_opaque_objects_saved_for_bw: int | None = None
    saved_tensor_is_graph_input: list[bool] = field(default_factory=list)
    grad_enabled_mutation: bool | None = None
    deterministic: bool | None = None
    static_input_indices: list[int] = field(default_factory=list)
    act_input_paths: list[ActInputPath] = field(default_factory=list)
    tokens: dict[Any, torch.Tensor] = field(default_factory=dict)
    indices_of_inputs_that_requires_grad_with_mutations_in_bw: list[int] = field(default_factory=list)
    bw_donated_idxs: list[int] | None = None
    num_backward_tokens: int = 0
    num_graphsafe_rng_states: int = 0
    graphsafe_rng_state_index: int | None = None
    graphsafe_rng_device: torch.device | None = None
    mutated_inp_stream_indices: list[int | None] | None = None
    compile_id_str: str | None = None
    tangent_source_stack_traces: list[str | None] | None = None
    def __post_init__(self) -> None: ...
    def make_runtime_safe(self) -> None: ...
    @property
    def tensors_saved_for_backwards_slice(self) -> slice: ...
    @property
    def tensors_saved_for_backwards_with_vc_check_slice(self) -> slice: ...
    @property
    def tensors_saved_for_backwards_no_vc_check_slice(self) -> slice: ...
    @property
    def opaque_objects_saved_for_backwards_slice(self) -> slice: ...
    @property
    def symints_saved_for_backwards_slice(self) -> slice: ...
    def __eq__(self, other: object) -> bool: ...
    mutated_graph_handled_indices = cast(list[int], ...)
    num_mutated_graph_handled_indices = cast(int, ...)
    mutated_graph_handled_indices_seen_by_autograd = cast(list[int], ...)
    num_mutated_graph_handled_indices_seen_by_autograd = cast(int, ...)
    mutated_inp_runtime_indices = cast(list[int], ...)
    num_mutated_inp_runtime_indices = cast(int, ...)
    aliased_out_indices = cast(list[int], ...)
    unsafe_view_out_indices = cast(list[int], ...)
    num_outputs = cast(int, ...)
    num_outputs_non_aliased = cast(int, ...)
    num_outputs_aliased_to_inputs = cast(int, ...)
    num_unsafe_view_outputs = cast(int, ...)
    num_outputs_aliased_to_intermediates = cast(int, ...)
    num_outputs_aliased = cast(int, ...)
    dynamic_outputs = cast(bool, ...)
    dynamic_saved_tensors_idxs = cast(dict[int, set[int]], ...)
    output_types = cast(list[type[Tensor] | type[Any]], ...)
    is_rng_op_functionalized = cast(bool, ...)
    num_outputs_rng_offset = cast(int, ...)
    num_forward_returns = cast(int, ...)
    num_forward = cast(int, ...)
@dataclass(eq=False)
class SubclassMeta:
    fw_metadata: ViewAndMutationMeta
    grad_input_metas: list[PlainTensorMeta | SubclassCreationMeta] | None = None
    def __init__(self) -> None: ...
@dataclass(frozen=True)
class TensorAlias:
    alias: torch.Tensor
@dataclass
class BackwardSignature:
    gradients_to_parameters: dict[str, str]
    gradients_to_user_inputs: dict[str, str]
    loss_output: str
GraphOutputName = NewType('GraphOutputName', str)
GraphInputName = NewType('GraphInputName', str)
FQN = NewType('FQN', str)
@dataclass
class GraphSignature:
    parameters: list[FQN]
    buffers: list[FQN]
    user_inputs: list[GraphInputName]
    user_outputs: list[GraphOutputName]
    inputs_to_parameters: dict[GraphInputName, FQN]
    inputs_to_buffers: dict[GraphInputName, FQN]
    buffers_to_mutate: dict[GraphOutputName, FQN]
    parameters_to_mutate: dict[GraphOutputName, FQN]
    user_inputs_to_mutate: dict[GraphOutputName, GraphInputName]
    in_spec: pytree.TreeSpec
    out_spec: pytree.TreeSpec
    backward_signature: BackwardSignature | None
    input_tokens: list[GraphInputName]
    output_tokens: list[GraphOutputName]
    @classmethod
    def from_tracing_metadata(
        cls,
        *,
        in_spec: pytree.TreeSpec,
        out_spec: pytree.TreeSpec,
        graph_input_names: list[str],
        graph_output_names: list[str],
        view_mutation_metadata: ViewAndMutationMeta,
        named_parameters: list[str],
        named_buffers: list[str],
        num_user_inputs: int,
        num_user_outputs: int,
        trace_joint: bool,
        loss_index: int | None,
        backward_signature: BackwardSignature | None,
    ) -> GraphSignature: ...
@dataclass
class AOTAutogradCacheInfo:
    cache_key: str
    start_time_ns: int
    forward_symints: list[torch.SymInt]
@dataclass
class CacheableAOTConfig:
    num_params_buffers: int
    aot_id: int
    keep_inference_input_mutations: bool
    is_export: bool = False
    no_tangents: bool = False
    dynamic_shapes: bool = False
    aot_autograd_arg_pos_to_source: list[Source] | None = None
    static_input_indices: list[int] | None = None
    enable_log: bool = True
    pre_dispatch: bool = False
    precompile_backend_id: str | None = None
    def __post_init__(self) -> None: ...
@dataclass(frozen=True)
class AOTConfig:
    fw_compiler: Callable[..., Any] | None
    bw_compiler: Callable[..., Any] | None
    partition_fn: Callable[..., Any] | None
    decompositions: dict[OpOverload, Callable[..., Any]] | None
    num_params_buffers: int
    aot_id: int
    keep_inference_input_mutations: bool
    is_export: bool = False
    no_tangents: bool = False
    dynamic_shapes: bool = False
    aot_autograd_arg_pos_to_source: list[Source] | None = None
    static_input_indices: list[int] | None = None
    inference_compiler: Callable[..., Any] | None = None
    enable_log: bool = True
    pre_dispatch: bool = False
    cache_info: AOTAutogradCacheInfo | None = None
    ignore_shape_env: bool = False
    precompile_backend_id: str | None = None
    force_non_lazy_backward_lowering: bool = False
    export_trace_joint: bool = False
    disable_functionalization: bool = False
    _disable_torch_fn_metadata_mode: bool = False
    def to_cacheable(self) -> CacheableAOTConfig: ...
    def __post_init__(self) -> None: ...
SubclassTracingInfo = collections.namedtuple('SubclassTracingInfo', ['plain_tensor_trace_fn', 'plain_tensor_args', 'plain_tensor_args_descs', 'maybe_subclass_meta'])
@dataclass
class AOTState:
    needs_autograd: bool
    flat_args: list[FxValue]
    flat_args_descs: list[AOTInput]
    fw_metadata: ViewAndMutationMeta
    aot_config: AOTConfig
    stack: contextlib.ExitStack
    fake_mode: FakeTensorMode
FxValue = Tensor | int | SymInt | BackwardState | CustomClassBase
class CompilerWrapper:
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
        compiled_fn: Callable[_P, _R],
        aot_config: AOTConfig,
        *,
        runtime_metadata: ViewAndMutationMeta,
    ) -> Callable[_P, _R]: ...
class InductorWrapper:
    def pre_compile(
        self,
        fw_module: torch.fx.GraphModule,
        flat_args: list[Tensor],
        aot_config: AOTConfig,
        *,
        fw_metadata: ViewAndMutationMeta,
    ) -> None: ...
    def post_compile(
        self,
        compiled_fn: Callable[_P, _R],
        aot_config: AOTConfig,
        *,
        runtime_metadata: ViewAndMutationMeta,
    ) -> Callable[_P, _R]: ...
@dataclass
class AOTGraphCapture:
    wrappers: list[CompilerWrapper]
    graph_module: torch.fx.GraphModule
    updated_flat_args: list[Any] | tuple[list[Any], list[Any]]
    updated_flat_args_descs: list[AOTInput] | tuple[list[AOTInput], list[AOTInput]]
    maybe_subclass_meta: Any
FakifiedFlatArgs = NewType('FakifiedFlatArgs', list[Any])
TOutputCode = TypeVar('TOutputCode', bound=OutputCode)
class AOTDispatchCompiler(Protocol):
    def __call__(self, gm: torch.fx.GraphModule, example_inputs: Sequence[InputType]) -> Any: ...
class SerializableAOTDispatchCompiler(AOTDispatchCompiler):
    def __init__(
        self,
        output_code_ty: type[TOutputCode],
        compiler_fn: Callable[[torch.fx.GraphModule, Sequence[InputType]], TOutputCode],
    ) -> None: ...
    def __call__(
        self,
        gm: torch.fx.GraphModule,
        example_inputs: Sequence[InputType],
    ) -> OutputCode: ...
    output_code_ty: type[Any]
    compiler_fn: Callable[[GraphModule, Sequence[InputType]], Any]
class FlatFn(Protocol):
    def __call__(self, *args: FxValue) -> list[FxValue]: ...
class TraceFn(Protocol):
    def __call__(self, *args: FxValue) -> tuple[list[FxValue], list[AOTOutput]]: ...
class PreppedForAutogradTraceFn(Protocol):
    def __call__(
        self,
        *args: FxValue,
    ) -> tuple[tuple[list[FxValue], list[bool]], list[AOTOutput]]: ...
class JointTraceFn(Protocol):
    handle: JointFnHandle
    def __call__(
        self,
        primals: list[FxValue],
        tangents: list[FxValue],
    ) -> tuple[tuple[list[FxValue], list[Tensor | None]], tuple[list[AOTOutput], list[AOTOutput | None]]]: ...
@dataclass
class JointWithDescriptors:
    _aot_state: AOTState
    _aot_graph_capture: AOTGraphCapture
    params_spec: list[str]
    buffers_spec: list[str]
    in_spec: pytree.TreeSpec
    out_spec: pytree.TreeSpec
    @property
    def graph_module(self) -> torch.fx.GraphModule: ...
    @graph_module.setter
    def graph_module(self, value: torch.fx.GraphModule) -> None: ...
    @property
    def fake_mode(self) -> FakeTensorMode: ...
    def cache_hash(self) -> str: ...
