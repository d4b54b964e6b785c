# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
import torch._inductor.ir
import torch._ops
from sympy import Symbol  # type: ignore[attr-defined, import-not-found, import-untyped]
from torch import Tensor
from collections.abc import Mapping
from builtins import function
from itertools import count
from logging import Logger
from torch._C import dtype
from torch._inductor.ir import ComputedBuffer, ExternKernel, IRNode, TemplateBuffer
from torch._ops import OpOverload
import contextlib
import dataclasses
import functools
from collections import defaultdict
from collections.abc import Callable, Sequence
from concurrent.futures import as_completed, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from types import ModuleType
from typing import Any, cast, NamedTuple, Optional
from typing_extensions import Self
from unittest.mock import patch
import sympy  # type: ignore[import-not-found, import-untyped]
import torch
import torch._inductor.async_compile
from torch.utils._ordered_set import OrderedSet
from torch.utils._sympy.functions import CeilDiv
from torch._inductor import ir
from torch._inductor.autotune_process import TensorMeta, TritonBenchmarkRequest
from torch._inductor.codecache import PersistentCache
from torch._inductor.codegen.common import CSEVariable, IndentedBuffer, KernelTemplate, WorkspaceArg
from torch._inductor.codegen.triton import TMACompatibilityChecker, TritonKernel
from torch._inductor.ir import ChoiceCaller as ChoiceCaller, PrimitiveInfoType
from torch._inductor.ops_handler import StoreMode
from torch._inductor.runtime.hints import TritonMeta
from torch._inductor.virtualized import V
log: Logger
VERIFY: dict[str, Any]
PRINT_AUTOTUNE: bool
DEBUG: bool
from torch._inductor.autotune_process import BenchmarkRequest
from torch._inductor.codegen.simd import IterationRangesEntry, IterationRangesRoot
from torch._inductor.codegen.common import CSE
class KernelNamespace: ...
extern_kernels: KernelNamespace
WORKSPACE_ARG_PLACEHOLDER: str
@dataclasses.dataclass
class BenchmarkTensors:
    input_tensors: list[torch.Tensor]
    output_tensor: torch.Tensor | None
    def unpack(self) -> tuple[list[Tensor], Any]: ...
@dataclasses.dataclass
class AutotuneArgs:
    triton: BenchmarkTensors
    extern: BenchmarkTensors
    expected: torch.Tensor | None = None
    def get_benchmark_tensors(self, extern: Any = False) -> BenchmarkTensors: ...
    @classmethod
    def from_choice_args(
        cls,
        example_inputs: list[torch.Tensor],
        example_inputs_extern: list[torch.Tensor],
        out: torch.Tensor,
        out_extern: torch.Tensor,
        expected: torch.Tensor | None = None,
    ) -> Self: ...
    def verify(
        self,
        *,
        allow_subclasses: bool = ...,
        rtol: float | None = ...,
        atol: float | None = ...,
        equal_nan: bool = ...,
        check_device: bool = ...,
        check_dtype: bool = ...,
        check_layout: bool = ...,
        check_stride: bool = ...,
        msg: str | Callable[[str], str] | None = ...,
    ) -> None: ...
class PartialRender:
    HookFn = Callable[[], str]
    def __init__(self, code: str, replacement_hooks: dict[str, HookFn | None]) -> None: ...
    @property
    def code(self) -> str: ...
    def _replace_placeholder(self, hook_key: str, result: str) -> str: ...
    def finalize_hook(self, hook_key: str, strict: bool = True) -> None: ...
    def finalize_remaining(self) -> str: ...
    def finalize_all(self) -> str: ...
    _code: str
    replacement_hooks: dict[str, PartialRender.HookFn | None]
@dataclasses.dataclass()
class SubgraphInfo:
    body: IndentedBuffer
    template_mask: str | None = None
    template_out_shape: str | tuple[str] | None = None
    compute: IndentedBuffer = dataclasses.field(default_factory=IndentedBuffer)
    indexing_code: IndentedBuffer = dataclasses.field(default_factory=IndentedBuffer)
    loads: IndentedBuffer = dataclasses.field(default_factory=IndentedBuffer)
    stores: IndentedBuffer = dataclasses.field(default_factory=IndentedBuffer)
    ops_handler: V.WrapperHandler | None = None  # type: ignore[name-defined]
    cse: Optional[CSE[Any, str]] = None
    range_trees: list[IterationRangesRoot] | None = None
    range_tree_nodes: dict[sympy.Symbol, IterationRangesEntry] | None = None
    numels: dict[str, sympy.Expr] | None = None
    root_var_renames: dict[str, str] = dataclasses.field(default_factory=dict)
    def __post_init__(self) -> None: ...
    def to_dict(self) -> dict[Any, Any]: ...
    only_copy_if_non_none_fields = cast(tuple[str, str, str, str], ...)
