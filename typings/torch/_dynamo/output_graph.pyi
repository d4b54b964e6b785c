# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._C
import torch._C._dynamo
import torch._C._dynamo.guards
import torch._functorch
import torch._functorch.pyfunctorch
import torch._subclasses
import torch.autograd
import torch.autograd.graph
import torch.fx
import torch.overrides
import torch.utils
import torch.utils._pytree
from contextlib import ExitStack
from itertools import count
from logging import Logger
from torch import SymInt
from torch._ops import OpOverload
from torch._subclasses.fake_tensor import FakeTensorMode
from torch.autograd.graph import Node as _torch_autograd_graph_Node
from torch.fx.graph_module import GraphModule
from torch.fx.node import Node
from torch.fx.proxy import Proxy
from traceback import StackSummary
import contextlib
import functools
import traceback
import types
from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from types import CodeType
from typing import Any, Literal, NamedTuple, Optional, TypedDict, Union
from typing_extensions import NotRequired, ParamSpec, TypeVar
import sympy  # type: ignore[import-not-found, import-untyped]
import torch._guards
import torch._logging
import torch.nn
from torch import fx, Tensor
from torch._C._dynamo import guards
from torch._guards import CompileId, Source, TracingContext
from torch.export.dynamic_shapes import _ConstraintTarget
from torch.fx.experimental.symbolic_shapes import ShapeEnv
from torch.fx.node import Target
from torch.utils._ordered_set import OrderedSet
from torch._dynamo.backends.registry import CompiledFn, CompilerFn
from torch._dynamo.bytecode_transformation import Instruction
from torch._dynamo.codegen import PyCodegen
from torch._dynamo.graph_region_tracker import GraphRegionTracker
from torch._dynamo.side_effects import SideEffects
from torch._dynamo.source import (
    AttrSource,
    DictGetItemSource,
    ParamBufferSource,
    SyntheticLocalSource,
)
from torch._dynamo.utils import CleanupHook
from torch._dynamo.variables.builder import GraphArg, TrackedFake
from torch._dynamo.variables.functions import VariableTracker
from torch._dynamo.variables.tensor import UnspecializedPythonVariable
from torch._dynamo.dynamo_profiler import DynamoProfilerState
from torch._dynamo.package import CompilePackage
from torch._dynamo.symbolic_convert import InstructionTranslatorBase
from torch._dynamo.variables.functions import LocalGeneratorObjectVariable
from torch._inductor import _CudagraphAnnotation
log: Logger
graph_tabular_log: Logger
graph_code_log: Logger
graph_sizes_log: Logger
trace_call_log: Logger
RootGuardManager = guards.RootGuardManager
TensorMetadataDim = int | torch.SymInt | None
TensorMetadataSequence = Sequence[TensorMetadataDim]
OutputReturnKind = Literal['graph_out', 'input', 'constant']
class SizesStridesInfo(TypedDict):
    size: TensorMetadataSequence
    stride: TensorMetadataSequence
    values_size: NotRequired[TensorMetadataSequence]
    values_stride: NotRequired[TensorMetadataSequence]
class CodeOptions(TypedDict):
    co_argcount: int
    co_posonlyargcount: int
    co_kwonlyargcount: int
    co_nlocals: int
    co_stacksize: int
    co_flags: int
    co_code: bytes
    co_consts: tuple[object, ...]
    co_names: tuple[str, ...]
    co_varnames: tuple[str, ...]
    co_filename: str
    co_name: str
    co_qualname: NotRequired[str]
    co_firstlineno: int
    co_linetable: bytes
    co_exceptiontable: NotRequired[bytes]
    co_freevars: tuple[str, ...]
    co_cellvars: tuple[str, ...]
class OutputReturnInfo(NamedTuple):
    kind: OutputReturnKind
    value: object
og_module_named_buffers_fn_ptr = torch.nn.Module.named_buffers
og_module_named_parameters_fn_ptr = torch.nn.Module.named_parameters
def _wrap_with_inductor_config(
    compiler_fn: Any,
    config_patches: dict[str, Any],
) -> Callable[..., Any]: ...
@dataclass(frozen=True)
class AliasingInfo:
    has_aliasing: bool
    msg: str
