# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
import torch._inductor.ir
import torch._inductor.scheduler
from functools import _lru_cache_wrapper
from itertools import count
from logging import Logger
from torch._C import dtype
from typing import Hashable
import contextlib
import dataclasses
import functools
from typing import Any, cast, Generic, NamedTuple
from typing_extensions import TypeVar
import sympy  # type: ignore[import-not-found, import-untyped]
import torch
import torch._logging
from torch._inductor.ir import MultiTemplateBuffer
from torch.fx.immutable_collections import immutable_dict
from torch.utils._ordered_set import OrderedSet
from torch.utils._sympy.symbol import SymT
from torch._inductor import ir, scheduler
from collections.abc import Callable
from torch._inductor.ir import IRNode
from torch._inductor.ops_handler import WrapperHandler
from torch._inductor.scheduler import BaseSchedulerNode, BaseScheduling
from torch._inductor.utils import cache_property_on_self, IndentedBuffer
from torch._inductor.virtualized import OpsWrapper
from torch._inductor.codegen.common import CSEVariable, Kernel
from torch._inductor.codegen.simd_kernel_features import NodeScheduleEntry, SIMDKernelFeatures
_MAX_INLINE_PRECOMPUTABLE_SIZE_EXPR_OPS: int
from collections.abc import Iterable, Iterator, Sequence
from torch._inductor.codegen.triton import TritonKernel
from torch._inductor.tiling_utils import CoalesceVarAnalysis
log: Logger
perf_hint_log: Logger
schedule_log: Logger
fusion_log: Logger
pexpr: Callable[..., str]
all_prefixes: OrderedSet[str]
def get_max_tiles(default: int = 2) -> int: ...
@dataclasses.dataclass
class IterationRanges:
    def __init__(
        self,
        name: str,
        var_list: list[sympy.Symbol],
        var_ranges: dict[sympy.Symbol, sympy.Expr],
        numel: sympy.Expr,
        prefix: str,
        *,
        kernel: SIMDKernel,
        divisor: Any = ...,
        length: Any = ...,
        root: IterationRangesRoot,
    ) -> None: ...
    @property
    @cache_property_on_self
    def is_reduction(self) -> bool: ...
    def symbol(self) -> sympy.Symbol: ...
    @property
    @cache_property_on_self
    def symt(self) -> SymT: ...
    name = cast(str, ...)
    var_list = cast(list[sympy.Symbol], ...)
    var_ranges = cast(dict[sympy.Symbol, sympy.Expr], ...)
    numel = cast(sympy.Expr, ...)
    prefix = cast(str, ...)
    divisor = cast(Any, ...)
    length = cast(Any, ...)
    kernel = cast(SIMDKernel[CSEVariable], ...)
    root = cast(IterationRangesRoot, ...)
class IterationRangesRoot(IterationRanges):
    def __init__(
        self,
        name: str,
        numel: sympy.Expr,
        prefix: str,
        index: int,
        kernel: SIMDKernel,
        pid_cache: dict[str, str] | None = None,
        *,
        is_loop: bool,
        tensor_dim: int | None,
        grid_dim: int | None,
        has_zdim: bool,
    ) -> None: ...
    def __repr__(self) -> str: ...
    def block_size(self) -> sympy.Expr: ...
    def block_size_str(self) -> str: ...
    def block_offset(self) -> sympy.Expr: ...
    def mask_name(self) -> str: ...
    def owns_mask(self, mask_var: str) -> bool: ...
    def mask_shape(self, tensor_ndim: int) -> tuple[str, ...]: ...
    def supports_constant_mask(self) -> bool: ...
    def has_custom_codegen_header(self) -> bool: ...
    def named_constants(self) -> tuple[tuple[sympy.Symbol, sympy.Expr, bool], ...]: ...
    def cache_clear(self) -> None: ...
    def index_sym(self) -> sympy.Symbol: ...
    def lookup(self, divisor: sympy.Expr, length: sympy.Expr) -> IterationRangesEntry: ...
    def full_range(self) -> IterationRangesEntry: ...
    def construct_entries(self, lengths: list[sympy.Expr]) -> list[IterationRangesEntry]: ...
    def construct(self, lengths: list[sympy.Expr]) -> list[sympy.Symbol]: ...
    def vars_and_sizes(self, index: sympy.Expr) -> tuple[list[sympy.Symbol], list[sympy.Expr]]: ...
    index: int
    nodes: dict[sympy.Expr, IterationRangesEntry]
    pid_cache: dict[str, str]
    is_loop: bool
    tensor_dim: int | None
    grid_dim: int | None
    has_zdim: bool
