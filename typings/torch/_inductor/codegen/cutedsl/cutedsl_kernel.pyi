# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from sympy import Expr  # type: ignore[attr-defined, import-not-found, import-untyped]
from torch import dtype
from logging import Logger
from typing import cast
import contextlib
import dataclasses
from collections.abc import Callable
from typing import Any
from unittest.mock import patch
import sympy  # type: ignore[import-not-found, import-untyped]
import torch
from torch._inductor.codegen.common import (
    CSE,
    CSEVariable,
    IndentedBuffer,
    Kernel,
    PythonPrinter,
    ValueRanges,
)
from torch._inductor.ir import Buffer, ReinterpretView
from torch._inductor.ops_handler import StoreMode
from torch._inductor.utils import OrderedSet
from torch._inductor.virtualized import V
from torch._inductor.codegen.cutedsl.aux_scalars import CuteDSLAuxScalarBindings
from torch._inductor.codegen.cutedsl.cutedsl_op_overrides import CuteDSLCSEVariable
MAIN_SUFFIX: str
log: Logger
kernel_code_log: Logger
class CuteDSLPrinter(PythonPrinter):
    def _print_ToFloat(self, expr: sympy.Expr) -> str: ...
cutedsl_pexpr: Callable[..., str]
class CuteDSLKernelWrapper:
    def __init__(self, kernel_fn: Callable[..., Any], kernel_path: str | None = None) -> None: ...
    def run(self, *args: Any, stream: Any = None, **kwargs: Any) -> Any: ...
    kernel_fn: Callable[..., Any]
    kernel_path: str | None
@dataclasses.dataclass(frozen=True, slots=True)
class CuteDSLVectorLoadConfig:
    vec_size: int
    index: sympy.Symbol
    dim: int
    @staticmethod
    def from_fixed_inputs(fixed_inputs: dict[str, Any]) -> CuteDSLVectorLoadConfig | None: ...
    def normalized_dim(self, ndim: int) -> int: ...
@dataclasses.dataclass(frozen=True, slots=True)
class CuteDSLIndexFragment:
    code: str
    is_static_int: bool
    is_lane_uniform: bool = False
    is_contiguous: bool = False
    contiguous_width: int | None = None
@dataclasses.dataclass(frozen=True)
class IndexSymbolInfo:
    expr: sympy.Expr | None
    contiguous_ok: bool = True
@dataclasses.dataclass
class CuteDSLSubgraphInfo:
    body: IndentedBuffer
    template_mask: str | None = None
    template_out: str | None = None
    cse: CSE[Any, str] | None = None
    def __post_init__(self) -> None: ...
    def to_dict(self) -> dict[Any, Any]: ...
    only_copy_if_non_none_fields = cast(tuple[str], ...)
class CuteDSLTemplateKernel(Kernel):
    def __init__(
        self,
        kernel_name: str,
        input_nodes: list[Buffer],
        output_node: Buffer,
        subgraphs: list[Buffer] | None = None,
    ) -> None: ...
    def set_capture_input_nodes(self, nodes_by_name: dict[str, Any]) -> None: ...
    def _get_capture_input_node(self, name: str) -> Any | None: ...
    @contextlib.contextmanager
    def _patch_get_dtype_for_captures(self) -> Any: ...
    def kexpr(self, expr: sympy.Expr) -> str: ...
    def create_cse_var(
        self,
        *args: Any,
        name: str = ...,
        bounds: ValueRanges[Expr] = ...,
        dtype: dtype | None = ...,
        shape: Any = ...,
        is_scalar_expr: bool = ...,
        index_expr: Expr | None = ...,
    ) -> CuteDSLCSEVariable: ...
    def gen_imports(self) -> str: ...
    def gen_defines(self, **kwargs: Any) -> str: ...
    def render(self, template: Any, **kwargs: Any) -> Any: ...
    @contextlib.contextmanager
    def set_subgraph_body(self, body_name: str) -> Any: ...
    @contextlib.contextmanager
    def create_subgraph_body(self, body_name: str, *, clear_cse: bool = False) -> Any: ...
    def _get_reinterpret_view(self, node: Any) -> ReinterpretView | None: ...
    def def_kernel(self, *argnames: Any) -> str: ...
    def get_output(self) -> Any: ...
    def set_cute_hash(self, func_name: str, suffix: str = '') -> str: ...
    def get_tensor_buffers(self) -> list[str]: ...
    def add_tensor_inputs(self, buffers: Any) -> list[Any]: ...
    def define_aux_scalars(self, symbols: Any) -> str: ...
    def unpack_buffers(self, buffer_list_name: str, *, indent_width: int = 4) -> str: ...
    def call_kernel(self, name: str, node: Any = None) -> None: ...
    def _get_subgraph(self, subgraph_number: int) -> Any: ...
    def modification(
        self,
        subgraph_number: int,
        output_name: str | None,
        mask: str | None = None,
        **fixed_inputs: Any,
    ) -> str: ...
    input_nodes: list[Buffer]
    output_node: Buffer
    subgraphs: list[Buffer] | None
    subgraph_bodies: dict[str, CuteDSLSubgraphInfo]
    body: IndentedBuffer
    template_mask: str | None
    template_out: str | None
    template_indices: list[Any] | None
    render_hooks: dict[str, Any]
    prologue_fused_inputs: OrderedSet[str]
    prologue_fused_inputs_preserve_zero: OrderedSet[str]
    named_input_nodes: dict[str, Buffer]
    collected_tensor_buffers: list[str]
    aux_scalar_bindings: CuteDSLAuxScalarBindings
    _capture_input_nodes: dict[str, Any]
    _template_kwargs: dict[str, Any]
    _template_input_args: list[tuple[str, Buffer]]
    _seen_input_args: OrderedSet[str]