@dataclass(frozen=True)
class MutationInfo:
    has_mutation: bool
    msg: str
    mutated_input_indices: tuple[int, ...] = ()
def collect_reachable_grad_fns(
    tensors_with_sources: list[tuple[torch.Tensor, str | None]],
    stop_at: set[torch.autograd.graph.Node] | None = None,
) -> set[torch.autograd.graph.Node]: ...
@functools.cache
def _step_logger() -> Any: ...
@dataclass
class GraphCompileReason:
    reason: str
    user_stack: list[traceback.FrameSummary]
    graph_break: bool = True
    def __post_init__(self) -> None: ...
def _get_gen_rand_values_fn(random_calls: Any) -> Callable[[], list[Any]]: ...
class FakeRootModule(torch.nn.Module):
    def __init__(self, nn_modules: dict[str, torch.nn.Module]) -> None: ...
    def __repr__(self) -> str: ...
    def add_nn_modules(self, nn_modules: dict[str, torch.nn.Module]) -> None: ...
class WrapperBackend:
    def __init__(self, backend: CompilerFn) -> None: ...
    def __call__(
        self,
        gm: torch.fx.GraphModule,
        example_inputs: list[torch.Tensor],
    ) -> CompiledFn: ...
    backend: CompilerFn
    restore: Callable[[], None]
    gm: GraphModule
    candidate: CompiledFn
Scope = dict[str, object]
@dataclass
class BytecodeTracingTimings:
    get_fake_value_ns: int = 0
    create_proxy_ns: int = 0
    wrap_to_fake_tensor_and_record_ns: int = 0
    variable_builder_call_ns: int = 0
    def report_and_reset(self) -> None: ...
@dataclass
class OutputGraphGuardsState:
    local_scope: Scope
    global_scope: Scope
    torch_function_mode_stack: list[torch.overrides.TorchFunctionMode]
    guard_on_key_order: set[Source]
    input_source_to_sizes_strides: dict[Source, SizesStridesInfo]
    dual_level: int
    functorch_layers: list[torch._functorch.pyfunctorch.FuncTorchInterpreter]
    current_device: torch.device | None
    global_state_guard: torch._C._dynamo.guards.GlobalStateGuard
    _guards: torch._guards.GuardsSet
    _aotautograd_guards: list[torch._guards.GuardEnvExpr]
    export: bool = False
    skip_guards_check: bool = False
    export_constraints: bool = False
    name_of_builtins_dict_key_in_fglobals: str | None = None
    @property
    def shape_env(self) -> ShapeEnv: ...
    @property
    def guards(self) -> torch._guards.GuardsSet: ...
    @property
    def aotautograd_guards(self) -> list[torch._guards.GuardEnvExpr]: ...
    def dump_guards_state(self) -> OutputGraphGuardsState: ...
@dataclass
class StackLocalsMetadata:
    num_stack: int = 0
    locals_names: dict[str, int] = ...
    stack_null_idxes: list[int] = ...
    locals_null_keys: list[str] = ...
    stack_ctx_args: list[tuple[int, tuple[object, ...]]] = ...
    stack_ctx_idxes_orig: list[int] = ...
    locals_ctx_args: list[tuple[str, tuple[object, ...]]] = ...
@dataclass
class ExportMetaData:
    graph_input_idx_to_local_source: dict[int, Source | None] = ...
    output_return_type: dict[int, OutputReturnInfo] = ...
    out_spec: torch.utils._pytree.TreeSpec | torch.utils._pytree.LeafSpec = ...
    module_call_spec: dict[str, dict[str, torch.utils._pytree.TreeSpec | torch.utils._pytree.LeafSpec]] = ...
def _canonical_key(node: fx.Node, canonical_idx: dict[fx.Node, int]) -> object: ...
def _canonicalize_graph(graph: fx.Graph) -> None: ...
def get_builtins_dict(global_scope: Scope) -> dict[str, Any]: ...
class OutputGraphCommon(OutputGraphGuardsState):
    def __init__(
        self,
        output_graph_guards_state: OutputGraphGuardsState,
        import_sources: dict[str, str] | None = None,
        shape_env: ShapeEnv | None = None,
        export_metadata: ExportMetaData | None = None,
        tracked_fakes_id_to_source: dict[int, list[Source]] | None = None,
        output_pycode: list[list[str] | None] | None = None,
    ) -> None: ...
    @property
    def shape_env(self) -> ShapeEnv: ...
    def bypass_package(self, reason: str = '', **kwargs: Any) -> None: ...
    import_sources: dict[str, str]
    _shape_env: ShapeEnv
    export_metadata: ExportMetaData
    tracked_fakes_id_to_source: dict[int, list[Source]]
    output_pycode: list[list[str] | None]
