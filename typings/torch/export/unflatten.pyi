# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.fx
import torch.nn
import torch.utils._pytree
from logging import Logger
from torch._tensor import Tensor
from torch.fx.graph import Graph
from torch.fx.graph_module import GraphModule
from torch.fx.node import Node
from torch.nn.modules.module import Module
import abc
from collections import defaultdict
from collections.abc import Callable
from contextlib import contextmanager
from dataclasses import dataclass
from enum import Enum
from typing import Any
import torch
import torch.utils._pytree as pytree
from torch.export import ExportedProgram
from torch.export.exported_program import ExportGraphSignature, ModuleCallSignature
log: Logger
class _AttrKind(Enum):
    PARAMETER = 'parameter'
    BUFFER = 'buffer'
    CONSTANT = 'constant'
    MODULE = 'module'
@dataclass(frozen=True)
class _TensorID:
    untyped_storage: torch.UntypedStorage
    stride: tuple[Any, ...]
    size: tuple[Any, ...]
    storage_offset: int
RUN_WITH_INTERPRETER: bool
@contextmanager
def _disable_interpreter() -> Any: ...
def _assign_attr(
    from_obj: Any,
    to_module: torch.nn.Module,
    target: str,
    attr_kind: _AttrKind,
    persistent: bool = True,
) -> None: ...
class _SubmoduleBase:
    _ty: str | None
    def type_name(self) -> str | None: ...
class InterpreterModule(_SubmoduleBase, torch.nn.Module):
    graph_module: torch.fx.GraphModule | None
    def __init__(self, graph: torch.fx.Graph, ty: str | None = None) -> None: ...
    def forward(self, *args: Any, **kwargs: Any) -> Any: ...
    def finalize(self) -> None: ...
    def print_readable(
        self,
        print_output: Any = True,
        include_stride: Any = False,
        include_device: Any = False,
        colored: Any = False,
    ) -> str: ...
    graph: Graph
    _run_with_interpreter: bool
    arg_names: list[Any]
class InterpreterModuleDispatcher(_SubmoduleBase, torch.nn.Module):
    def __init__(self, attrs: set[str], call_modules: list[InterpreterModule]) -> None: ...
    def forward(self, *args: Any, **kwargs: Any) -> Any: ...
    def call_modules(self) -> list[InterpreterModule]: ...
    def print_readable(
        self,
        print_output: Any = True,
        include_stride: Any = False,
        include_device: Any = False,
        colored: Any = False,
    ) -> Any: ...
    _call_modules: list[InterpreterModule]
    _num_calls: int
class FlatArgsAdapter(abc.ABC):
    @abc.abstractmethod
    def adapt(
        self,
        target_spec: pytree.TreeSpec,
        input_spec: pytree.TreeSpec,
        input_args: list[Any],
        metadata: dict[str, Any] | None = None,
        obj: Any | None = None,
    ) -> list[Any]: ...
    def get_flat_arg_paths(self) -> list[str]: ...
class UnflattenedModule(_SubmoduleBase, torch.nn.Module):
    def __init__(
        self,
        export_module: ExportedProgram,
        flat_args_adapter: FlatArgsAdapter | None = None,
    ) -> None: ...
    def _print_graph(self) -> None: ...
    def _adapt_flat_args(self, flat_args: Any, in_spec: Any, input: Any) -> Any: ...
    def process_forward_inputs(self, *args: Any, **kwargs: Any) -> Any: ...
    def forward(self, *args: Any, **kwargs: Any) -> Any: ...
    def finalize(self) -> None: ...
    def _dispatch_modules(self, redirected_call_indices: Any, consts_targets: Any) -> None: ...
    def print_readable(
        self,
        print_output: Any = True,
        include_stride: Any = False,
        include_device: Any = False,
        colored: Any = False,
    ) -> str: ...
    graph_signature: Any
    graph: Graph
    module_call_graph: Any
    flat_args_adapter: FlatArgsAdapter | None
    meta: Any
    adapted: bool
    _run_with_interpreter: bool
    ivals: _IVals
    range_constraints: Any
    equality_constraints: list[Any]
    input_placeholders: list[Any]
    check_input_constraints: bool