class IterationRangesEntry(IterationRanges):
    def __init__(
        self,
        name: str,
        divisor: sympy.Expr,
        length: sympy.Expr,
        expr: sympy.Expr,
        parent: IterationRanges,
    ) -> None: ...
    def __repr__(self) -> str: ...
    def set_name(self, name: str) -> None: ...
    def cache_clear(self) -> None: ...
    def _codegen(self) -> str: ...
    def precomputed_args(self) -> list[sympy.Expr]: ...
    def __hash__(self) -> int: ...
    def __eq__(self, other: object) -> bool: ...
    parent: IterationRanges
    codegen: _lru_cache_wrapper[str, Hashable] | Any
    expr: sympy.Expr
class DerivedIterationRangesRoot(IterationRangesRoot):
    def __init__(
        self,
        parent: IterationRangesRoot,
        *,
        numel: sympy.Expr,
        block_size: sympy.Expr,
        block_offset: sympy.Expr,
        name_suffix: str = 'reduced',
        named_constants: tuple[tuple[sympy.Symbol, sympy.Expr, bool], ...] = (),
    ) -> None: ...
    def block_size(self) -> sympy.Expr: ...
    def block_offset(self) -> sympy.Expr: ...
    def index_sym(self) -> sympy.Symbol: ...
    def mask_name(self) -> str: ...
    def supports_constant_mask(self) -> bool: ...
    def named_constants(self) -> tuple[tuple[sympy.Symbol, sympy.Expr, bool], ...]: ...
    def has_custom_codegen_header(self) -> bool: ...
    _block_size: sympy.Expr
    _block_offset: sympy.Expr
    _named_constants: tuple[tuple[sympy.Symbol, sympy.Expr, bool], ...]
def constant_repr(value: int | float) -> str: ...
CSEVariableType = TypeVar('CSEVariableType', bound=CSEVariable, default=CSEVariable)
@dataclasses.dataclass
class PartialAccumulate:
    buffer_name: str
    reduction_type: str
    value: Any
class NodeInfo(NamedTuple):
    node_schedule: list[Any]
    tiling: dict[Any, Any]
    tiling_scores: dict[Any, Any] | None
    numel: Any
    rnumel: Any
    features: SIMDKernelFeatures
    is_persistent_reduction: bool