class ModificationWrapperCuteDSL(V.WrapperHandler):  # type: ignore[name-defined]
    def __init__(
        self,
        kernel: Any,
        subgraph_number: int,
        fixed_inputs: dict[str, Any],
        mask: str | None,
    ) -> None: ...
    def _get_input_dtype(self, name: str) -> torch.dtype: ...
    def load(self, name: str, index: sympy.Expr) -> Any: ...
    def _emit_tensor_load_fragment(
        self,
        var: str,
        idx_vars: list[CuteDSLIndexFragment],
        cute_dtype: str,
        var_dtype: torch.dtype,
        buffer: Any,
    ) -> str: ...
    def _can_emit_contiguous_dim_load(
        self,
        idx_vars: list[CuteDSLIndexFragment],
        buffer: Any,
        var_dtype: torch.dtype,
        vector_dim: int,
    ) -> bool: ...
    def _emit_contiguous_dim_load(
        self,
        var: str,
        idx_vars: list[CuteDSLIndexFragment],
        val_frag: str,
        cute_dtype: str,
        var_dtype: torch.dtype,
        vector_dim: int,
    ) -> None: ...
    @staticmethod
    def _can_emit_uniform_load(idx_vars: list[CuteDSLIndexFragment]) -> bool: ...
    def _emit_uniform_load(
        self,
        var: str,
        idx_vars: list[CuteDSLIndexFragment],
        val_frag: str,
    ) -> None: ...
    def _emit_per_lane_gather_load(
        self,
        var: str,
        idx_vars: list[CuteDSLIndexFragment],
        val_frag: str,
    ) -> None: ...
    def _emit_index_fragment(
        self,
        expr: sympy.Expr,
        dim_size: sympy.Expr,
        cute_dtype: str,
        torch_dtype: torch.dtype,
    ) -> CuteDSLIndexFragment: ...
    def _analyze_index_fragment(self, expr: sympy.Expr) -> tuple[bool, bool, int | None]: ...
    def _has_unresolved_index_symbols(self, semantic_expr: sympy.Expr) -> bool: ...
    @staticmethod
    def _static_integer_expr(expr: object) -> int | sympy.Integer | None: ...
    @staticmethod
    def _wrap_static_index(
        index: int | sympy.Integer,
        dim_size: sympy.Expr,
    ) -> int | sympy.Expr: ...
    def _semantic_index_expr(self, expr: sympy.Expr) -> sympy.Expr: ...
    def _lane_uniform_symbols(self) -> OrderedSet[sympy.Symbol]: ...
    def indirect_indexing(
        self,
        index_var: str,
        size: Any,
        check: Any,
        wrap_neg: Any = True,
    ) -> Any: ...
    def store(
        self,
        name: str,
        index: sympy.Expr,
        value: CSEVariable,
        mode: StoreMode = None,
    ) -> str: ...
    def _add_kernel_input(self, name: str) -> Any: ...
    def _process_indexing(self, index: Any) -> Any: ...
    def _default(self, name: str, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any: ...
    name: str
    kernel: Any
    fixed_inputs: dict[str, Any]
    vector_load_config: CuteDSLVectorLoadConfig | None
    mask: str | None
    tensor_buffers: list[str]
    _index_symbol_info: dict[sympy.Symbol, IndexSymbolInfo]
    _captured_load_cache: dict[tuple[str, sympy.Expr], CuteDSLCSEVariable]