class ModificationWrapper(V.WrapperHandler):  # type: ignore[name-defined]
    def __init__(
        self,
        kernel: Any,
        subgraph_number: int,
        fixed_inputs: dict[str, Any],
        mask: str | None,
        input_shapes: dict[str, tuple[str, ...]] | None = None,
        input_dtypes: dict[str, torch.dtype | str] | None = None,
    ) -> None: ...
    def load(self, name: str, index: sympy.Expr) -> Any: ...
    def _index_dtype(self) -> torch.dtype: ...
    def _normalize_input_dtype(self, dtype: torch.dtype | str) -> torch.dtype: ...
    def _fixed_input_dtype(self, name: str) -> torch.dtype: ...
    def indirect_indexing(
        self,
        index_var: str,
        size: Any,
        check: Any,
        wrap_neg: Any = True,
    ) -> Symbol: ...
    def store(
        self,
        name: str,
        index: sympy.Expr,
        value: CSEVariable,
        mode: StoreMode = None,
    ) -> str: ...
    def _add_kernel_input(self, name: str) -> str: ...
    def _process_indexing(self, index: sympy.Expr) -> str: ...
    def _broadcast_index(self, index: sympy.Expr, shape: str) -> str: ...
    name: str
    kernel: Any
    fixed_inputs: dict[str, Any]
    mask: str | None
    input_shapes: dict[str, tuple[str, ...]]
    input_dtypes: dict[str, dtype | str]