class SIMDKernel(Kernel[CSEVariableType], Generic[CSEVariableType]):
    sexpr: Callable[[sympy.Expr], str] = ...
    kexpr: Callable[[sympy.Expr], str]
    allow_block_ptr: bool = False
    kernel_name: str
    def __init__(
        self,
        tiling: dict[str, sympy.Expr],
        features: SIMDKernelFeatures,
        pid_cache: dict[str, str] | None = None,
        override_persistent_reduction: bool | None = None,
        override_cooperative_reduction: bool | None = None,
        tiling_scores: dict[str, sympy.Expr] | None = None,
        mix_order_reduction: bool = False,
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
    def get_unfused_epilogues(self) -> list[Any]: ...
    def _get_store_output_subgraph_name(self, i: int) -> str: ...
    def get_store_output_count(self) -> Any: ...
    @property
    @cache_property_on_self
    def num_reduction_dims(self) -> int: ...
    def dtype_to_str(self, dtype: torch.dtype) -> str: ...
    def get_index_dtype_as_torch_dtype(self) -> torch.dtype: ...
    @property
    def index_dtype(self) -> str: ...
    def want_no_x_dim(self) -> bool: ...
    def construct_range_trees(
        self,
        pid_cache: dict[str, str] | None,
        inside_reduction: bool,
        is_reduction: bool,
        numels: dict[str, sympy.Expr],
        no_x_dim: bool,
    ) -> list[IterationRangesRoot]: ...
    def initialize_range_tree(self, pid_cache: dict[str, str]) -> None: ...
    def finalize_indexing(self, indices: Sequence[sympy.Expr]) -> None: ...
    def store_reduction(self, name: str, index: sympy.Expr, value: CSEVariable) -> None: ...
    def should_use_cooperative_reduction(self) -> bool: ...
    def should_use_persistent_reduction(self) -> bool: ...
    def var_ranges(self) -> dict[sympy.Symbol, sympy.Expr]: ...
    def combine_modular_indexing_pairs(self, index: sympy.Expr) -> sympy.Expr: ...
    def combine_contiguous_dims(
        self,
        index: sympy.Expr,
        tree: IterationRangesRoot,
    ) -> sympy.Expr: ...
    def _combine_contiguous_dims(
        self,
        index: sympy.Expr,
        tree: IterationRangesRoot,
    ) -> sympy.Expr: ...
    def disable_reduction(self) -> contextlib.AbstractContextManager[None]: ...
    def set_ranges(self, *lengths: sympy.Expr) -> list[sympy.Symbol]: ...
    @staticmethod
    def _split_iteration_ranges(
        groups: Iterable[sympy.Expr],
        lengths: Sequence[Sequence[sympy.Expr]],
    ) -> tuple[list[list[sympy.Expr]], list[list[Callable[[list[sympy.Expr]], sympy.Expr]]]]: ...
    @classmethod
    def prepare_split_iteration_lengths(
        cls,
        groups: Iterable[sympy.Expr],
        lengths: Sequence[Sequence[sympy.Expr]],
        reduction_numel: sympy.Expr = ...,
    ) -> Sequence[Sequence[sympy.Expr]]: ...
    @classmethod
    def is_compatible(
        cls,
        groups: Iterable[sympy.Expr],
        lengths: Sequence[Sequence[sympy.Expr]],
        reduction_numel: sympy.Expr = ...,
    ) -> bool: ...
    def split_and_set_ranges(
        self,
        lengths: Sequence[Sequence[sympy.Expr]],
    ) -> list[list[sympy.Expr]]: ...
    @classmethod
    def map_kernel_groups_to_node_sizes(
        cls,
        groups: Sequence[sympy.Expr],
        lengths: Sequence[Sequence[sympy.Expr]],
        set_ranges: Any,
    ) -> list[list[sympy.Expr]]: ...
    def is_indirect_indexing(self, index: sympy.Expr) -> bool: ...
    def is_broadcasted(self, index: sympy.Expr) -> bool: ...
    def index_to_str(self, index: sympy.Expr) -> str: ...
    @staticmethod
    def _should_precompute_size_expr(index: sympy.Expr) -> bool: ...
    def prepare_indexing(self, index: sympy.Expr) -> sympy.Expr: ...
    def active_range_trees(self) -> list[IterationRangesRoot]: ...
    @contextlib.contextmanager
    def use_range_trees(self, range_trees: Sequence[IterationRangesRoot]) -> Iterator[None]: ...
    def codegen_indexing(self, expr: sympy.Expr) -> sympy.Expr: ...
    def codegen_nan_check(self) -> None: ...
    def iteration_ranges_codegen_header(
        self,
        entry: IterationRangesRoot,
        code: IndentedBuffer,
    ) -> None: ...
    def deallocate_workspaces(self) -> None: ...
    def call_kernel(
        self,
        name: str,
        node: IRNode | None = None,
        deallocate_ws: bool = True,
    ) -> None: ...
    @contextlib.contextmanager
    def mask_loads(self, mask: str | OpsWrapper, value: int | float) -> Iterator[str]: ...
    def get_strides_of_load(self, index: sympy.Expr) -> dict[sympy.Symbol, sympy.Expr]: ...
    @staticmethod
    def _map_tuple_or_scalar(fn: Any, value: Any) -> Any: ...
    def estimate_flops(self) -> int | None: ...
    def estimate_kernel_num_bytes(self) -> Any: ...
    def warn_mix_layout(self, kernel_name: Any) -> None: ...
    def welford_reduce_fallback(self, dtype: Any, value: Any) -> Any: ...
    def prepare_softmax_twopass_fallback(self, dtype: Any, value: Any) -> Any: ...
    def codegen_kernel(self) -> Any: ...
    def codegen_body(self) -> Any: ...
    def codegen_iteration_ranges_entry(self, entry: IterationRangesEntry) -> Any: ...
    features: SIMDKernelFeatures
    mutations: OrderedSet[str]
    body: IndentedBuffer
    indexing_code: IndentedBuffer
    numels: dict[str, Any]
    range_trees: list[IterationRangesRoot]
    range_tree_nodes: dict[sympy.Symbol, IterationRangesEntry]
    iter_vars_count: count[int]
    inside_reduction: bool
    cooperative_reduction: bool
    tiling_scores: dict[str, sympy.Expr] | None
    tiling: dict[str, sympy.Expr]
    persistent_reduction: bool
    mix_order_reduction: bool
    no_x_dim: bool
    code_hash: str | None
    store_output_ctr: count[int]
    is_native_matmul: bool
    simplify_indexing: _lru_cache_wrapper[Any, Hashable]
    rsplit_size: int
    min_xblock: int | None
    min_rblock: int | None
    saved_partial_accumulate: list[PartialAccumulate]
    _index_dtype: dtype
@dataclasses.dataclass(frozen=True)
class _IterationSpace:
    groups: Sequence[sympy.Expr]
    values: Sequence[sympy.Expr]
@dataclasses.dataclass
class _DerivedIterationFamily:
    range_trees: tuple[IterationRangesRoot, ...]
    index_subs: dict[sympy.Symbol, sympy.Expr] = dataclasses.field(default_factory=dict)
    _headers_emitted: bool = False
    def remap_index(self, index: sympy.Expr) -> sympy.Expr: ...
    def is_active_on(self, kernel: SIMDKernel[Any]) -> bool: ...
    @contextlib.contextmanager
    def ensure_active(self, kernel: SIMDKernel[Any]) -> Any: ...
    def ensure_headers(self, kernel: SIMDKernel[Any]) -> None: ...
    @contextlib.contextmanager
    def activate(self, kernel: SIMDKernel[Any]) -> Iterator[None]: ...
@dataclasses.dataclass(frozen=True)
class _GroupedReductionVars:
    iter_remapped: list[sympy.Expr]
    reduce_remapped: list[sympy.Expr]
    passthrough_iter_var: sympy.Symbol
    group_index_var: sympy.Symbol | None
    group_index_expr: sympy.Expr
    local_reduction_var: sympy.Expr
@dataclasses.dataclass(frozen=True)
class _GroupedReductionLayout:
    x_tree: IterationRangesRoot
    r_tree: IterationRangesRoot
    local_reduction_size: sympy.Integer
    local_reduction_in_r: bool
    @classmethod
    def from_kernel(
        cls,
        kernel: SIMDKernel[Any],
        local_reduction_size: sympy.Integer,
        local_reduction_in_r: bool,
    ) -> _GroupedReductionLayout: ...
    @property
    def group_tree(self) -> IterationRangesRoot: ...
    @property
    def passthrough_tree(self) -> IterationRangesRoot: ...
    @property
    def parent_axis(self) -> int: ...
    @property
    def group_prefix(self) -> str: ...
    @property
    def local_reduction_size_sym(self) -> sympy.Symbol: ...
    @property
    def reduced_block_sym(self) -> sympy.Symbol: ...
    @property
    def parent_block(self) -> str: ...
    @property
    def passthrough_block(self) -> str: ...
    @property
    def num_groups(self) -> sympy.Expr: ...
    @property
    def num_groups_str(self) -> str: ...
    @property
    def local_reduction_size_dim(self) -> str: ...
    @property
    def reshape_shape(self) -> tuple[str, str, str]: ...
    @property
    def reduce_axis(self) -> int: ...
    @property
    def output_shape(self) -> tuple[str, str]: ...
    def construct_group_reduction_vars(self, body: Any) -> _GroupedReductionVars: ...
    def make_reduced_output_family(
        self,
        group_reduction_vars: _GroupedReductionVars,
    ) -> _DerivedIterationFamily: ...
    def make_parent_full_family(self) -> _DerivedIterationFamily: ...
    def parent_full_iteration_values(
        self,
        group_reduction_vars: _GroupedReductionVars,
    ) -> _IterationSpace: ...
    def maybe_broadcast_value_to_parent_resolution(
        self,
        kernel: TritonKernel,
        value: CSEVariable,
    ) -> CSEVariable: ...
    def ensure_parent_tile_resolution(
        self,
        kernel: TritonKernel,
        value: CSEVariable,
    ) -> CSEVariable: ...
    def _broadcast_value_to_parent_resolution(
        self,
        kernel: TritonKernel,
        value: CSEVariable,
        *,
        materialize_singleton: bool,
    ) -> CSEVariable: ...
@dataclasses.dataclass(frozen=True)
class _ParentFullLoadTransform:
    kernel: TritonKernel
    layout: _GroupedReductionLayout
    def apply(self, value: CSEVariable) -> CSEVariable: ...
class _GroupedReductionOpsHandler(WrapperHandler):
    def __init__(
        self,
        inner: Any,
        kernel: TritonKernel,
        *,
        layout: _GroupedReductionLayout,
        family: _DerivedIterationFamily,
        load_transform: _ParentFullLoadTransform | None = None,
    ) -> None: ...
    def load(self, name: str, index: sympy.Expr) -> CSEVariable: ...
    def reduction(
        self,
        dtype: torch.dtype,
        src_dtype: torch.dtype,
        reduction_type: str,
        value: CSEVariable,
    ) -> CSEVariable: ...
    def store_reduction(self, name: str, index: sympy.Expr, value: CSEVariable) -> None: ...
    _kernel: TritonKernel
    _layout: _GroupedReductionLayout
    _family: _DerivedIterationFamily
    _load_transform: _ParentFullLoadTransform | None
class _PointwiseRemapHandler(WrapperHandler):
    def __init__(
        self,
        inner: Any,
        kernel: SIMDKernel,
        *,
        family: _DerivedIterationFamily,
        load_transform: _ParentFullLoadTransform | None = None,
    ) -> None: ...
    def load(self, name: str, index: sympy.Expr) -> CSEVariable: ...
    def store(self, name: str, index: sympy.Expr, value: CSEVariable, mode: Any = None) -> None: ...
    _kernel: SIMDKernel[CSEVariable]
    _family: _DerivedIterationFamily
    _load_transform: _ParentFullLoadTransform | None
class SIMDScheduling(BaseScheduling):
    kernel_type: type[Any] = ...
    def group_fn(self, sizes: Any) -> Any: ...
    def can_fuse(self, node1: Any, node2: Any) -> Any: ...
    can_fuse_vertical = can_fuse
    can_fuse_horizontal = can_fuse
    def generate_node_schedule(self, nodes: Any, numel: Any, rnumel: Any) -> Any: ...
    def codegen_mix_order_reduction(self, node: Any) -> None: ...
    def _split_mix_order_reduction_epilogue(self, node: Any) -> tuple[list[Any], list[Any]]: ...
    def _generate_kernel_code_for_mix_order_reduction(
        self,
        kernel_features: Any,
        split_size: Any,
        for_benchmark: Any,
    ) -> tuple[Any, Any, Any]: ...
    def benchmark_codegened_module(
        self,
        mod: Any,
        n_spills_threshold: Any = 8,
        node_names: OrderedSet[str] | None = None,
        skip_perf_cache: bool = False,
    ) -> tuple[float, str]: ...
    def _codegen_mix_order_reduction(self, node1: Any, node2: Any) -> None: ...
    def codegen_nested_reduction(self, node: Any) -> None: ...
    def _finalize_nested_reduction_kernel(
        self,
        kernel: Any,
        combined_schedule: Any,
        node: Any,
        config_patch_schedule: Any = None,
    ) -> None: ...
    def _codegen_nested_grouped_schedule(
        self,
        kernel: Any,
        grouped_schedule: Any,
        grouped_reduction: scheduler.SchedulerNode,
        layout: _GroupedReductionLayout,
        iter_remapped: Any,
        reduce_remapped: Any,
        local_reduction_source: _IterationSpace,
        parent_full_source: _IterationSpace,
        pointwise_domain_by_node: dict[BaseSchedulerNode, scheduler.NestedReduction.PointwiseDomain],
        reduced_output_family: Any,
        parent_full_family: Any,
    ) -> None: ...
    def _select_full_resolution_pointwise_source(
        self,
        sn: scheduler.SchedulerNode,
        parent_full_source: _IterationSpace,
        local_reduction_source: _IterationSpace,
    ) -> _IterationSpace: ...
    @staticmethod
    def _ranges_exactly_match_groups(
        groups: Sequence[sympy.Expr],
        ranges: Sequence[Sequence[sympy.Expr]],
    ) -> bool: ...
    def _codegen_grouped_reduction(
        self,
        kernel: Any,
        grouped_reduction: scheduler.SchedulerNode,
        layout: _GroupedReductionLayout,
        iter_remapped: Any,
        reduce_remapped: Any,
        reduced_output_family: Any,
    ) -> None: ...
    @classmethod
    def _map_iteration_values_to_node_sizes(
        cls,
        source: _IterationSpace,
        lengths: Sequence[Sequence[sympy.Expr]],
    ) -> list[list[sympy.Expr]]: ...
    def _local_reduction_iteration_values(
        self,
        body: Any,
        iter_remapped: Any,
        reduce_remapped: Any,
    ) -> _IterationSpace: ...
    def _codegen_remapped_pointwise(
        self,
        kernel: Any,
        pointwise_nodes: Any,
        family: _DerivedIterationFamily,
        source: _IterationSpace,
        *,
        load_transform: _ParentFullLoadTransform | None = None,
    ) -> None: ...
    def _codegen_nodes(
        self,
        nodes: Sequence[scheduler.SchedulerNode],
        coalesce_analysis: CoalesceVarAnalysis | None = None,
    ) -> Any: ...
    def codegen_node(self, node: scheduler.FusedSchedulerNode | scheduler.SchedulerNode) -> Any: ...
    @staticmethod
    def can_use_32bit_indexing(
        numel: sympy.Expr,
        buffers: Iterable[ir.Buffer | ir.TensorBox | ir.TorchBindObject | ir.IRNode],
    ) -> bool: ...
    def process_kernel(
        self,
        kernel: Any,
        node_schedule: list[NodeScheduleEntry],
        only_gen_src_code: bool = False,
    ) -> None: ...
    def _collect_config_patches(self, node_schedule: list[Any]) -> dict[str, Any]: ...
    def codegen_node_schedule(self, kernel_features: SIMDKernelFeatures) -> None: ...
    def _launch_kernel_and_cleanup(
        self,
        kernel: Any,
        base_scheduler_nodes: list[BaseSchedulerNode],
        *,
        free_buffers: bool = True,
    ) -> None: ...
    def create_kernel_choices(
        self,
        kernel_features: SIMDKernelFeatures,
        kernel_args: Any,
        kernel_kwargs: Any,
    ) -> list[SIMDKernel]: ...
    def codegen_node_schedule_with_kernel(self, node_schedule: Any, kernel: Any) -> None: ...
    def _codegen_single_template(
        self,
        kernel: Any,
        render: Any,
        template_node: Any,
        epilogue_nodes: Any,
        prologue_nodes: Any,
        *,
        only_gen_src_code: Any = False,
    ) -> Any: ...
    def _get_multikernel_shapes(self, node: MultiTemplateBuffer) -> tuple[tuple[int, ...], ...]: ...
    def _kernel_has_dynamic_shapes(self, node: MultiTemplateBuffer) -> bool: ...
    def _make_shape_cache_key(
        self,
        node: MultiTemplateBuffer,
        hint: int,
    ) -> tuple[tuple[int, ...], ...]: ...
    def codegen_template(
        self,
        template_node: Any,
        epilogue_nodes: Any,
        prologue_nodes: Any,
        *,
        only_gen_src_code: Any = False,
        hint_override: int | None = None,
    ) -> str | None: ...
    def codegen_sync(self) -> None: ...
    def _codegen_standalone_kernel(
        self,
        node_info: NodeInfo,
        only_gen_src_code: bool,
    ) -> tuple[str, TritonKernel]: ...
    def _probe_subkernel_heuristic(self, node_info: NodeInfo) -> tuple[list[Any], Any]: ...
    @staticmethod
    def _stitch_combo_block_config(chosen_configs: list[Any]) -> dict[str, int]: ...
    @staticmethod
    def _stitch_no_bench_combo_config(
        chosen_configs: list[Any],
        chosen_nodes: list[Any],
    ) -> Any: ...
    def _autotune_subkernels_compile_time(
        self,
        group: list[Any],
        node_schedule_map: dict[Any, NodeInfo],
    ) -> list[Any | None]: ...
    def _build_combo_kernel(
        self,
        fusion_pns: list[Any],
        node_schedule_map: dict[Any, NodeInfo],
        enable_autotune: bool,
        mixed_sizes: bool,
        per_subkernel_blocks: bool,
        only_gen_src_code: bool,
    ) -> Any: ...
    @staticmethod
    def _combo_launch_candidates(winners: list[Any]) -> list[Any]: ...
    def generate_combo_kernel_code(
        self,
        subkernel_nodes: list[BaseSchedulerNode],
        custom_part_algorithm: bool,
        enable_autotune: bool,
        mixed_sizes: bool,
        only_gen_src_code: bool = False,
        per_subkernel_blocks: bool = False,
    ) -> list[tuple[str | None, Any, Any]]: ...
    def codegen_combo_kernel(self, combo_kernel_node: Any) -> None: ...
    @classmethod
    @functools.lru_cache(32)
    def candidate_tilings(
        cls,
        node: Any,
        numel: Any,
        reduction_numel: Any,
    ) -> list[CandidateTiling]: ...
    @classmethod
    def create_tiling(
        cls,
        pw_tiling: Sequence[sympy.Expr],
        reduction_tiling: Sequence[sympy.Expr],
    ) -> immutable_dict[str, sympy.Expr]: ...
    @classmethod
    def create_partial_tiling(
        cls,
        tiling: Sequence[sympy.Expr],
        is_pointwise: bool,
    ) -> immutable_dict[str, sympy.Expr]: ...
    @classmethod
    def complete_partial_tiling(
        cls,
        tiling: dict[str, sympy.Expr],
        numel: sympy.Expr,
        reduction_numel: sympy.Expr,
    ) -> immutable_dict[str, sympy.Expr]: ...
    @classmethod
    def get_nd_tilings(
        cls,
        node_schedule: Any,
        pointwise_numel: Any,
        reduction_numel: Any,
    ) -> list[immutable_dict[str, sympy.Expr]]: ...
    @classmethod
    def compute_tiling_strategy(
        cls,
        node_schedule: list[NodeScheduleEntry],
        pointwise_numel: sympy.Expr,
        reduction_numel: sympy.Expr,
        coalesce_analysis: CoalesceVarAnalysis,
    ) -> _TilingSelection: ...
    @classmethod
    def tiling_is_compatible(
        cls,
        node_schedule: list[NodeScheduleEntry],
        numel: sympy.Expr,
        reduction_numel: sympy.Expr,
        tiling: dict[str, sympy.Expr],
    ) -> bool: ...
    @classmethod
    def get_first_compatible_tiling(
        cls,
        node_schedule: list[NodeScheduleEntry],
        numel: sympy.Expr,
        reduction_numel: sympy.Expr,
        ranked_tilings: list[dict[str, sympy.Expr]],
    ) -> Any: ...
    @classmethod
    def select_tiling(
        cls,
        node_schedule: Any,
        numel: Any,
        reduction_numel: Any = ...,
        coalesce_analysis: CoalesceVarAnalysis | None = None,
    ) -> dict[str, sympy.Expr]: ...
    @classmethod
    def get_tiling_and_scores(
        cls,
        node_schedule: Any,
        numel: Any,
        reduction_numel: Any = ...,
        coalesce_analysis: CoalesceVarAnalysis | None = None,
    ) -> tuple[dict[str, sympy.Expr], dict[str, sympy.Expr] | None]: ...
    @classmethod
    def select_tiling_with_memory(
        cls,
        node_schedule: Any,
        numel: Any,
        reduction_numel: Any = ...,
        coalesce_analysis: CoalesceVarAnalysis | None = None,
    ) -> _TilingSelection: ...
    def flush(self) -> Any: ...
    def ready_to_flush(self) -> bool: ...
    def generate_kernel_code_from_nodes(
        self,
        nodes: Any,
        benchmark_kernel: Any = False,
        hint_override: int | None = None,
        coalesce_analysis: CoalesceVarAnalysis | None = None,
    ) -> Any: ...
    def define_kernel(self, src_code: Any, node_schedule: Any, kernel: Any) -> Any: ...
@dataclasses.dataclass(frozen=True)
class _SubSplit:
    splits: list[sympy.Expr]
    split_scores: list[int]
    coalesced_memory: int
_UNCOALESCED_MEMORY_COST_WEIGHT: int
@dataclasses.dataclass(frozen=True)
class MemoryCoalescing:
    coalesced: int
    uncoalesced: int
    def weighted_cost(self) -> int: ...
@dataclasses.dataclass(frozen=True)
class _TilingSelection:
    tiling: dict[str, sympy.Expr]
    tiling_scores: dict[str, sympy.Expr] | None
    memory: MemoryCoalescing | None
@dataclasses.dataclass(frozen=True)
class CandidateTiling:
    tiling: dict[str, sympy.Expr]
    score: int
    name: str | None = None
    @staticmethod
    def is_good_size(s: Any) -> Any: ...
class CantSplit(Exception):
    def __init__(self, expr: Any, remaining: Any) -> None: ...
    def __str__(self) -> str: ...
    expr: Any
    remaining: Any
