# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from triton.language.core import tensor
from typing import Any, Tuple, List
from dataclasses import dataclass, field
from triton.runtime.jit import constexpr_function as constexpr_function
from triton.experimental.gluon.language import _core as _imported_ttgl
ttgl = _imported_ttgl
from triton.experimental.gluon.language._core import (
    builtin as builtin,
    base_type as base_type,
    base_value as base_value,
    _unwrap_if_constexpr as _unwrap_if_constexpr,
)
from triton.experimental.gluon.language._semantic import (
    _check as _check,
    _compute_tmem_reg_layout as _compute_tmem_reg_layout,
)
from triton.experimental.gluon.language.nvidia.blackwell import tma as tma, clc as clc
from triton.experimental.gluon.language.nvidia.hopper import (
    async_store as async_store,
    fence_async_shared as fence_async_shared,
    mbarrier as mbarrier,
)
from triton.experimental.gluon.language.nvidia.ampere import (
    async_copy as async_copy,
    mma_v2 as mma_v2,
)
from triton._C.libtriton import ir as ir
import triton._C.libtriton.gluon_ir as _imported_gluon_ir  # type: ignore[import-not-found]
gluon_ir = _imported_gluon_ir
from triton._C.libtriton.gluon_ir import GluonOpBuilder as GluonOpBuilder
from triton.experimental.gluon.language._semantic import GluonSemantic as GluonSemantic
def _packed_arith(operation: Any, operands: Any, dtype: Any, semantic: Any) -> Any: ...
@builtin
def add2(lhs: Any, rhs: Any, dtype: Any = None, _semantic: Any = None) -> Any: ...
@builtin
def sub2(lhs: Any, rhs: Any, dtype: Any = None, _semantic: Any = None) -> Any: ...
@builtin
def mul2(lhs: Any, rhs: Any, dtype: Any = None, _semantic: Any = None) -> Any: ...
@builtin
def fma2(lhs: Any, rhs: Any, acc: Any, dtype: Any = None, _semantic: Any = None) -> Any: ...
@builtin
def min2(lhs: Any, rhs: Any, dtype: Any = None, _semantic: Any = None) -> Any: ...
@builtin
def max2(lhs: Any, rhs: Any, dtype: Any = None, _semantic: Any = None) -> Any: ...
@dataclass(frozen=True, eq=True)
class TensorMemoryLayout:
    block: Tuple[int, int]
    col_stride: int
    cga_layout: List[List[int]] = field(default_factory=list)
    two_ctas: bool = False
    fp4_padded: bool = False
    def __post_init__(self) -> None: ...
    def _to_ir(self, builder: Any) -> Any: ...
    def mangle(self) -> str: ...
    def __hash__(self) -> int: ...
@dataclass(frozen=True, eq=True)
class TensorMemoryScalesLayout:
    cga_layout: List[List[int]] = field(default_factory=list)
    def __post_init__(self) -> None: ...
    def _to_ir(self, builder: Any) -> Any: ...
    def mangle(self) -> str: ...
    def __hash__(self) -> int: ...
@dataclass(frozen=True)
class _TensorMemoryLinearLayout:
    rows: List[List[int]]
    cols: List[List[int]]
    shape: List[int]
    def _to_ir(self, builder: Any) -> Any: ...
    def mangle(self) -> str: ...
    def __hash__(self) -> int: ...
def _unwrap_tmem_layout_arg(x: Any) -> Any: ...
class tensor_memory_descriptor_type(base_type):
    def __init__(self, element_ty: Any, shape: Any, layout: Any, alloc_shape: Any) -> None: ...
    def to_ir(self, builder: GluonOpBuilder) -> None: ...
    def _unflatten_ir(
        self,
        handles: List[ir.Value],
        cursor: int,
    ) -> Tuple[tensor_memory_descriptor, int]: ...
    def _flatten_ir_types(self, builder: GluonOpBuilder, out: List[ir.type]) -> None: ...
    def __str__(self) -> str: ...
    def __eq__(self, other: Any) -> bool: ...
    def __neq__(self, other: Any) -> bool: ...
    def mangle(self) -> str: ...
    @constexpr_function
    def get_reg_layout(self, num_warps: Any = None, instr_variant: Any = '32x32b') -> Any: ...
    element_ty: Any
    shape: Any
    layout: Any
    alloc_shape: Any
