# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
import torch._C
import torch._inductor
import torch._inductor.ir
import torch._subclasses
import torch._subclasses.fake_tensor
import torch.fx.node
from collections.abc import Mapping
from functools import _lru_cache_wrapper
from itertools import count
from logging import Logger
from torch._C import ScriptObject
from torch._inductor.ir import Buffer, ExternKernelNode, IRNode, Operation, Subgraph
from torch._inductor.scheduler import Scheduler
from torch._library.effects import EffectType
from torch._ops import _OpNamespace
from typing import Hashable
import contextlib
import typing_extensions
from collections import defaultdict
from contextlib import contextmanager
from typing import Any, Literal, NoReturn
import sympy  # type: ignore[import-not-found, import-untyped]
from sympy import Expr  # type: ignore[attr-defined, import-not-found, import-untyped]
import torch
import torch._logging
import torch.fx
from torch import device, Tensor
from torch._library.fake_class_registry import FakeScriptObject
from torch.fx.experimental.symbolic_shapes import RuntimeAssert, ShapeEnv
from torch.fx.node import Node
from torch.utils._ordered_set import OrderedSet
from torch._inductor import ir
from torch._inductor.codegen.common import (
    BackendFeature,
    DeviceOpOverrides,
    FileBackedGraphModule,
    WorkspaceArg,
)
from torch._inductor.ir import (
    Constant,
    FixedLayout,
    GraphPartitionSignature,
    InputBuffer,
    ShapeAsConstantBuffer,
    TensorBox,
    TorchBindObject,
)
from torch._inductor.sizevars import SizeVarAllocator
from torch._inductor.utils import GraphPartitionMap, ValueWithLineMap
from collections.abc import Callable, Iterable, Iterator, Sequence
from types import ModuleType
from torch.fx import GraphModule
from torch.fx.graph import Graph
from torch._inductor.codegen.wrapper import PythonWrapperCodegen
from torch._inductor.dependencies import Dep
from torch._inductor.scheduler import BaseSchedulerNode
CompiledModule = ModuleType | FileBackedGraphModule
log: Logger
perf_hint_log: Logger
aten: _OpNamespace
_post_grad_graph_counter: count[int]
def may_get_constant_buffer_dtype(constant_buffer: sympy.Expr) -> torch.dtype | None: ...
def getattr_recursive(
    obj: GraphModule,
    target: str,
) -> Tensor | torch._C.ScriptObject | GraphModule: ...
def get_user_visible_output_strides(g: Graph) -> dict[Node, tuple[int, ...]]: ...
def _is_cpu_strided_tensor_pinned(t: torch.Tensor) -> bool: ...
def extend_user_visible_output_strides(
    user_visible_outputs: dict[Node, tuple[int, ...]],
) -> dict[Node, object]: ...
def mark_nodes_dislike_padding(
    g: Graph,
    user_visible_output_strides: dict[Node, tuple[int, ...]],
) -> None: ...
def is_mkldnn_conv(node: Node) -> bool: ...
def _realize_efficient_zerotensor_output(r: ir.IRNode, fx_node: object) -> ir.IRNode: ...
class GraphLowering(torch.fx.Interpreter):
    graph_outputs: list[ir.IRNode]
    def __init__(
        self,
        gm: torch.fx.GraphModule,
        example_inputs: Sequence[object] | None = None,
        shape_env: ShapeEnv | None = None,
        graph_id: int | None = None,
        cpp_wrapper: bool = False,
        aot_mode: bool = False,
        layout_opt: bool | None = None,
        extern_node_serializer: Callable[[list[ir.ExternKernelNode]], Any] | None = None,
        is_inference: bool = False,
        is_backward: bool = False,
        is_const_graph: bool = False,
        const_output_index: dict[str, int] | None = None,
        const_wrapper_code: str | None = None,
        const_kernel_code: str | None = None,
        const_module: GraphLowering | None = None,
        name: str | None = None,
        inputs_to_check: Sequence[int] | None = None,
        fx_wrapper: bool = False,
        get_decomp_fn: Callable[..., dict[Any, Callable[..., Any]]] | None = None,
    ) -> None: ...
    def freeze_runtime_asserts(self) -> None: ...
    def get_placeholder_sizes_strides(
        self,
        ex: torch.Tensor,
    ) -> tuple[Sequence[int | Expr], Sequence[int | Expr]]: ...
    def symbolic_sizes_strides_storage_offset(
        self,
        ex: torch.Tensor,
    ) -> tuple[Sequence[int | Expr], Sequence[int | Expr], Expr]: ...
    def static_sizes_strides(
        self,
        ex: torch.Tensor,
    ) -> tuple[list[sympy.Expr], list[sympy.Expr]]: ...
    def get_allocation_size(
        self,
        node: ir.TensorBox | ir.StorageBox | ir.Buffer | WorkspaceArg | ir.TorchBindObject,
    ) -> Sequence[Expr]: ...
    def get_allocation_storage_size(
        self,
        node: ir.Buffer | WorkspaceArg | ir.TorchBindObject,
    ) -> Expr: ...
    def has_feature(
        self,
        device: torch._inductor.ir.IRNode | device | None,
        feature: BackendFeature,
    ) -> bool: ...
    def get_dep_size_hint(self, dep: Dep, count_bytes: bool = True) -> int: ...
    def get_current_device_or_throw(self) -> torch.device: ...
    @contextlib.contextmanager
    def set_current_device(self, device: torch.device) -> Iterator[None]: ...
    def get_training_phase(self) -> str: ...
    @staticmethod
    def decide_layout_opt(gm: GraphModule, *, is_inference: bool) -> bool: ...
    def qualify_name(self, name: str) -> str: ...
    def make_subgraph(
        self,
        gm: torch.fx.GraphModule,
        example_inputs: list[torch.Tensor],
        subgraph_name: str,
    ) -> SubgraphLowering: ...
    def find_nodes_prefer_channels_last(self) -> OrderedSet[Node]: ...
    def warn_fallback(self, name: str) -> None: ...
    def add_device_info(self, device: torch.device) -> None: ...
    @property
    def fake_mode(self) -> torch._subclasses.fake_tensor.FakeTensorMode: ...
    @property
    def is_dual_wrapper_mode(self) -> bool: ...
    def try_get_buffer(
        self,
        buffer_name: str,
    ) -> ir.TensorBox | ir.Buffer | ir.TorchBindObject | None: ...
    def add_symbol_graph_input(self, symbol: sympy.Expr) -> None: ...
    def get_buffer(self, buffer_name: str) -> ir.TensorBox | ir.Buffer | ir.TorchBindObject: ...
    def get_dtype(self, buffer_name: str) -> torch.dtype: ...
    def get_numel(self, buffer_name: str) -> int | Expr: ...
    def run(self, *args: Any) -> Any: ...
    def register_operation(self, op: ir.Operation) -> str: ...
    def register_buffer(self, buffer: ir.Buffer, *, set_name: bool = False) -> str: ...
    def register_operation_list(self, operation_names: list[str]) -> str: ...
    def register_users_of(self, node_output: Iterable[ir.IRNode] | ir.IRNode) -> None: ...
    def mark_buffer_mutated(self, name: str) -> None: ...
    def get_original_value_of_constant(self, name: str) -> torch.Tensor: ...
    def allocate_non_dup_const_name(self, name: str | None, data: Tensor) -> str: ...
    def add_tensor_constant(self, data: Tensor, name: str | None = None) -> TensorBox: ...
    def constant_name(self, name: str, device_override: torch.device | None) -> str: ...
    @typing_extensions.override
    def placeholder(
        self,
        target: str,
        args: tuple[object],
        kwargs: dict[str, object],
    ) -> Expr | TensorBox | None: ...
    @typing_extensions.override
    def call_function(
        self,
        target: Callable[..., Any],
        args: Any,
        kwargs: dict[str, Any],
    ) -> Any: ...
    @staticmethod
    def can_inline_constant(t: torch.Tensor) -> bool: ...
    def get_attr(
        self,
        target: str,
        args: tuple[()],
        kwargs: dict[str, object],
    ) -> Constant | TensorBox | ShapeAsConstantBuffer | ir.Subgraph | TorchBindObject: ...
    def call_module(self, target: Any, args: Any, kwargs: Any) -> NoReturn: ...
    def call_method(self, target: Any, args: Any, kwargs: Any) -> NoReturn: ...
    @typing_extensions.override
    def output(
        self,
        target: torch.fx.node.Target,
        args: tuple[torch.fx.node.Argument, ...],
        kwargs: dict[str, object],
    ) -> None: ...
    def finalize(self) -> None: ...
    @contextmanager
    def set_current_node(self, node: torch.fx.Node) -> Any: ...
    @contextmanager
    def set_current_wrapper_code(self) -> Iterator[None]: ...
    def propagate_mutation(
        self,
        fx_node: torch.fx.Node,
        old_args: tuple[Any],
        old_kwargs: dict[str, Any],
        new_args: tuple[Any],
        new_kwargs: dict[str, Any],
    ) -> None: ...
    @staticmethod
    def _get_node_stream(n: torch.fx.Node) -> int | None: ...
    @staticmethod
    def _get_node_mempool(n: torch.fx.Node) -> tuple[int, int] | None: ...
    def _realize_inputs_at_context_boundaries(self, n: torch.fx.Node) -> None: ...
    def run_node(self, n: torch.fx.Node) -> object: ...
    def create_deferred_runtime_asserts(
        self,
        n: torch.fx.Node,
        new_unbacked_defs: OrderedSet[sympy.Symbol],
    ) -> None: ...
    def validate_can_generate_cpp_wrapper(self) -> None: ...
    def init_wrapper_code(
        self,
        is_subgraph: bool = False,
        subgraph_name: str | None = None,
        parent_wrapper_code: PythonWrapperCodegen | None = None,
        partition_signatures: GraphPartitionSignature | None = None,
    ) -> None: ...
    def extract_autotune_inputs(self, example_inputs: list[int | float | torch.Tensor]) -> None: ...
    def codegen_with_cpp_wrapper(self) -> tuple[ValueWithLineMap, ValueWithLineMap]: ...
    @staticmethod
    def _python_source_literal(name: str, source: str | None) -> str: ...
    @staticmethod
    def _tensor_repro_expr(tensor: torch.Tensor) -> str: ...
    @classmethod
    def _log_jit_variant_for_autotune_repro(
        cls,
        *,
        cpp_source: str,
        kernel_source: str | None,
        device_type: str,
        num_outputs: int,
        kernel_names: list[str],
        input_exprs: list[str],
    ) -> None: ...
    def _run_jit_variant_for_autotune(
        self,
        wrapper_code: Any,
        kernel_code: Any,
        extract_real_inputs: Any,
        kernel_names: list[str],
    ) -> None: ...
    def _update_scheduler(self) -> None: ...
    def codegen(self) -> tuple[ValueWithLineMap, ValueWithLineMap]: ...
    def codegen_subgraph(self, parent_graph: GraphLowering) -> None: ...
    def count_bytes(
        self,
    ) -> tuple[int, list[tuple[BaseSchedulerNode, int]], list[tuple[BaseSchedulerNode, float]]]: ...
    save_output_code: Callable[[str], None] | None = None
    def compile_to_module(self) -> CompiledModule: ...
    def _compile_to_module(self) -> CompiledModule: ...
    def _compile_to_module_lines(self, wrapper_code: ValueWithLineMap) -> CompiledModule: ...
    def _get_output_names(self, graph_outputs: list[ir.IRNode]) -> list[str]: ...
    def get_output_names(self) -> list[str]: ...
    def is_unspec_arg(self, name: str) -> bool: ...
    get_decomp_fn: Callable[..., dict[Any, Callable[..., Any]]] | None
    example_inputs: Sequence[object] | None
    layout_opt: bool
    num_channels_last_conv: int
    is_inference: bool
    is_backward: bool
    is_const_graph: bool
    const_wrapper_code: str | None
    const_kernel_code: str | None
    const_module: GraphLowering | None
    inputs_to_check: Sequence[int] | None
    _defers_input_alignment: bool
    reuse_shape_env: bool
    _shape_env: ShapeEnv
    ras_by_symbol: dict[sympy.Symbol | None, list[RuntimeAssert]]
    bound_unbacked_symbols: OrderedSet[Any]
    sizevars: SizeVarAllocator
    graph_input_names: list[str]
    graph_inputs: dict[str, TensorBox | TorchBindObject | sympy.Expr]
    graph_inputs_original: dict[str, InputBuffer]
    graph_input_storage_offsets: dict[str, Expr]
    symbolic_input_sources: dict[sympy.Symbol, tuple[str, Literal['size', 'stride'], int]]
    partition_maps: list[GraphPartitionMap] | None
    zero_dim_cpu_tensor_list: OrderedSet[str]
    device_types: OrderedSet[str]
    device_idxs: OrderedSet[int]
    device_type: str
    additional_buffer_deps: dict[str, OrderedSet[str]]
    additional_star_deps: dict[str, OrderedSet[str]]
    _void_ctrl_dep_op_names: dict[Node, list[str]]
    buffer_to_padded_size: dict[str, list[int]]
    buffers: list[Buffer]
    operations: list[Operation]
    const_output_index: dict[str, int]
    folded_constants: OrderedSet[str]
    constants: dict[str, Tensor]
    named_buffers: dict[str, Tensor]
    mutated_named_buffers: OrderedSet[Tensor]
    named_parameters: dict[str, Tensor]
    torchbind_constants: dict[str, ScriptObject | FakeScriptObject]
    torchbind_replay_objects: dict[str, ScriptObject | FakeScriptObject]
    opaque_value_type_classes: dict[str, type]
    seen_subgraphs: dict[str, Subgraph]
    constant_reprs: dict[str, str]
    removed_operations: OrderedSet[str]
    removed_buffers: OrderedSet[str]
    removed_inplace_buffers: OrderedSet[str]
    mutated_buffers: OrderedSet[str]
    sdpa_constraint_cache: dict[tuple[Any, ...], IRNode]
    never_reuse_buffers: OrderedSet[str]
    inplaced_to_remove: OrderedSet[str]
    device_ops: DeviceOpOverrides
    wrapper_code: PythonWrapperCodegen
    extern_node_serializer: Callable[[list[ExternKernelNode]], Any]
    current_node: Node
    lists: dict[str, list[str]]
    mutated_inputs: OrderedSet[str]
    mutated_input_idxs: list[int]
    name_to_buffer: dict[str, Buffer]
    name_to_users: defaultdict[str, list[IRNode]]
    name_to_op: dict[str, Operation]
    _cutedsl_capture_nodes: dict[str, IRNode]
    creation_time: float
    cpp_wrapper: bool
    fx_wrapper: bool
    record_multi_kernel_choice: bool
    multi_kernel_to_choice: dict[str, str]
    aot_mode: bool
    graph_id: int | None
    post_grad_graph_id: int
    scheduler: Scheduler
    autotuning_inputs: list[Tensor] | None
    autotuning_mapping: dict[str, dict[str, int]] | None
    autotuning_grids: dict[str, Any] | None
    current_device: device | None
    nodes_prefer_channels_last: OrderedSet[Node]
    _warned_fallback: OrderedSet[str]
    user_visible_output_strides: dict[Node, tuple[int, ...]]
    cache_key: str
    cache_path: str
    cache_linemap: list[tuple[int, str]]
    disable_cudagraphs_reason: str | None
    kernel_free_cudagraph: bool
    device_node_mapping: dict[device, Node]
    orig_gm: GraphModule
    dynamo_flat_name_to_original_fqn: Any
    allocated_constant_name: dict[str, str]
    get_backend_features: _lru_cache_wrapper[OrderedSet[BackendFeature], Hashable]
    effectful_ops: dict[EffectType, Buffer]
    unaligned_buffers: OrderedSet[str]
    no_fuse_buffer_names: OrderedSet[str]
    buffer_layout_constraints: dict[str, FixedLayout]
    low_precision_codegen_ops: OrderedSet[str]
    invoke_quant_ops: OrderedSet[str]
    all_codegen_kernel_names: OrderedSet[str]
    workspace_id: count[int]
    placeholder_idx: int
    bw_donated_idxs: list[int] | None
    dep_size_hint_cache: dict[tuple[Dep, bool], int]
