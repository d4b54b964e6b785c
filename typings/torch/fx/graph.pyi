# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn
import torch.types
import torch.utils._pytree
from abc import ABCMeta
from functools import partial
from logging import Logger
from re import Pattern
from torch.nn.modules.module import Module
import contextlib
import types
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple
import torch
import torch.utils._pytree as pytree
from torch.fx._compatibility import compatibility
from torch.fx.node import Argument as Argument, Node as Node, Target as Target
log: Logger
from torch.fx._symbolic_trace import Tracer
from torch.fx.graph_module import GraphModule
_origin_type_map: dict[ABCMeta, object]
_legal_ops: dict[str, Any | None]
TransformCodeFunc = Callable[[list[str]], list[str]]
class _CustomBuiltin(NamedTuple):
    import_str: str
    obj: object
_illegal_names: dict[str, object]
_custom_builtins: dict[str, _CustomBuiltin]
def _register_custom_builtin(name: str, import_str: str, obj: object) -> None: ...
def _is_magic(x: str) -> bool: ...
def _snake_case(s: str) -> str: ...
_snake_case_sub: partial[str]
_illegal_char_regex: Pattern[str]
_name_regex: Pattern[str]
_torch_but_not_dynamo: Callable[..., Any]
def _is_from_torch(obj: object) -> bool: ...
class _Namespace:
    def __init__(self) -> None: ...
    def create_name(self, candidate: str, obj: object | None) -> str: ...
    def associate_name_with_obj(self, name: str, obj: object) -> None: ...
    def _rename_object(self, obj: object, name: str) -> None: ...
    _obj_to_name: dict[object, str]
    _used_names: set[str]
    _base_count: dict[str, int]
@compatibility(is_backward_compatible=True)
@dataclass
class PythonCode:
    src: str
    globals: dict[str, Any]
    _lineno_map: dict[int, int | None] | None
    _prologue_start: int = 0
def _format_target(base: str, target: str) -> str: ...
class _InsertPoint:
    def __init__(self, graph: Graph, new_insert: Callable[..., None]) -> None: ...
    def __enter__(self) -> None: ...
    def __exit__(
        self,
        type: type[BaseException] | None,
        value: BaseException | None,
        tb: types.TracebackType | None,
    ) -> None: ...
    graph: Graph
    orig_insert: Callable[..., None]
class _node_list:
    def __init__(self, graph: Graph, direction: Literal['_prev', '_next'] = '_next') -> None: ...
    def __len__(self) -> int: ...
    def __iter__(self) -> Iterator[Any]: ...
    def __reversed__(self) -> Iterator[Any]: ...
    graph: Graph
    direction: Literal['_prev'] | Literal['_next']
class _PyTreeInfo(NamedTuple):
    orig_args: list[str]
    in_spec: pytree.TreeSpec
    out_spec: pytree.TreeSpec | None
@dataclass(frozen=True)
class _ParsedStackTrace:
    file: str
    lineno: str
    name: str
    code: str
    def get_summary_str(self) -> str: ...
def _parse_stack_trace(
    stack_trace: str,
    filter_fn: Callable[[str, str, str], bool] | None = None,
) -> _ParsedStackTrace | None: ...
@compatibility(is_backward_compatible=False)
class CodeGen:
    _sym_repr: Callable[[torch.types.PySymType], str] = ...
    def __init__(self) -> None: ...
    def _format_multiline_args(self, args: list[str]) -> str: ...
    def _format_single_arg(self, arg: str) -> str: ...
    def _get_delimiters(self, container: Sequence[object]) -> tuple[str, str]: ...
    def _format_multiline_container(
        self,
        items: Sequence[object],
        descs: Sequence[str] | None = None,
        prefix: str = '',
        repr_fn: Callable[[object], str] | None = None,
    ) -> str: ...
    def _get_desc_trailers(
        self,
        items: Sequence[object],
        descs: Sequence[str] | None,
    ) -> list[str]: ...
    def _call_method_with_signature_check(
        self,
        method: Callable[..., Any],
        *args: Any,
        **kwargs: Any,
    ) -> Any: ...
    def gen_fn_def(
        self,
        free_vars: list[str],
        maybe_return_annotation: str,
        *,
        expanded_def: bool = False,
    ) -> str: ...
    def generate_output(
        self,
        output_args: Argument,
        *,
        descs: Sequence[str] | None = None,
        repr_fn: Callable[[object], str] | None = None,
    ) -> str: ...
    def process_inputs(self, *args: Any) -> Any: ...
    def process_outputs(self, outputs: Any) -> Any: ...
    def additional_globals(self) -> list[tuple[str, Any]]: ...
    def _gen_python_code(
        self,
        nodes: _node_list,
        root_module: str,
        namespace: _Namespace,
        *,
        verbose: bool = False,
        include_stride: bool = False,
        include_device: bool = False,
        colored: bool = False,
        expanded_def: bool = False,
        record_func: bool = False,
        additional_meta: list[str] | None = None,
    ) -> PythonCode: ...
    _body_transformer: TransformCodeFunc | None
    _func_name: str
