# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
import torch._inductor.ir
from typing_extensions import Self
from contextlib import ExitStack
from torch._C import dtype
from torch._inductor.ir import Buffer
from collections import namedtuple
from collections.abc import Callable
from typing import Any
from unittest.mock import patch
import sympy  # type: ignore[import-not-found, import-untyped]
import torch
from torch.utils._ordered_set import OrderedSet
from torch.utils._sympy.printers import CppPrinter as _CppPrinter
from torch.utils._sympy.value_ranges import ValueRanges
from torch._inductor import ir
from torch._inductor.scheduler import BaseSchedulerNode
from torch._inductor.shape_propagation import BlockShapeType
from torch._inductor.utils import IndentedBuffer
from torch._inductor.virtualized import V
from torch._inductor.codegen.common import CSEVariable, KernelArgs
DTYPE_TO_CPP: dict[dtype, str]
DTYPE_TO_ATEN: dict[dtype, str]
DEVICE_TO_ATEN: dict[str, str]
LAYOUT_TO_ATEN: dict[Any, str]
DEVICE_TO_INT: dict[str, int]
_IS_WINDOWS: bool
INDEX_TYPE: str
GemmBlocking = namedtuple('GemmBlocking', ['block_m', 'block_n', 'block_k'])
def get_promote_dtype(args: Any) -> Any: ...
def promote_args(new_args: Any) -> Any: ...
class CppCSEVariable(CSEVariable):
    def __init__(
        self,
        name: Any,
        bounds: ValueRanges[Any],
        dtype: torch.dtype | None = None,
        shape: BlockShapeType = None,
    ) -> None: ...
    def __repr__(self) -> str: ...
    def update_on_args(self, name: Any, args: Any, kwargs: Any) -> None: ...
    def _set_dependent_itervars(self, index: sympy.Expr) -> None: ...
    def depends_on(self, itervar: sympy.Symbol) -> bool: ...
    is_vec: bool
    dependent_itervars: OrderedSet[Any]
class CppPrinter(_CppPrinter):
    def doprint(self, expr: Any, *, simplify: bool = True, p: Any = True) -> Any: ...
    def parenthesize(self, item: sympy.Expr, level: int, strict: bool = False) -> str: ...
cexpr: Callable[..., Any]
def cexpr_index(index: Any) -> str: ...
def value_to_cpp(value: Any, cpp_type: Any) -> str: ...
def rewrite_index_for_function(
    localize_buffer_handler: LocalizeBufferHandler,
    index: sympy.Expr,
    global_buf_name: str,
) -> Any: ...
def rewrite_index_for_nodes(
    localize_buffer_handler: LocalizeBufferHandler,
    index: sympy.Expr,
    global_buf_name: str,
) -> Any: ...
class LocalizeBufferHandler(V.WrapperHandler):  # type: ignore[name-defined]
    def __init__(
        self,
        inner: Any,
        global_to_local: dict[str, ir.Buffer],
        rewrite_index: Callable[[LocalizeBufferHandler, sympy.Expr, str], sympy.Expr],
    ) -> None: ...
    def localize(self, name: str, index: sympy.Expr) -> tuple[Any, Any]: ...
    def load(self, name: str, index: sympy.Expr) -> Any: ...
    def store(self, name: Any, index: Any, value: Any, mode: Any = None) -> Any: ...
    def store_reduction(self, name: Any, index: Any, value: Any) -> Any: ...
    global_to_local: dict[str, Buffer]
    rewrite_index: Callable[[LocalizeBufferHandler, sympy.Expr, str], sympy.Expr]
class LocalBufferContext:
    def __init__(self, kernel_args: KernelArgs) -> None: ...
    def __enter__(self) -> Self: ...
    def __exit__(self, exc_type: Any, exc_val: Any, exc_tb: Any) -> None: ...
    def add_local_buffer(
        self,
        local_buffer: ir.Buffer,
        global_buffers: list[ir.Buffer] | None = None,
    ) -> None: ...
    def localize_function(
        self,
        fn: Callable[..., Any],
        rewrite_index: Callable[[LocalizeBufferHandler, sympy.Expr, str], sympy.Expr] = ...,
    ): ...
    def localize_nodes(
        self,
        nodes: list[ir.IRNode],
        rewrite_index: Callable[[LocalizeBufferHandler, sympy.Expr, str], sympy.Expr] = ...,
    ) -> list[ir.IRNode]: ...
    kernel_args: KernelArgs
    exit_stack: ExitStack[bool | None]
    local_buffers: dict[str, Buffer]
    global_buffers: dict[str, Buffer]
    global_to_local: dict[str, Buffer]
    removed_buffers: OrderedSet[str]
def unify_mask_base_type(
    buffer: IndentedBuffer,
    vars: tuple[CSEVariable, ...],
    dtype: Any = ...,
) -> Any: ...
def may_unify_binary_op_mask_type(a: Any, b: Any) -> Any: ...
def codegen_rand(offset: Any, code: Any, rand_function: Any, dst_dtype: Any = ...) -> Any: ...
def get_gemm_template_output_and_compute_dtype(input_dtype: Any) -> tuple[Any, Any]: ...
def create_epilogue_with_attr(input_buffer: Any, attr: Any, **kwargs: Any) -> Any: ...
def _get_loop_body(fn_list: Any) -> Any: ...
def _get_dtype_from_loopbodies(loop_bodies: Any) -> Any: ...
def template_fusion_with_epilogues_supported(
    template: BaseSchedulerNode,
    epilogues: list[BaseSchedulerNode],
) -> tuple[bool, bool]: ...