RecordedEventsType = list[tuple[str, list[Any], dict[str, Any]]]
class TritonTemplateKernel(TritonKernel):
    def __init__(
        self,
        kernel_name: Any,
        input_nodes: tuple[ir.IRNode, ...],
        output_node: Any,
        defines: Any,
        num_stages: Any,
        num_warps: Any,
        grid_fn: Any,
        meta: Any,
        call_sizes: Any,
        num_consumer_groups: Any = 0,
        num_buffers_warp_spec: Any = 0,
        use_jit: Any = False,
        tma_store: Any = False,
        tma_load_for_template_epilogue: Any = False,
        transpose_discontiguous_tensor_descriptors_override: Any = None,
        prefix_args: Any = 0,
        suffix_args: Any = 0,
        epilogue_fn: Any = ...,
        subgraphs: list[ir.ComputedBuffer] | None = None,
        workspace_arg: WorkspaceArg | None = None,
        prologue_loads_all_inputs: Any = False,
        hint_override: int | None = None,
        triton_meta: TritonMeta | None = None,
        always_freeze_layout: bool = False,
        index_dtype_override: str | None = None,
    ) -> None: ...
    @property
    def index_dtype(self) -> str: ...
    def _gen_tmp_var(self) -> str: ...
    def input_dependent_preserved_state(self) -> str: ...
    def record_input_dependent_tracked_event(self) -> Callable[..., Any]: ...
    def replay_cached_events(self, events: RecordedEventsType) -> None: ...
    @contextlib.contextmanager
    def set_subgraph_body(self, body_name: str) -> Any: ...
    @contextlib.contextmanager
    def create_subgraph_body(self, body_name: str, clear_cse: bool = False) -> Any: ...
    def _make_independent_subgraph(
        self,
        subgraph_name: Any,
        numel: Any,
        *,
        template_mask: str | None = ...,
        template_out_shape: str | tuple[str] | None = ...,
        compute: IndentedBuffer = ...,
        indexing_code: IndentedBuffer = ...,
        loads: IndentedBuffer = ...,
        stores: IndentedBuffer = ...,
        ops_handler: V.WrapperHandler | None = ...,  # type: ignore[name-defined]
        root_var_renames: Mapping[str, str] = ...,
    ) -> None: ...
    def _setup_contiguous_index_state(
        self,
        indices: list[str],
        index_symbols: list[sympy.Symbol],
        lengths: list[sympy.Expr],
        mask: str | None,
        xindex_name: str = 'xindex',
    ) -> sympy.Expr: ...
    def _make_codegen_hook(
        self,
        subgraph_name: str,
        indent_width: int = 0,
    ) -> Callable[[], str]: ...
    def need_numel_args(self) -> bool: ...
    def estimate_kernel_num_bytes(self) -> Any: ...
    def estimate_flops(self) -> int: ...
    def jit_lines(self) -> str: ...
    def gen_argdefs(self) -> str: ...
    def gen_defines(self) -> Any: ...
    def def_kernel(self, *argnames: Any) -> str: ...
    def size(self, name: str | None, index: int) -> Any: ...
    def stride(self, name: Any, index: Any = None) -> Any: ...
    def _get_subgraph(self, subgraph_number: int) -> Any: ...
    def _handle_scatter_graph(self, scatter_graph: Any) -> Any: ...
    def modification(
        self,
        subgraph_number: int,
        output_name: str | None,
        mask: str | None = None,
        input_shapes: dict[str, tuple[str, ...]] | None = None,
        input_dtypes: dict[str, torch.dtype | str] | None = None,
        **fixed_inputs: Any,
    ) -> str: ...
    def load_input(
        self,
        input_name: str,
        output_name: str,
        indices: list[Any] | tuple[Any],
        mask: str | None = None,
        other: float | int | None = 0.0,
        indent_width: int = 4,
        index_shape: tuple[str] | None = None,
    ) -> str: ...
    def _generate_index_from_tma_index(
        self,
        output_name: str,
        offset_name: str,
        tma_index: sympy.Symbol,
        block_size: str,
        dim: int,
        num_dims: int,
        block_name: str | None = None,
    ) -> list[str]: ...
    def _generated_mask_for_tma(self, index_name: str, shape_val: str, output_name: str) -> str: ...
    def store_output(
        self,
        indices: list[Any] | tuple[Any],
        val: str,
        mask: str | None = None,
        indent_width: int = 4,
        val_shape: tuple[str] | None = None,
        block_indexing: bool = False,
    ) -> str: ...
    def _register_hook(
        self,
        hook_name: str,
        hook_fn: PartialRender.HookFn,
        *,
        allow_overwriting: bool = False,
    ) -> str: ...
    def _register_extra_template_env_fns(self, *fns: Callable[..., Any]) -> None: ...
    def render(
        self,
        template: Any,
        kwargs: Any,
        record_input_dependent_tracked_event: Any = False,
    ) -> PartialRender: ...
    def make_load(self, name: Any, indices: Any, mask: Any) -> str: ...
    def indexing(
        self,
        index: sympy.Expr,
        *,
        dense_indexing: Any = False,
        copy_shape: Any = None,
        override_mask: Any = None,
        block_ptr: Any = False,
        tma_compatibility_checker: TMACompatibilityChecker | None = None,
        mask_constant_index: Any = False,
    ) -> Any: ...
    def codegen_range_tree(self) -> Any: ...
    def additional_call_args_and_types(self) -> tuple[Any, Any]: ...
    def call_kernel(
        self,
        name: str,
        node: ir.IRNode | None = None,
        deallocate_ws: bool = True,
    ) -> None: ...
    def _emit_post_kernel_code(self, wrapper: Any, kernel_name: str) -> None: ...
    def kernel_benchmark_extra_args(self) -> list[str]: ...
    def get_stride_and_maybe_freeze_layout(self, node: Any) -> list[int]: ...
    def _compute_fusion_metadata(
        self,
        scheduling: Any,
        epilogue_nodes: Any,
        prologue_nodes: Any,
        buf_name_to_prologue_group: Any,
    ) -> None: ...
    def codegen_template_body(
        self,
        scheduling: Any,
        template_node: Any,
        epilogue_nodes: Any,
        prologue_nodes: Any,
        buf_name_to_prologue_group: Any,
        prologue_preserves_zero_mask_fn: Any,
        render: Any,
    ) -> str: ...
    def codegen_prologues_in_subgraphs(
        self,
        buf_name_to_prologue_group: Any,
        prologue_preserves_zero_mask_fn: Any,
    ) -> None: ...
    def _finalize_partial_render(
        self,
        partial_code: str | PartialRender,
    ) -> str | PartialRender: ...
    input_nodes: tuple[IRNode, ...]
    output_node: Any
    named_input_nodes: dict[Any, Any]
    defines: Any
    use_jit: Any
    tma_store: Any
    tma_load_for_template_epilogue: Any
    num_stages: Any
    num_warps: Any
    num_consumer_groups: Any
    num_buffers_warp_spec: Any
    grid_fn: Any
    meta: Any
    call_sizes: Any
    prefix_args: Any
    suffix_args: Any
    epilogue_fn: Any
    render_hooks: dict[Any, Any]
    triton_meta: TritonMeta | None
    _index_dtype_override: str | None
    subgraphs: list[ComputedBuffer] | None
    workspace_arg: WorkspaceArg | None
    subgraph_bodies: dict[str, SubgraphInfo]
    prologue_supported_inputs: OrderedSet[str]
    prologue_fused_inputs: OrderedSet[str]
    prologue_fused_inputs_preserve_zero: OrderedSet[str]
    body: IndentedBuffer
    compute: IndentedBuffer
    indexing_code: IndentedBuffer
    loads: IndentedBuffer
    stores: IndentedBuffer
    template_mask: str | None
    template_out_shape: str | tuple[str] | None
    ops_handler: Any | None
    root_var_renames: dict[str, str]
    cached_replay_events: RecordedEventsType | None
    frozen_layouts_cnt: int
    prologue_loads_all_inputs: Any
    always_freeze_layout: bool
    extra_template_env_fns: list[Callable[..., Any]]
    tmp_var_ctr: count[int]
    template_indices: list[str]
    template_out: str
    _epilogue_nodes_by_subgraph: defaultdict[int, list[Any]]
    _unfused_epilogues: list[Any]
    _prologue_sources: dict[str, frozenset[str]]