class tensor_memory_descriptor(base_value):
    def __init__(
        self,
        handle: Any,
        element_ty: Any,
        shape: Any,
        layout: Any,
        alloc_shape: Any,
    ) -> None: ...
    def _set_name(self, builder: ir.builder, name: str) -> None: ...
    def _flatten_ir(self, handles: List[ir.value]) -> None: ...
    @property
    def dtype(self) -> Any: ...
    @property
    def shape(self) -> Any: ...
    @property
    def rank(self) -> int: ...
    @property
    def layout(self) -> Any: ...
    def __str__(self) -> str: ...
    @builtin
    def get_reg_layout(
        self,
        num_warps: Any = None,
        instr_variant: Any = '32x32b',
        _semantic: GluonSemantic = None,
        _generator: Any = None,
    ) -> Any: ...
    @builtin
    def load(
        self,
        layout: Any = None,
        _semantic: GluonSemantic = None,
        _generator: Any = None,
    ) -> ttgl.tensor: ...
    def _load_red(
        self,
        layout: Any,
        red_op: Any,
        abs: Any,
        propagate_nan: Any,
        _semantic: GluonSemantic,
        _generator: Any = None,
    ) -> tuple[tensor, tensor]: ...
    @builtin
    def load_min(
        self,
        layout: Any = None,
        abs: Any = False,
        propagate_nan: Any = ...,
        _semantic: GluonSemantic = None,
        _generator: Any = None,
    ) -> Any: ...
    @builtin
    def load_max(
        self,
        layout: Any = None,
        abs: Any = False,
        propagate_nan: Any = ...,
        _semantic: GluonSemantic = None,
        _generator: Any = None,
    ) -> Any: ...
    @builtin
    def store(self, value: Any, pred: Any = True, _semantic: GluonSemantic = None) -> None: ...
    @builtin
    def slice(self, start: Any, length: Any, _semantic: GluonSemantic = None) -> None: ...
    @builtin
    def index(self, index: Any, _semantic: GluonSemantic = None) -> tensor_memory_descriptor: ...
    @builtin
    def _reinterpret(
        self,
        dtype: Any = None,
        shape: Any = None,
        layout: Any = None,
        _semantic: GluonSemantic = None,
    ) -> tensor_memory_descriptor: ...
    handle: Any
@builtin
def allocate_tensor_memory(
    element_ty: Any,
    shape: Any,
    layout: Any,
    value: Any = None,
    _semantic: Any = None,
) -> tensor_memory_descriptor: ...
@builtin
def tcgen05_copy(src: Any, dst: Any, _semantic: Any = None) -> None: ...
@builtin
def tcgen05_mma(
    a: Any,
    b: Any,
    acc: Any,
    *,
    use_acc: Any = True,
    pred: Any = True,
    multicast: Any = False,
    mbarriers: Any = None,
    mbarrier_preds: Any = None,
    _semantic: Any = None,
) -> None: ...
@builtin
def tcgen05_mma_scaled(
    a: Any,
    b: Any,
    acc: Any,
    a_scale: Any,
    b_scale: Any,
    a_type: Any,
    b_type: Any,
    *,
    use_acc: Any = True,
    pred: Any = True,
    multicast: Any = False,
    mbarriers: Any = None,
    mbarrier_preds: Any = None,
    _semantic: Any = None,
) -> None: ...
@constexpr_function
def tcgen05_mma_barrier_count(smems: Any, multicast: Any, two_ctas: Any) -> Any: ...
@builtin
def tcgen05_commit(
    barrier: Any,
    pred: Any = True,
    descs: Any = (),
    _semantic: Any = None,
) -> None: ...
__all__ = [
    'add2',
    'allocate_tensor_memory',
    'async_copy',
    'async_store',
    'clc',
    'fence_async_shared',
    'fma2',
    'mbarrier',
    'max2',
    'min2',
    'mma_v2',
    'mul2',
    'sub2',
    'tensor_memory_descriptor',
    'tensor_memory_descriptor_type',
    'TensorMemoryLayout',
    'TensorMemoryScalesLayout',
    'tma',
    '_TensorMemoryLinearLayout',
]