def unflatten(
    module: ExportedProgram,
    flat_args_adapter: FlatArgsAdapter | None = None,
) -> UnflattenedModule: ...
def _inplace_buffer_and_input_mutations(
    graph: torch.fx.Graph,
    graph_signature: ExportGraphSignature,
) -> None: ...
def _root_module_type(graph: torch.fx.Graph) -> str | None: ...
def _fix_nn_module_stacks(graph: Any) -> None: ...
def _is_prefix(candidate: Any, target: Any) -> Any: ...
def _compute_accessor(parent_fqn: str, child_fqn: str) -> str: ...
def _check_graph_equivalence(x: torch.nn.Module, y: torch.nn.Module) -> Any: ...
def _add_spec(gm: torch.nn.Module, spec: Any) -> str: ...
def _generate_flatten(gm: torch.fx.GraphModule, node: Any) -> torch.fx.Node: ...
def _generate_flatten_spec(
    gm: torch.fx.GraphModule | InterpreterModule | UnflattenedModule,
    node: Any,
    spec: Any,
) -> torch.fx.Node: ...
def _generate_unflatten(
    gm: torch.fx.GraphModule | InterpreterModule | UnflattenedModule,
    nodes: Any,
    spec: Any,
) -> torch.fx.Node: ...
def _get_submodule(mod: torch.nn.Module, target: str) -> Any: ...
def _add_submodule(
    mod: torch.nn.Module,
    target: str,
    module_to_add: torch.nn.Module,
    create_module: Callable[[str], torch.nn.Module] | None = None,
) -> Any: ...
def _call_name(base: str, n: int) -> str: ...
def _is_call_name(call_name: str, base: str) -> bool: ...
class _ModuleFrame:
    def __init__(
        self,
        flat_graph: torch.fx.Graph,
        nodes: tuple[torch.fx.Node, ...],
        seen_nodes: Any,
        seen_modules: Any,
        seen_attrs: Any,
        created_modules: Any,
        parent: Any,
        module_stack: list[tuple[str, str | None, int]],
        module_id: Any,
        module_call_graph: dict[str, ModuleCallSignature],
        module: torch.fx.GraphModule | UnflattenedModule | None = None,
    ) -> None: ...
    def add_placeholder(self, x: Any) -> None: ...
    def copy_sym_call_function(self, x: Any) -> Any: ...
    def remap_input(self, x: Any) -> Any: ...
    def uplift_common_custom_metadata(self) -> None: ...
    def finalize_outputs(self) -> None: ...
    def copy_node(self, node: Any) -> None: ...
    def run_outer(self) -> None: ...
    def print(self, *args: Any, **kwargs: Any) -> None: ...
    def run_from(self, node_idx: Any) -> Any: ...
    flat_graph: Graph
    nodes: tuple[Node, ...]
    seen_nodes: Any
    seen_modules: Any
    seen_attrs: Any
    created_modules: Any
    parent: Any
    module_stack: list[tuple[str, str | None, int]]
    module_id: Any
    module_call_graph: dict[str, ModuleCallSignature]
    verbose: bool
    fqn: str
    child_fqn: str
    module: GraphModule | UnflattenedModule | InterpreterModule
    ivals: dict[Any, Any] | Tensor | Module | _IVals
    graph: Graph
    node_map: dict[Node, Node]
    node_to_placeholder: dict[Any, Node]
    parent_call_module: Node | None
@dataclass
class _SubmoduleEntry:
    parent_fqn: str
    parent_module: torch.nn.Module
    parent_call_module: torch.fx.Node
    fqn: str
    call_idx: int
    module: torch.nn.Module
def _outline_submodules(
    orig_graph: torch.fx.Graph,
    root_module: UnflattenedModule,
) -> tuple[Any, Any]: ...
def _reorder_submodules(
    parent: torch.nn.Module,
    fqn_order: dict[str, int],
    prefix: str = '',
) -> None: ...
class _IVals:
    def __init__(self) -> None: ...
    def _is_mutable(self, target: Any) -> Any: ...
    def read(self, mf: Any, node: Any) -> Any: ...
    def update(self, partitions: Any) -> None: ...
    node_names_by_fqn: defaultdict[Any, Any]
def _copy_graph_attrs(
    gm: torch.fx.GraphModule,
    root_module: UnflattenedModule,
    seen_attrs: dict[str, set[str]],
) -> None: ...
def _deduplicate_modules(partitions: Any) -> dict[Any, Any]: ...
def _sink_params(
    module: torch.nn.Module,
    inputs_to_state: dict[str, list[str]],
    scope: list[str],
    module_id_to_inputs_removed: dict[int, set[str]] | None = None,
) -> Any: ...
__all__ = [
    'FlatArgsAdapter',
    'InterpreterModule',
    'InterpreterModuleDispatcher',
    'UnflattenedModule',
    'unflatten',
]