class ExternalTritonTemplateKernel(TritonTemplateKernel):
    def __init__(self, template_buffer: ir.TemplateBuffer) -> None: ...
    def _finalize_partial_render(
        self,
        partial_code: str | PartialRender,
    ) -> str | PartialRender: ...
    def get_unfused_epilogues(self) -> list[Any]: ...
    def _compute_fusion_metadata(
        self,
        scheduling: Any,
        epilogue_nodes: Any,
        prologue_nodes: Any,
        buf_name_to_prologue_group: Any,
    ) -> None: ...
    def _setup_fusion_hooks(self) -> None: ...
    def _find_eligible_epilogues(
        self,
        epilogue_nodes: Any,
        output_param_mapping: Any,
    ) -> list[Any]: ...
    def _setup_epilogue_hook(self, output_buf: Any = None, output_param: Any = None) -> None: ...
    def _setup_prologue_hook(self, input_name: Any, prologue_sources: Any = None) -> None: ...
    def call_kernel(self, name: Any, node: Any = None, deallocate_ws: Any = True) -> None: ...
    def emit_kernel_override(
        self,
        wrapper: Any,
        src_code: Any,
        kernel_name: Any,
        node_schedule: Any,
        kernel_path: Any,
        get_kernel_metadata: Any,
    ) -> bool: ...
    _template_buffer: TemplateBuffer
    _extra_inputs: dict[str, str]
    _prologue_source_buffers: dict[str, str | None]
    _epilogue_idx_by_param: dict[str, int]
    _epilogue_keep_store: OrderedSet[str]
    _extra_store_targets: dict[str, str]
    _prologue_vars: dict[str, dict[str, str]]
    _kernel_imports: list[str]
    _call_preamble: list[str]
    _call_args: list[str]
    _unfused_epilogues: list[Any]
    _scheduling_ref: Any
    _eligible_epilogues: Any
@functools.cache
def _jinja2_env() -> Any: ...
class GenerateAndLoadResult(NamedTuple):
    mod: ModuleType
    extra: str
    input_call_args: tuple[str, ...]
    prologue_supported_inputs: OrderedSet[str]
    kernel_args_sizevars_keys: tuple[sympy.Expr, ...]
    kernel_options: dict[str, Any]
class GeneratedCodeCacheEntry(NamedTuple):
    code: str
    extra: str
    events: list[Any]
def template_subgraph_index_dtype_nodes(
    subgraphs: Sequence[Any] | None,
) -> tuple[ir.IRNode, ...]: ...
class GeneratedCodeCache:
    def __init__(self, *args: Any, **kwargs: Any) -> None: ...
    def cache_clear(self) -> None: ...
    def __repr__(self) -> str: ...
    def make_key(
        self,
        input_nodes: tuple[ir.IRNode, ...],
        num_stages: int,
        num_warps: int,
        call_sizes: Sequence[sympy.core.symbol.Symbol],
        prefix_args: int,
        suffix_args: int,
        epilogue_fn: Callable[..., Any] | None,
        epilogue_fn_hash: str | None,
        tma_store: bool,
        tma_load_for_template_epilogue: bool,
        transpose_discontiguous_tensor_descriptors_override: bool | None,
        subgraphs: list[ir.Buffer] | None,
        workspace_arg: WorkspaceArg | None,
        layout: ir.Layout,
        num_consumer_groups: int,
        num_buffers_warp_spec: int,
        kwargs: dict[str, Any],
        hint_override: int | None = None,
        triton_meta: TritonMeta | None = None,
    ) -> str | None: ...
    def get_entry(self, cache_key: str | None) -> GeneratedCodeCacheEntry | None: ...
    def put_entry(
        self,
        cache_key: str | None,
        code: str,
        extra: str,
        events: list[Any],
    ) -> None: ...
    _cache: dict[str, GeneratedCodeCacheEntry]
