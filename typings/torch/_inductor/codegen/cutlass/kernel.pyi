# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from functools import partial
from logging import Logger
from torch._inductor.codegen.common import DeviceOpOverrides
import functools
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal
from sympy import Expr  # type: ignore[attr-defined, import-not-found, import-untyped]
from torch._inductor.scheduler import BaseSchedulerNode
from torch._inductor.utils import OrderedSet
from torch._inductor.codegen.cutlass.template import ArgInfo
from torch._inductor.autotune_process import CUTLASSBenchmarkRequest
from torch._inductor.ir import (
    Buffer,
    ChoiceCaller,
    CUTLASSTemplateBuffer,
    IRNode,
    Layout,
    PrimitiveInfoType,
    TensorBox,
)
from torch._inductor.codegen.common import CSEVariable, Kernel, OpOverrides
from torch._inductor.codegen.cutlass.template import CUTLASSTemplate
log: Logger
cexpr: Callable[..., Any]
def _normalize_idx(index: int, total_length: int) -> int: ...
ValidLayoutSymbols = Literal['M', 'N', 'K', 'B', 'lda', 'ldb', 'ldc', 'ldd']
ValidLayoutAttrs = Literal['size', 'stride']
@dataclass(frozen=True)
class LayoutArg:
    node: IRNode
    symbol: ValidLayoutSymbols
    attr: ValidLayoutAttrs
    dim: int
    def matches(self, node: Any, attr: Any, dim: Any) -> bool: ...
class CUTLASSKernel(Kernel):
    overrides = OpOverrides
    def __init__(self, *args: Any, increase_kernel_count: bool = ...) -> None: ...
    def find_symbol(self, node: IRNode, attr: ValidLayoutAttrs, dim: int) -> str | None: ...
    def find_layout_arg(
        self,
        node: IRNode,
        attr: ValidLayoutAttrs,
        dim: int,
    ) -> LayoutArg | None: ...
    def add_layout_arg(
        self,
        symbol: ValidLayoutSymbols,
        node: IRNode,
        attr: ValidLayoutAttrs,
        dim: int,
    ) -> None: ...
    def init_layout_args(self) -> None: ...
    def get_layout_args(self) -> tuple[Expr | int, ...]: ...
    def get_dynamic_shape_args(self) -> list[Expr | int]: ...
    def get_offset_args(self) -> list[Expr]: ...
    @staticmethod
    def find_ld_idx(node: IRNode) -> int: ...
    layout_args: dict[str, list[LayoutArg]]
    size_args: list[Expr | int]
    named_nodes: dict[str, IRNode]
class CUTLASSTemplateKernel(CUTLASSKernel):
    def __init__(
        self,
        kernel_name: str,
        runtime_arg_info: list[ArgInfo],
        runtime_arg_values: list[Any],
        device_type: str = 'cuda',
    ) -> None: ...
    def check_not_null(self, node: IRNode) -> str: ...
    def get_signature(self) -> str: ...
    def _collect_unbound_layout_free_symbols(self, node: IRNode) -> OrderedSet[Expr]: ...
    def def_kernel(
        self,
        inputs: list[IRNode],
        outputs: list[IRNode],
        names_str: str = '',
        input_reorder: list[int] | None = None,
    ) -> str: ...
    def call_kernel(self, name: str, node: CUTLASSTemplateBuffer) -> None: ...
    def dtype(self, node: IRNode) -> str | None: ...
    def cutlass_dtype(self, node: IRNode, default_dtype: Any = 'void') -> str | None: ...
    def max_valid_index(self, node: IRNode, default: Any = -1) -> Any: ...
    def ptr(self, node: IRNode) -> str: ...
    def size(
        self,
        node: IRNode,
        start_index: int,
        end_index: int | None = None,
        default_value: int = 0,
    ) -> str: ...
    def stride(self, node: IRNode, index: int, default_value: int = 0) -> str: ...
    def batch_stride(self, node: IRNode, default_value: int = 0) -> str: ...
    def row_or_column_stride(self, node: IRNode, default_value: int = 0) -> str: ...
    def load(self, name: str, index: Expr, mode: Any = None) -> CSEVariable: ...
    def store(self, name: str, index: Expr, value: Any, mode: Any = None) -> None: ...
    runtime_arg_info: list[ArgInfo]
    runtime_arg_values: list[Any]
    device_type: str
    device_codegen: DeviceOpOverrides
    _EXTRA_CPP_ARGS: str
    signature: str
class CUTLASSTemplateCaller(ChoiceCaller):
    def __init__(
        self,
        name: str,
        category: str,
        input_nodes: list[Buffer],
        layout: Layout,
        make_kernel_render: Callable[[CUTLASSTemplateBuffer, list[BaseSchedulerNode] | None], tuple[CUTLASSTemplateKernel, functools.partial[str]]],
        bmreq: CUTLASSBenchmarkRequest,
        supports_epilogue_fusion: bool,
        template: CUTLASSTemplate,
        info_kwargs: dict[str, PrimitiveInfoType | list[PrimitiveInfoType]] | None,
        description: str,
    ) -> None: ...
    def precompile(self) -> None: ...
    def benchmark(self, *args: Any, out: Any) -> float: ...
    def __str__(self) -> str: ...
    def call_name(self) -> str: ...
    def kernel_hash_key(self) -> str: ...
    def hash_key(self) -> str: ...
    def info_dict(self) -> dict[str, PrimitiveInfoType | list[PrimitiveInfoType]]: ...
    def output_node(self) -> TensorBox: ...
    category: str
    make_kernel_render: Callable[[CUTLASSTemplateBuffer, list[BaseSchedulerNode] | None], tuple[CUTLASSTemplateKernel, partial[str]]]
    bmreq: CUTLASSBenchmarkRequest
    supports_epilogue_fusion: bool
    template: CUTLASSTemplate
    info_kwargs: dict[str, PrimitiveInfoType | list[PrimitiveInfoType]] | None