class _BoxedCodeGen(CodeGen):
    def gen_fn_def(
        self,
        free_vars: list[str],
        maybe_return_annotation: str,
        *,
        expanded_def: bool = False,
    ) -> str: ...
class _PyTreeCodeGen(CodeGen):
    def __init__(self, pytree_info: _PyTreeInfo) -> None: ...
    def process_inputs(self, *inputs: Any) -> Any: ...
    def process_outputs(self, out: Any) -> Any: ...
    def _format_annotations(self, free_vars: list[str], expanded_def: bool) -> str: ...
    def gen_var_bindings(
        self,
        fn_args: list[str],
        free_vars: list[str],
        expanded_def: bool,
    ) -> str: ...
    def gen_fn_def(
        self,
        free_vars: list[str],
        maybe_return_annotation: str,
        *,
        expanded_def: bool = False,
    ) -> str: ...
    def generate_output(
        self,
        output_args: Argument,
        *,
        descs: Sequence[str] | None = None,
        repr_fn: Callable[[object], str] | None = None,
    ) -> str: ...
    pytree_info: _PyTreeInfo
class _ExportCodeGen(_PyTreeCodeGen):
    def __init__(
        self,
        pytree_info: _PyTreeInfo,
        in_shuffle_graph: GraphModule,
        out_shuffle_graph: GraphModule,
        tree_leaf_names: list[str],
        root: torch.nn.Module | None,
    ) -> None: ...
    def process_inputs(self, *inputs: Any) -> Any: ...
    def process_outputs(self, out: Any) -> Any: ...
    def gen_fn_def(
        self,
        *args: Any,
        free_vars: list[str] = ...,
        maybe_return_annotation: str = ...,
        expanded_def: bool = ...,
    ) -> str: ...
    def gen_var_bindings(
        self,
        fn_args: list[str],
        free_vars: list[str],
        expanded_def: bool,
    ) -> str: ...
    def generate_output(self, output_args: Argument, *args: Any, **kwargs: Any) -> str: ...
    in_shuffle_graph: GraphModule
    out_shuffle_graph: GraphModule
    tree_leaf_names: list[str]
    root: Module | None
    flat_args: Any
class _FindNodesLookupTable:
    def __init__(self) -> None: ...
    def _key(self, node: Node) -> tuple[str, Target | None]: ...
    def __contains__(self, node: Node) -> bool: ...
    def insert(self, node: Node) -> None: ...
    def remove(self, node: Node) -> None: ...
    def find_nodes(self, *, op: str, target: Target | None = None) -> list[Any]: ...
    table: dict[tuple[str, Target | None], dict[Node, None]]