class TritonTemplate(KernelTemplate):
    kernel_type: type[Any] = ...
    index_counter: count[int] = ...
    all_templates: dict[str, TritonTemplate] = {}
    def __init__(
        self,
        name: str,
        grid: Any,
        source: str,
        debug: Any = False,
        cache_codegen_enabled_for_template: Any = False,
        prologue_loads_all_inputs: Any = False,
        always_freeze_layout: bool = False,
    ) -> None: ...
    test_cache: bool = ...
    @property
    def uid(self) -> str: ...
    def maybe_append_choice(
        self,
        choices: list[Any],
        **kwargs: Any,
    ) -> NotImplementedError | None: ...
    def generate_and_load(
        self,
        input_nodes: tuple[ir.IRNode, ...],
        num_stages: int,
        num_warps: int,
        call_sizes: Sequence[sympy.core.symbol.Symbol],
        prefix_args: int,
        suffix_args: int,
        epilogue_fn: Callable[..., Any] | None,
        epilogue_fn_hash: str | None,
        subgraphs: list[ir.Buffer] | None,
        workspace_arg: WorkspaceArg | None,
        num_consumer_groups: int,
        num_buffers_warp_spec: int,
        layout: ir.Layout,
        kwargs: dict[str, Any],
        generate_with_caching: Any,
        hint_override: int | None = None,
        tma_store: bool = False,
        tma_load_for_template_epilogue: bool = False,
        transpose_discontiguous_tensor_descriptors_override: bool | None = None,
        triton_meta: TritonMeta | None = None,
    ) -> GenerateAndLoadResult | None: ...
    def generate(
        self,
        input_nodes: tuple[ir.IRNode, ...],
        layout: ir.Layout,
        num_stages: int,
        num_warps: int,
        num_consumer_groups: int = 0,
        num_buffers_warp_spec: int = 0,
        prefix_args: int = 0,
        suffix_args: int = 0,
        epilogue_fn: Callable[..., Any] | None = ...,
        epilogue_fn_hash: str | None = None,
        subgraphs: list[ir.Buffer] | None = None,
        mutated_inputs: list[ir.IRNode] | None = None,
        call_sizes: Sequence[sympy.core.symbol.Symbol] | None = None,
        workspace_arg: WorkspaceArg | None = None,
        generate_with_caching: Any = False,
        hint_override: int | None = None,
        tma_store: bool = False,
        tma_load_for_template_epilogue: bool = False,
        transpose_discontiguous_tensor_descriptors_override: bool | None = None,
        triton_meta: TritonMeta | None = None,
        **kwargs: Any,
    ) -> Any: ...
    grid: Any
    template: Any
    debug: Any
    _cache_codegen_enabled_for_template: Any
    _generated_code_cache: GeneratedCodeCache
    prologue_loads_all_inputs: Any
    always_freeze_layout: bool
class ExternKernelChoice:
    _registry: dict[str, ExternKernelChoice] = {}
    def __init__(
        self,
        kernel: Callable[..., Any],
        cpp_kernel: str | None = None,
        *,
        name: str | None = None,
        has_out_variant: bool = True,
        op_overload: torch._ops.OpOverload | None = None,
        use_fallback_kernel: bool = False,
        kernel_creator: Callable[..., ir.ExternKernel] | None = None,
    ) -> None: ...
    @classmethod
    def lookup(cls, name: str) -> Optional[ExternKernelChoice]: ...
    def to_callable(self) -> Callable[..., Any]: ...
    def call_name(self) -> str: ...
    @functools.cache
    def hash_key(self) -> str: ...
    def bind(
        self,
        input_nodes: Any,
        layout: Any,
        ordered_kwargs_for_cpp_kernel: Any = (),
        **kwargs: Any,
    ) -> ExternKernelCaller: ...
    @property
    def uid(self) -> str: ...
    def choice_or_none(self, **kwargs: Any) -> ChoiceCaller | None: ...
    def maybe_append_choice(
        self,
        choices: list[Any],
        **kwargs: Any,
    ) -> NotImplementedError | None: ...
    name: str
    cpp_kernel_name: str | None
    has_out_variant: bool
    op_overload: OpOverload[..., Any] | None
    use_fallback_kernel: bool
    kernel_creator: Callable[..., ExternKernel] | None
    src_hash: None
    gm: None
    ordered_kwargs_for_cpp_kernel: Any