class OutputGraph(OutputGraphCommon):
    side_effects: SideEffects
    def __init__(
        self,
        code_options: CodeOptions,
        compiler_fn: CompilerFn | None,
        root_tx: InstructionTranslatorBase,
        export: bool,
        export_constraints: Sequence[_ConstraintTarget],
        frame_state: Any,
        local_scope: Scope,
        global_scope: Scope,
        f_code: CodeType,
        torch_function_mode_stack: list[torch.overrides.TorchFunctionMode],
        package: Optional[CompilePackage],
        one_graph: bool = False,
    ) -> None: ...
    def track_generator(self, gen: LocalGeneratorObjectVariable) -> None: ...
    def close_local_generators(self, tx: InstructionTranslatorBase) -> None: ...
    def get_replayed_side_effect_source_refs(
        self,
        *,
        populate_export_metadata: bool = False,
    ) -> list[str]: ...
    def get_chained_attr_source(self, base: Source, path: str) -> AttrSource: ...
    def get_chained_param_buffer_source(self, base: Source, path: str) -> ParamBufferSource: ...
    def mark_bytecode_tracing_start(self) -> None: ...
    def mark_bytecode_tracing_stop(self) -> None: ...
    def install_builtins_dict_in_fglobals(self) -> str: ...
    def add_backward_state_hook(
        self,
        hook: VariableTracker,
        prefix: str = 'hook',
    ) -> tuple[str, torch.fx.Proxy]: ...
    def get_backward_state_proxy(self) -> torch.fx.Proxy: ...
    def init_ambient_guards(self) -> None: ...
    def maybe_install_saved_tensors_hooks_subgraphs(self) -> list[str] | None: ...
    def synthetic_graph_input(
        self,
        fn: Callable[..., Any],
        args: tuple[Any, ...],
        ctor_arg_sources: tuple[Source | None, ...] | None = None,
    ) -> VariableTracker: ...
    def add_cleanup_hook(self, fn: Callable[[], Any]) -> None: ...
    def call_cleanup_hooks(self) -> None: ...
    @property
    def root_tracer(self) -> SubgraphTracer: ...
    @property
    def current_tracer(self) -> SubgraphTracer: ...
    def is_root_tracer(self) -> bool: ...
    def check_input_mutation_on_current_stream(self, tx: InstructionTranslatorBase) -> None: ...
    _EVENT_INPUT_MUTATION_FIX: str = ...
    def check_event_record_after_input_mutation(self, stream_index: int) -> None: ...
    @property
    def graph(self) -> torch.fx.Graph: ...
    @graph.setter
    def graph(self, value: torch.fx.Graph) -> None: ...
    @property
    def input_name_to_proxy(self) -> dict[str, fx.Proxy]: ...
    @property
    def real_value_cache(self) -> dict[fx.Node, torch.Tensor]: ...
    @property
    def bound_symbols(self) -> dict[sympy.Symbol, Union[torch.fx.Proxy, LazyProxy]]: ...
    def create_proxy(self, *args: Any, **kwargs: Any) -> torch.fx.Proxy: ...
    def create_node(self, *args: Any, **kwargs: Any) -> torch.fx.Node: ...
    def remove_node(self, *args: Any, **kwargs: Any) -> None: ...
    @contextlib.contextmanager
    def subtracer(
        self,
        source_target: Target | None,
        prior_tracer: Optional[SubgraphTracer],
        description: str | None = None,
    ) -> Generator[SubgraphTracer, None, None]: ...
    @property
    def output(self) -> OutputGraph: ...
    @property
    def fake_mode(self) -> torch._subclasses.FakeTensorMode: ...
    @property
    def shape_env(self) -> ShapeEnv: ...
    @property
    def guards(self) -> torch._guards.GuardsSet: ...
    @property
    def nn_modules(self) -> dict[str, Any]: ...
    @property
    def aotautograd_guards(self) -> list[torch._guards.GuardEnvExpr]: ...
    def save_global_state(
        self,
        out: dict[str, tuple[Callable[..., Any], bool]] | None = None,
    ) -> None: ...
    def push_tx(self, tx: InstructionTranslatorBase) -> None: ...
    def pop_tx(self) -> InstructionTranslatorBase: ...
    @property
    def current_tx(self) -> InstructionTranslatorBase: ...
    def resolve_source_value(self, source: Source) -> Any: ...
    def count_calls(self) -> int: ...
    def is_empty_graph(self) -> bool: ...
    def has_outputs(self) -> bool: ...
    def get_submodule(self, keys: str) -> torch.nn.Module | Any: ...
    def new_var(self, name: str = 'tmp') -> str: ...
    def update_co_names(self, name: str) -> None: ...
    @staticmethod
    def module_key_name(*names: Any) -> str: ...
    def register_static_attr_and_return_proxy(
        self,
        attr_prefix: str,
        attr_value: Any,
    ) -> fx.Proxy: ...
    def register_attr_or_module(
        self,
        target: torch.nn.Module | torch.Tensor | Any,
        *names: Any,
        **options: Any,
    ) -> VariableTracker: ...
    def handle_aliases_for_stolen_lists(
        self,
        tx: InstructionTranslatorBase,
    ) -> tuple[list[Instruction], dict[Source, Source]]: ...
    def _get_stack_values_to_restore(
        self,
        tx: InstructionTranslatorBase,
        stack_pops: int,
    ) -> tuple[list[VariableTracker], StackLocalsMetadata]: ...
    def compile_subgraph(
        self,
        tx: InstructionTranslatorBase,
        reason: GraphCompileReason,
        stack_pops: int = 0,
    ) -> list[StackLocalsMetadata]: ...
    def codegen_cells(self, tx: InstructionTranslatorBase, cg: PyCodegen) -> None: ...
    def codegen_suffix(
        self,
        tx: InstructionTranslatorBase,
        stack_values: list[VariableTracker],
        cg: PyCodegen,
        log_side_effects: bool,
    ) -> None: ...
    def cleanup_graph(self) -> None: ...
    def bypass_package(self, reason: str = '', **kwargs: Any) -> None: ...
    def get_graph_sizes_structured(self) -> dict[str, list[int | str]]: ...
    def get_graph_sizes(self, name: str) -> str: ...
    @contextlib.contextmanager
    def restore_global_state(self) -> Any: ...
    def run_compiler_collective(self) -> None: ...
    def _validate_outputs_safe_for_autograd_nodes(
        self,
        rv: list[VariableTracker],
        tx: InstructionTranslatorBase,
    ) -> None: ...
    def _check_requires_grad_intermediate_outputs(
        self,
        rv: list[VariableTracker],
        tx: InstructionTranslatorBase,
    ) -> None: ...
    def compile_and_call_fx_graph(
        self,
        tx: InstructionTranslatorBase,
        rv: list[VariableTracker],
        root: FakeRootModule,
    ) -> tuple[list[Instruction], list[str] | None]: ...
    @property
    def placeholders(self) -> list[fx.Node]: ...
    @property
    def graphargs(self) -> list[GraphArg]: ...
    def call_user_compiler(
        self,
        gm: fx.GraphModule,
        example_inputs: list[Tensor],
    ) -> CompiledFn: ...
    def _call_user_compiler(
        self,
        gm: fx.GraphModule,
        example_inputs: list[Tensor],
    ) -> CompiledFn: ...
    def dedup_pass(self) -> dict[str, torch.fx.GraphModule]: ...
    def install_subgraph(self, name: str, sub_gm: torch.fx.GraphModule) -> str: ...
    def example_inputs(self) -> list[torch.Tensor]: ...
    def remove_unused_get_attr_nodes(self) -> None: ...
    def remove_unused_graphargs(self) -> None: ...
    def remove_tensorify_specialized_graphargs(self) -> None: ...
    def add_output_instructions(
        self,
        prefix: list[Instruction],
        pycode: list[str] | None = None,
    ) -> None: ...
    def install_resume_function_global(
        self,
        name: str,
        code: types.CodeType,
        f_globals: dict[str, Any],
    ) -> None: ...
    def install_global_unsafe(self, name: str, value: Any) -> None: ...
    def install_global_by_id(self, prefix: str, value: Any) -> str: ...
    def install_global(self, prefix: str, value: Any) -> str: ...
    def cleanup(self) -> None: ...
    def add_graph_finalizer(self, register_finalizer: Callable[[fx.GraphModule], None]) -> None: ...
    def example_value_from_input_node(self, node: torch.fx.Node) -> Any: ...
    def add_fqn_info_for_inlined_modules(
        self,
        inlined_module: torch.nn.Module,
        source: Source,
    ) -> None: ...
    tracers: list[SubgraphTracer]
    input_source_to_var: dict[Source, VariableTracker]
    leaf_var_creation_order: list[VariableTracker]
    frame_state: Any
    cleanup_hooks: list[Callable[[], Any]]
    compile_id: int
    installed_globals: set[str]
    co_fields: dict[str, object]
    cudagraph_annotation: _CudagraphAnnotation | None
    region_tracker: GraphRegionTracker
    _emit_debugger_breakpoint: bool
    _shallow_copy_placeholder_snapshots: dict[Node, Tensor]
    tracked_fakes: list[TrackedFake]
    tracing_context: TracingContext
    traced_code: list[CodeType]
    dynamo_compile_id: CompileId | None
    tracked_fakes_id_to_source: dict[int, list[Source]]
    param_name_to_source: dict[str, Source] | None
    local_generators: list[LocalGeneratorObjectVariable]
    variable_tracker_cache: dict[Source, VariableTracker]
    mro_source_cache: dict[tuple[int, str], DictGetItemSource]
    guarded_mro_absent_keys: set[tuple[int, str]]
    signature_cache: dict[Any, VariableTracker]
    unique_var_id: count[int]
    code_options: CodeOptions
    output_instructions: list[Instruction]
    output_pycode: list[list[str] | None]
    timestamp: int
    _input_mutation_streams: dict[int, StackSummary]
    _last_checked_input_versions: dict[int, int] | None
    register_finalizer_fns: list[Callable[[GraphModule], None]]
    compiler_fn: CompilerFn | None
    root_tx: InstructionTranslatorBase | Any
    profiler_state: DynamoProfilerState | None
    package: CompilePackage | None
    source_to_user_stacks: dict[Source, list[StackSummary]]
    _current_tx: list[InstructionTranslatorBase]
    cleanups: list[CleanupHook]
    should_exit: bool
    unspec_variable_map: dict[str, UnspecializedPythonVariable]
    torch_function_mode_enabled: bool
    torch_function_subclass_inlined: bool
    has_user_defined_allowed_in_graph: bool
    autograd_grad_consumed_grad_fns: set[_torch_autograd_graph_Node]
    non_compliant_ops: set[OpOverload[..., Any]]
    compliant_custom_ops: set[OpOverload[..., Any]]
    dynamo_flat_name_to_original_fqn: dict[str, str]
    random_calls: list[tuple[Callable[..., object], tuple[object, ...], dict[str, object]]]
    random_values_var: Any
    pregraph_bytecode: list[Instruction]
    synthetic_source_ctor_info: dict[SyntheticLocalSource, tuple[Callable[..., Any], tuple[Any, ...], tuple[Source | None, ...] | None]]
    backward_state: dict[str, VariableTracker]
    backward_state_proxy: Proxy | None
    backward_state_var: str | None
    name_of_builtins_dict_key_in_fglobals: str
    compiler_trace_stack: ExitStack[bool | None]
    bytecode_tracing_timings: BytecodeTracingTimings
    saved_tensors_hooks_subgraph_names: list[str] | None
    import_sources: dict[str, str]
    used_inlined_inbuilt_modules_names: OrderedSet[str]
    attr_source_cache: dict[tuple[Source, str], AttrSource]
    _cached_replayed_side_effect_source_refs: tuple[str, ...] | None
    compile_subgraph_reason: GraphCompileReason
    _old_fake_mode: FakeTensorMode