@compatibility(is_backward_compatible=True)
class Graph:
    @compatibility(is_backward_compatible=True)
    def __init__(
        self,
        owning_module: GraphModule | None = None,
        tracer_cls: type[Tracer] | None = None,
        tracer_extras: dict[str, Any] | None = None,
    ) -> None: ...
    @property
    def owning_module(self) -> GraphModule | None: ...
    @owning_module.setter
    def owning_module(self, mod: GraphModule | None) -> None: ...
    @property
    def nodes(self) -> _node_list: ...
    @compatibility(is_backward_compatible=False)
    def output_node(self) -> Node: ...
    @compatibility(is_backward_compatible=False)
    def find_nodes(
        self,
        *,
        op: str,
        target: Target | None = None,
        sort: bool = True,
    ) -> list[Any]: ...
    @compatibility(is_backward_compatible=True)
    def graph_copy(
        self,
        g: Graph,
        val_map: dict[Node, Node],
        return_output_node: bool = False,
    ) -> Argument | None: ...
    def __deepcopy__(self, memo: dict[int, Any] | None = None) -> Graph: ...
    @compatibility(is_backward_compatible=True)
    def create_node(
        self,
        op: str,
        target: Target,
        args: tuple[Argument, ...] | None = None,
        kwargs: dict[str, Argument] | None = None,
        name: str | None = None,
        type_expr: Any | None = None,
    ) -> Node: ...
    @compatibility(is_backward_compatible=False)
    def process_inputs(self, *args: Any) -> Any: ...
    @compatibility(is_backward_compatible=False)
    def process_outputs(self, out: Any) -> Any: ...
    @compatibility(is_backward_compatible=True)
    def erase_node(self, to_erase: Node) -> None: ...
    @compatibility(is_backward_compatible=True)
    def inserting_before(self, n: Node | None = None) -> _InsertPoint: ...
    @compatibility(is_backward_compatible=True)
    def inserting_after(self, n: Node | None = None) -> _InsertPoint: ...
    @compatibility(is_backward_compatible=True)
    def placeholder(
        self,
        name: str,
        type_expr: Any | None = None,
        default_value: Any = ...,
    ) -> Node: ...
    @compatibility(is_backward_compatible=True)
    def get_attr(self, qualified_name: str, type_expr: Any | None = None) -> Node: ...
    @compatibility(is_backward_compatible=True)
    def call_module(
        self,
        module_name: str,
        args: tuple[Argument, ...] | None = None,
        kwargs: dict[str, Argument] | None = None,
        type_expr: Any | None = None,
    ) -> Node: ...
    @compatibility(is_backward_compatible=True)
    def call_method(
        self,
        method_name: str,
        args: tuple[Argument, ...] | None = None,
        kwargs: dict[str, Argument] | None = None,
        type_expr: Any | None = None,
    ) -> Node: ...
    @compatibility(is_backward_compatible=True)
    def call_function(
        self,
        the_function: Callable[..., Any],
        args: tuple[Argument, ...] | None = None,
        kwargs: dict[str, Argument] | None = None,
        type_expr: Any | None = None,
        name: str | None = None,
    ) -> Node: ...
    @staticmethod
    def _get_tensor_meta_val(tensor_node: Node) -> tuple[Any, str]: ...
    @compatibility(is_backward_compatible=False)
    def create_size_node(self, tensor_node: Node, dim: int) -> Node: ...
    @compatibility(is_backward_compatible=False)
    def create_stride_node(self, tensor_node: Node, dim: int) -> Node: ...
    @compatibility(is_backward_compatible=False)
    def create_storage_offset_node(self, tensor_node: Node) -> Node: ...
    @compatibility(is_backward_compatible=False)
    def _resolve_unbacked_binding(
        self,
        producer: Node,
        keypath: tuple[object, ...],
        lower_symint: Callable[[torch.SymInt], Node | int],
    ) -> Node: ...
    @compatibility(is_backward_compatible=False)
    def materialize_symints(self, values: Sequence[torch.SymInt | int]) -> list[Node | int]: ...
    @compatibility(is_backward_compatible=False)
    def materialize_symint(self, value: torch.SymInt | int) -> Node | int: ...
    @compatibility(is_backward_compatible=True)
    def node_copy(self, node: Node, arg_transform: Callable[[Node], Argument] = ...) -> Node: ...
    @compatibility(is_backward_compatible=True)
    def output(self, result: Argument, type_expr: Any | None = None) -> Any: ...
    def _target_to_str(self, target: Target | None) -> str: ...
    @compatibility(is_backward_compatible=True)
    def python_code(
        self,
        root_module: str,
        *,
        verbose: bool = False,
        include_stride: bool = False,
        include_device: bool = False,
        colored: bool = False,
        expanded_def: bool = False,
        record_func: bool = False,
        additional_meta: list[str] | None = None,
    ) -> PythonCode: ...
    def _python_code(
        self,
        root_module: str,
        namespace: _Namespace,
        *,
        verbose: bool = False,
        include_stride: bool = False,
        include_device: bool = False,
        colored: bool = False,
        expanded_def: bool = False,
        record_func: bool = False,
        additional_meta: list[str] | None = None,
    ) -> PythonCode: ...
    def __str__(self) -> str: ...
    @compatibility(is_backward_compatible=True)
    def print_tabular(self) -> None: ...
    @compatibility(is_backward_compatible=True)
    def lint(self) -> None: ...
    @compatibility(is_backward_compatible=True)
    def eliminate_dead_code(self, is_impure_node: Callable[[Node], bool] | None = None) -> bool: ...
    @compatibility(is_backward_compatible=False)
    def set_codegen(self, codegen: CodeGen) -> None: ...
    @compatibility(is_backward_compatible=False)
    def on_generate_code(
        self,
        make_transformer: Callable[[TransformCodeFunc | None], TransformCodeFunc],
    ) -> contextlib.AbstractContextManager[None]: ...
    def _clear_nodes(self) -> None: ...
    _root: Node
    _used_names: dict[str, int]
    _insert: Callable[..., None]
    _len: int
    _graph_namespace: _Namespace
    _owning_module: GraphModule | None
    _tracer_cls: type[Tracer] | None
    _tracer_extras: dict[str, Any] | None
    _codegen: CodeGen
    _co_fields: dict[str, Any]
    _find_nodes_lookup_table: _FindNodesLookupTable
@contextmanager
def _override_sym_repr(
    override: Callable[[torch.types.PySymType], str],
) -> Generator[None, None, None]: ...
def _identity(x: str) -> str: ...
def _make_color_fn(code: str) -> Callable[[str], str]: ...
_color_codes: dict[str, str]
_color_fns: dict[str, Callable[[str], str]]
_counter_regexp: Pattern[str]
reflectable_magic_methods: dict[str, str]
magic_methods: dict[str, str]
inplace_methods: dict[str, str]
__all__ = ['PythonCode', 'CodeGen', 'Graph']