class TritonTemplateCaller(ir.TritonTemplateCallerBase):
    def __init__(
        self,
        name: Any,
        input_nodes: Any,
        layout: Any,
        make_kernel_render: Any,
        description: Any,
        bmreq: Any,
        log_info: dict[str, PrimitiveInfoType | list[PrimitiveInfoType]] | None = None,
        mutated_inputs: Any = None,
        workspace_arg: WorkspaceArg | None = None,
        allowed_prologue_inps: OrderedSet[str] | None = None,
        hint_override: int | None = None,
    ) -> None: ...
    def benchmark(self, *args: Any, out: Any) -> float: ...
    def precompile(self) -> None: ...
    def __str__(self) -> str: ...
    def call_name(self) -> str: ...
    def hash_key(self) -> Any: ...
    def output_node(self) -> Any: ...
    def info_dict(self) -> dict[str, PrimitiveInfoType | list[PrimitiveInfoType]]: ...
    def get_make_kernel_render(self) -> Any: ...
    def autoheuristic_id(self) -> str: ...
    make_kernel_render: Any
    bmreq: TritonBenchmarkRequest
    log_info: dict[str, Any]
    mutated_inputs: Any
    workspace_arg: WorkspaceArg | None
    allowed_prologue_inps: OrderedSet[str]
    hint_override: int | None
    n_regs: Any | None
class ExternKernelCaller(ChoiceCaller):
    def __init__(
        self,
        choice: ExternKernelChoice,
        input_nodes: Any,
        layout: Any,
        kwargs: Any = None,
        *,
        has_out_variant: Any = True,
    ) -> None: ...
    def __str__(self) -> str: ...
    def benchmark(self, *args: Any, out: Any) -> Any: ...
    def benchmark_collective(self, *args: Any, out: Any) -> None: ...
    def to_callable(self) -> Any: ...
    def hash_key(self) -> Any: ...
    def output_node(self) -> Any: ...
    def info_dict(self) -> dict[str, PrimitiveInfoType | list[PrimitiveInfoType]]: ...
    def autoheuristic_id(self) -> str: ...
    choice: ExternKernelChoice
    kwargs: Any | dict[Any, Any]
    has_out_variant: Any
    bmreq: BenchmarkRequest | None
    input_tensor_meta: list[TensorMeta] | TensorMeta
    output_tensor_meta: list[TensorMeta] | TensorMeta
@functools.cache
def get_mm_log_filename() -> str | None: ...
@functools.cache
def get_flex_attention_log_filename() -> str | None: ...
@functools.cache
def get_conv_log_filename() -> str | None: ...
def append_to_log(filename: Any, data: Any) -> None: ...
class DataProcessorChoiceCallerWrapper:
    def __init__(self, wrapped: Any, preprocessor: Any, postprocessor: Any) -> None: ...
    def __getattr__(self, name: Any) -> Any: ...
    def benchmark(self, *args: Any, out: Any) -> float: ...
    def output_node(self) -> ir.TensorBox: ...
    def __repr__(self) -> str: ...
    _wrapped: Any
    _preprocessor: Any
    _postprocessor: Any
class DataProcessorTemplateWrapper:
    def __init__(
        self,
        wrapped_template_cls: Any,
        preprocessor: Any,
        postprocessor: Any,
        **kwargs: Any,
    ) -> None: ...
    def __getattr__(self, name: Any) -> Any: ...
    def maybe_append_choice(self, choices: Any, **kwargs: Any) -> Any: ...
    def generate(self, **kwargs: Any) -> DataProcessorChoiceCallerWrapper: ...
    def __repr__(self) -> str: ...
    _preprocessor: Any
    _postprocessor: Any
    _wrapped: Any
class ErrorFromChoice(RuntimeError):
    def __init__(self, msg: Any, choice: ChoiceCaller, inputs_str: Any) -> None: ...
    choice: ChoiceCaller
class NoValidChoicesError(RuntimeError): ...
@functools.cache
def get_num_workers() -> int: ...
def create_inputs_key(input_nodes: Any) -> str: ...
def create_precompile_key(name: str, inputs_key: str, choices: list[ChoiceCaller]) -> str: ...
@dataclasses.dataclass(frozen=True, slots=True)
class PrecompileFunction:
    fn: Callable[[], dict[ChoiceCaller, float]]
    precompile_key: str | None = None
    def __call__(self) -> dict[ChoiceCaller, float]: ...