class DynamoTracerOutput:
    error_on_graph_break: bool
    is_tracing_resume_prologue: bool
    output_graph: OutputGraph | None
    output_graph_for_cleanup: OutputGraph | None
    closure: tuple[Any, ...] | None
    f_globals: dict[str, Any]
    def __init__(self, tracer: InstructionTranslatorBase, error: Any | None = None) -> None: ...
    def _cleanup_output_graph(self) -> None: ...
err_epilogue: str
def check_pt2_compliant_op(
    output_graph: OutputGraph,
    kind: str,
    target: Any,
    args: Any,
    kwargs: Any,
) -> None: ...
_compile_id_counter: count[int]
P = ParamSpec('P')
R = TypeVar('R')
class LazyProxy:
    def __init__(
        self,
        tracer: SubgraphTracer,
        fn: Callable[P, R],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None: ...
    def __call__(self) -> Any: ...
    tracer: SubgraphTracer
    fn: Callable[..., Any]
    args: ...  # type: ignore[misc]
    kwargs: ...  # type: ignore[misc]
class SubgraphTracer(fx.Tracer):
    def __init__(
        self,
        output_graph: OutputGraph,
        parent: Optional[SubgraphTracer] = None,
        is_export: bool = False,
        source_target: Target | None = None,
        description: str | None = None,
    ) -> None: ...
    def record_proxyable_vt(self, vt: VariableTracker) -> None: ...
    def _maybe_preserve_original_meta(
        self,
        tx: InstructionTranslatorBase,
        node: fx.Node,
    ) -> None: ...
    def create_proxy(
        self,
        kind: str,
        target: Any,
        args: Any,
        kwargs: Any,
        name: str | None = None,
        type_expr: Any | None = None,
        proxy_factory_fn: Callable[[fx.Node], fx.Proxy] | None = None,
    ) -> fx.Proxy: ...
    def _create_proxy(
        self,
        kind: str,
        target: Any,
        args: Any,
        kwargs: Any,
        name: str | None = None,
        type_expr: Any | None = None,
        proxy_factory_fn: Callable[[fx.Node], fx.Proxy] | None = None,
    ) -> fx.Proxy: ...
    def create_node(
        self,
        kind: str,
        target: Target,
        args: Any = None,
        kwargs: Any = None,
        name: str | None = None,
        type_expr: Any | None = None,
    ) -> fx.Node: ...
    def remove_node(self, node: fx.Node) -> None: ...
    def create_graph_input(
        self,
        name: str,
        type_expr: Any,
        example_value: Any,
        before: bool = False,
        source: Source | None = None,
    ) -> fx.Proxy: ...
    def lift_tracked_freevar_to_input(self, proxy: fx.Proxy) -> LazyProxy | fx.Proxy: ...
    def maybe_lift_tracked_freevar_to_input(self, arg: Any) -> Any: ...
    def track_produced_symints(
        self,
        example_value: Any,
        e_proxy: LazyProxy | torch.fx.Proxy,
    ) -> None: ...
    def _lift_basic_symbols(
        self,
        example_value: torch.SymInt | torch.Tensor,
        src: Source | None,
    ) -> None: ...
    def lookup_unbound_symbols(self, s: torch.SymInt) -> list[sympy.Symbol]: ...
    def has_input_mutation(self) -> MutationInfo: ...
    def has_aliasing(self) -> AliasingInfo: ...
    output_graph: Any
    is_export: bool
    input_name_to_proxy: dict[str, Proxy]
    real_value_cache: dict[Node, Tensor]
    parent: SubgraphTracer | None
    source_target: Target | None
    description: str | None
    lifted_freevars: dict[Proxy, Proxy]
    bound_symbols: dict[sympy.Symbol, torch.fx.Proxy | LazyProxy]
    dynamic_scalar_nodes: dict[int, SymInt]
    prev_inst: Any | None
    unsafe_allow_externally_visible_side_effects: bool
    traced_with_externally_visible_side_effects: bool
    allow_side_effects_in_hop: bool
    side_effect_stack: StackSummary | None
    traced_sources: OrderedSet[Source]
    is_reconstructing_generator: bool
    debug_level: int
    _cur_code: None
    _orig_gm_meta: list[Any] | None
    _orig_gm_lineno_map: dict[int, int | None] | None
    _orig_gm_firstlineno: int | None
    source_fn_stack: list[Any]
    _used_names: OrderedSet[str]
    _input_versions_at_beginning: list[int]
    tracked_proxyable_vt: OrderedSet[VariableTracker]