class SubgraphLowering(GraphLowering):
    def __init__(
        self,
        parent: GraphLowering,
        *args: Any,
        gm: GraphModule = ...,
        example_inputs: Sequence[object] | None = ...,
        shape_env: ShapeEnv | None = ...,
        graph_id: int | None = ...,
        cpp_wrapper: bool = ...,
        aot_mode: bool = ...,
        layout_opt: bool | None = ...,
        extern_node_serializer: Callable[[list[ir.ExternKernelNode]], Any] | None = ...,
        is_inference: bool = ...,
        is_backward: bool = ...,
        is_const_graph: bool = ...,
        const_output_index: Mapping[str, int] | None = ...,
        const_wrapper_code: str | None = ...,
        const_kernel_code: str | None = ...,
        const_module: GraphLowering | None = ...,
        name: str | None = ...,
        inputs_to_check: Sequence[int] | None = ...,
        fx_wrapper: bool = ...,
        get_decomp_fn: Callable[..., dict[Any, Callable[..., Any]]] | None = ...,
    ) -> None: ...
    def allocate_non_dup_const_name(self, name: str | None, data: Tensor) -> str: ...
    def init_wrapper_code(
        self,
        is_subgraph: bool = False,
        subgraph_name: str | None = None,
        parent_wrapper_code: PythonWrapperCodegen | None = None,
        partition_signatures: GraphPartitionSignature | None = None,
    ) -> None: ...
    parent: GraphLowering