def _benchmark_request_for_choice(choice: ChoiceCaller) -> Any | None: ...
FeedbackFunction = Callable[[dict[ChoiceCaller, float], str, list[Any], list[ChoiceCaller], Callable[[], dict[ChoiceCaller, float]], dict[ChoiceCaller, float]], None]
PreprocessingFunction = Callable[[list[ChoiceCaller]], list[ChoiceCaller]]
def filter_choices_by_name_regex(choices: list[ChoiceCaller]) -> list[ChoiceCaller]: ...
def filter_choices_by_desc_regex(choices: list[ChoiceCaller]) -> list[ChoiceCaller]: ...
def _classify_kernel_operation(name: str, choices: list[ChoiceCaller], input_nodes: Any) -> str: ...
class AlgorithmSelectorCache(PersistentCache):
    FLEX_ATTENTION_TUNABLE_KEYS: tuple[str, ...] = ...
    def __init__(self, *args: Any, **kwargs: Any) -> None: ...
    def _register_default_preprocessing_fns(self) -> None: ...
    def cache_clear(self) -> None: ...
    def pick_deterministic_choice(self, choices: list[ChoiceCaller]) -> ChoiceCaller: ...
    def __call__(
        self,
        name: Any,
        choices: list[ChoiceCaller],
        input_nodes: Any,
        layout: Any,
        input_gen_fns: dict[int, Callable[[ir.Buffer], torch.Tensor]] | None = None,
        precompilation_timeout_seconds: int = ...,
        return_multi_template: Any = False,
        best_config_future: Any = None,
        is_collective: Any = False,
        min_speedup_threshold: float = 1.0,
        benchmark_with_cudagraphs: bool = False,
    ) -> tuple[Any, Any]: ...
    def benchmark(
        self,
        choices: Any,
        input_nodes: Any,
        layout: Any,
        input_gen_fns: Any,
        hint_override: int | None = None,
        is_collective: Any = False,
        precompile_key: str | None = None,
    ) -> Any: ...
    def autotune(
        self,
        name: Any,
        input_nodes: Any,
        layout: Any,
        input_gen_fns: Any,
        choices: Any,
        hint_override: int | None = None,
        is_collective: Any = False,
        precompile_key: str | None = None,
    ) -> Any: ...
    def do_autotuning(
        self,
        name: Any,
        input_nodes: Any,
        layout: Any,
        input_gen_fns: Any,
        inputs_key: Any,
        choices: Any,
        precompile_fn: Any,
        hint_override: int | None = None,
        best_config_future: Any = None,
        is_collective: Any = False,
    ) -> Any: ...
    def create_no_valid_choices(self, name: str, reason: str) -> NoValidChoicesError: ...
    def make_precompile_fn(
        self,
        choices: Any,
        name: str,
        inputs_key: str,
        precompilation_timeout_seconds: int | None = ...,
    ) -> Callable[[], dict[ChoiceCaller, float]]: ...
    @classmethod
    def get_inputs(
        cls,
        choices: Sequence[ChoiceCaller],
        input_nodes: list[ir.IRNode],
        layout: ir.Layout,
        input_gen_fns: dict[int, Callable[[ir.Buffer], torch.Tensor]] | None,
        hint_override: int | None = None,
    ) -> AutotuneArgs: ...
    @staticmethod
    def _is_extern(choice: ChoiceCaller) -> bool: ...
    @classmethod
    def benchmark_choice(cls, choice: ChoiceCaller, autotune_args: AutotuneArgs) -> float: ...
    @classmethod
    def _run_collective_benchmark(
        cls,
        choice: ChoiceCaller,
        inputs: tuple[Any, ...],
        output: torch.Tensor,
        nruns: int,
        process_group: Any,
        timeout: Any,
    ) -> float: ...
    @classmethod
    def benchmark_collective_choice(
        cls,
        choice: ChoiceCaller,
        autotune_args: AutotuneArgs,
    ) -> float: ...
    @classmethod
    def benchmark_choices(
        cls,
        choices: Sequence[ChoiceCaller],
        autotune_args: AutotuneArgs,
        is_collective: bool = False,
    ) -> dict[ChoiceCaller, float]: ...
    @classmethod
    def benchmark_in_current_process(
        cls,
        choices: Sequence[ChoiceCaller],
        input_nodes: list[ir.IRNode],
        layout: ir.Layout,
        input_gen_fns: dict[int, Callable[[ir.Buffer], torch.Tensor]] | None,
        hint_override: int | None = None,
        is_collective: Any = False,
    ) -> dict[ChoiceCaller, float]: ...
    @classmethod
    def benchmark_in_sub_process(
        cls,
        choices: Sequence[ChoiceCaller],
        input_nodes: list[ir.IRNode],
        layout: ir.Layout,
        input_gen_fns: dict[int, Callable[[ir.Buffer], torch.Tensor]] | None,
        hint_override: int | None = None,
    ) -> Any: ...
    @classmethod
    def make_benchmark_fn(
        cls,
        choices: Sequence[ChoiceCaller],
        input_nodes: list[ir.IRNode],
        layout: ir.Layout,
        input_gen_fns: dict[int, Callable[[ir.Buffer], torch.Tensor]] | None,
        hint_override: int | None = None,
        is_collective: Any = False,
    ) -> Any: ...
    @staticmethod
    def prescreen_choices(
        choices: list[ChoiceCaller],
        name: str,
        inputs_key: str,
        prescreen_cache: dict[str, OrderedSet[str]],
    ) -> list[ChoiceCaller]: ...
    @staticmethod
    def prune_choices_postscreen(
        choices: list[ChoiceCaller],
        candidate_timings: dict[ChoiceCaller, float],
        name: str,
        inputs_key: str,
        prescreen_cache: dict[str, OrderedSet[str]],
    ) -> list[ChoiceCaller]: ...
    @staticmethod
    def maybe_log_mm_results(
        name: str,
        input_nodes: list[ir.IRNode],
        timings: dict[ChoiceCaller, float],
    ) -> None: ...
    @staticmethod
    def maybe_log_conv_results(
        name: str,
        input_nodes: list[ir.IRNode],
        timings: dict[ChoiceCaller, float],
    ) -> None: ...
    @staticmethod
    def get_flex_attention_choice_info(
        choice: ChoiceCaller,
        timings: dict[ChoiceCaller, float],
    ) -> dict[str, Any]: ...
    @staticmethod
    def _flex_attention_log_dim(dim: int | torch.SymInt | sympy.Expr) -> int: ...
    @staticmethod
    def _flex_attention_log_shape(size: Sequence[int | torch.SymInt | sympy.Expr]) -> str: ...
    @staticmethod
    def maybe_log_flex_attention_results(
        name: str,
        input_nodes: list[ir.IRNode],
        timings: dict[ChoiceCaller, float],
    ) -> None: ...
    @staticmethod
    def log_results(
        name: str,
        input_nodes: list[ir.IRNode],
        timings: dict[ChoiceCaller, float],
        elapse: float,
        precompile_elapse: float,
        prescreening_elapse: float | None = None,
        hint_override: int | None = None,
        is_collective: bool = False,
    ) -> None: ...
    @staticmethod
    def benchmark_example_value(node: Any, hint_override: int | None = None) -> Any: ...
    @staticmethod
    def generate_example_value(
        size: Any,
        stride: Any,
        device: Any,
        dtype: Any,
        extra_size: Any,
        allocation_size: Any = None,
    ) -> Any: ...
    @staticmethod
    def key_of(node: Any) -> Any: ...
    def add_feedback_saver(self, fn: FeedbackFunction) -> None: ...
    def clear_feedback_savers(self) -> None: ...
    def add_preprocessing_fn(self, fn: PreprocessingFunction) -> None: ...
    def clear_preprocessing_fns(self, clear_defaults: bool = False) -> None: ...
    precompile_cache: dict[str, PrecompileFunction]
    prescreening_cache: dict[str, OrderedSet[str]]
    feedback_saver_fns: list[FeedbackFunction]
    preprocessing_fns: list[PreprocessingFunction]
_ALGORITHM_SELECTOR_CACHE: AlgorithmSelectorCache | None
def get_algorithm_selector_cache() -> AlgorithmSelectorCache: ...
def autotune_select_algorithm(*args: Any, **kwargs: Any) -> Any: ...
def add_feedback_saver(fn: FeedbackFunction) -> None: ...
def clear_feedback_savers() -> None: ...
def add_preprocessing_fn(fn: PreprocessingFunction) -> None: ...
def clear_preprocessing_fns(clear_defaults: bool = False) -> None: ...
def realize_inputs(*args: Any) -> Any: ...
def should_use_layout_constraints(node: Any) -> bool: ...
def get_strides_with_layout_constraints(node: Any) -> Any: ...
class SymbolicGridFn:
    def __init__(self, fn: Callable[..., tuple[Any, Any, Any]]) -> None: ...
    def __call__(self, *args: Any, **kwargs: Any) -> tuple[int, int, int]: ...
    def sympy_call(self, *args: Any, **kwargs: Any) -> Any: ...
    fn: Callable[..., tuple[Any, Any, Any]]
    kwargs_int: dict[str, function]
    kwargs_sym: dict[str, type[CeilDiv]]
def _autotune_metadata(input_nodes: Any) -> dict[Any, Any]: ...
def _log_autotune_choices_stats(event_name: str, timings: dict[ChoiceCaller, float]) -> None: ...
def _log_autotune_exceptions(exceptions: list[tuple[ChoiceCaller, BaseException]]) -> None: ...
