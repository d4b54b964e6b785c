# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from collections.abc import Callable as _collections_abc_Callable
from typing import Any, Callable, TypeVar, List, Tuple
from triton._C.libtriton.gluon_ir import GluonOpBuilder  # type: ignore[import-not-found]
from triton.experimental.gluon.language._semantic import GluonSemantic
from triton._C.libtriton import ir
from triton.language.core import (
    aggregate_replace as aggregate_replace,
    base_value as base_value,
    base_type as base_type,
    constexpr as constexpr,
    dtype as dtype,
    block_type as block_type,
    pointer_type as pointer_type,
    void as void,
    int1 as int1,
    int8 as int8,
    int16 as int16,
    int32 as int32,
    int64 as int64,
    uint8 as uint8,
    uint16 as uint16,
    uint32 as uint32,
    uint64 as uint64,
    float8e5 as float8e5,
    float8e5b16 as float8e5b16,
    float8e4nv as float8e4nv,
    float8e4b8 as float8e4b8,
    float8e4b15 as float8e4b15,
    float16 as float16,
    bfloat16 as bfloat16,
    float32 as float32,
    float64 as float64,
    _unwrap_if_constexpr as _unwrap_if_constexpr,
    static_range as static_range,
    tensor as tensor,
    tuple as tuple,
    tuple_type as tuple_type,
)
T = TypeVar('T')
GLUON_BUILTIN: str
def builtin(fn: T) -> T: ...
add: _collections_abc_Callable[..., Any]
associative_scan: _collections_abc_Callable[..., Any]
assume: _collections_abc_Callable[..., Any]
atomic_add: _collections_abc_Callable[..., Any]
atomic_and: _collections_abc_Callable[..., Any]
atomic_cas: _collections_abc_Callable[..., Any]
atomic_max: _collections_abc_Callable[..., Any]
atomic_min: _collections_abc_Callable[..., Any]
atomic_or: _collections_abc_Callable[..., Any]
atomic_xchg: _collections_abc_Callable[..., Any]
atomic_xor: _collections_abc_Callable[..., Any]
broadcast: _collections_abc_Callable[..., Any]
cast: _collections_abc_Callable[..., Any]
clamp: _collections_abc_Callable[..., Any]
device_assert: _collections_abc_Callable[..., Any]
device_print: _collections_abc_Callable[..., Any]
expand_dims: _collections_abc_Callable[..., Any]
gather: _collections_abc_Callable[..., Any]
inline_asm_elementwise: _collections_abc_Callable[..., Any]
join: _collections_abc_Callable[..., Any]
load: _collections_abc_Callable[..., Any]
map_elementwise: _collections_abc_Callable[..., Any]
max_constancy: _collections_abc_Callable[..., Any]
max_contiguous: _collections_abc_Callable[..., Any]
maximum: _collections_abc_Callable[..., Any]
minimum: _collections_abc_Callable[..., Any]
mul: _collections_abc_Callable[..., Any]
multiple_of: _collections_abc_Callable[..., Any]
num_programs: _collections_abc_Callable[..., Any]
permute: _collections_abc_Callable[..., Any]
program_id: _collections_abc_Callable[..., Any]
reduce: _collections_abc_Callable[..., Any]
reshape: _collections_abc_Callable[..., Any]
split: _collections_abc_Callable[..., tuple]
static_assert: _collections_abc_Callable[..., Any]
static_print: _collections_abc_Callable[..., Any]
store: _collections_abc_Callable[..., Any]
sub: _collections_abc_Callable[..., Any]
to_tensor: _collections_abc_Callable[..., Any]
expect_zero: _collections_abc_Callable[..., Any]
where: _collections_abc_Callable[..., Any]
class distributed_type(block_type):
    def __init__(self, element_ty: dtype, shape: List[int], layout: Any) -> None: ...
    def to_ir(self, builder: ir.builder) -> ir.type: ...
    def mangle(self) -> str: ...
    def with_element_ty(self, scalar_ty: dtype) -> block_type: ...
    def __eq__(self, other: Any) -> bool: ...
    layout: Any
class shared_memory_descriptor_type(base_type):
    def __init__(self, element_ty: Any, shape: Any, layout: Any, alloc_shape: Any) -> None: ...
    def to_ir(self, builder: GluonOpBuilder) -> None: ...
    def _unflatten_ir(
        self,
        handles: List[ir.Value],
        cursor: int,
    ) -> Tuple[shared_memory_descriptor, int]: ...
    def _flatten_ir_types(self, builder: GluonOpBuilder, out: List[ir.type]) -> None: ...
    def __str__(self) -> str: ...
    @property
    def nbytes_per_cta(self) -> int: ...
    def __eq__(self, other: Any) -> bool: ...
    def __neq__(self, other: Any) -> bool: ...
    def mangle(self) -> str: ...
    element_ty: Any
    shape: Any
    layout: Any
    alloc_shape: Any
def _add_atomic_scatter_docstring(kind: str) -> Callable[[T], T]: ...
class shared_memory_descriptor(base_value):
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
    def numel(self) -> int: ...
    @property
    def nbytes_per_cta(self) -> int: ...
    @property
    def layout(self) -> Any: ...
    def __str__(self) -> str: ...
    @builtin
    def load(self, layout: Any, _semantic: GluonSemantic = None) -> tensor: ...
    @builtin
    def store(self, value: Any, _semantic: GluonSemantic = None) -> None: ...
    @builtin
    def gather(self, indices: Any, axis: Any, _semantic: GluonSemantic = None) -> tensor: ...
    @builtin
    def scatter(
        self,
        values: Any,
        indices: Any,
        axis: Any,
        _semantic: GluonSemantic = None,
    ) -> Any: ...
    def _atomic_scatter_rmw(
        self,
        op: Any,
        values: Any,
        indices: Any,
        axis: Any,
        mask: Any,
        _semantic: GluonSemantic = None,
    ) -> tensor: ...
    @builtin
    @_add_atomic_scatter_docstring('add')
    def atomic_scatter_add(
        self,
        values: Any,
        indices: Any,
        axis: Any,
        mask: Any = None,
        _semantic: GluonSemantic = None,
    ) -> tensor: ...
    @builtin
    @_add_atomic_scatter_docstring('max')
    def atomic_scatter_max(
        self,
        values: Any,
        indices: Any,
        axis: Any,
        mask: Any = None,
        _semantic: GluonSemantic = None,
    ) -> tensor: ...
    @builtin
    @_add_atomic_scatter_docstring('min')
    def atomic_scatter_min(
        self,
        values: Any,
        indices: Any,
        axis: Any,
        mask: Any = None,
        _semantic: GluonSemantic = None,
    ) -> tensor: ...
    @builtin
    @_add_atomic_scatter_docstring('logical and')
    def atomic_scatter_and(
        self,
        values: Any,
        indices: Any,
        axis: Any,
        mask: Any = None,
        _semantic: GluonSemantic = None,
    ) -> tensor: ...
    @builtin
    @_add_atomic_scatter_docstring('logical or')
    def atomic_scatter_or(
        self,
        values: Any,
        indices: Any,
        axis: Any,
        mask: Any = None,
        _semantic: GluonSemantic = None,
    ) -> tensor: ...
    @builtin
    @_add_atomic_scatter_docstring('logical xor')
    def atomic_scatter_xor(
        self,
        values: Any,
        indices: Any,
        axis: Any,
        mask: Any = None,
        _semantic: GluonSemantic = None,
    ) -> tensor: ...
    @builtin
    @_add_atomic_scatter_docstring('exchange')
    def atomic_scatter_xchg(
        self,
        values: Any,
        indices: Any,
        axis: Any,
        mask: Any = None,
        _semantic: GluonSemantic = None,
    ) -> tensor: ...
    def slice(
        self,
        start: Any,
        length: Any,
        dim: Any = 0,
        _semantic: GluonSemantic = None,
    ) -> shared_memory_descriptor: ...
    @builtin
    def index(self, index: Any, _semantic: GluonSemantic = None) -> shared_memory_descriptor: ...
    @builtin
    def permute(self, order: Any, _semantic: GluonSemantic = None) -> shared_memory_descriptor: ...
    @builtin
    def reshape(self, shape: Any, _semantic: GluonSemantic = None) -> shared_memory_descriptor: ...
    @builtin
    def _reinterpret(
        self,
        dtype: Any = None,
        shape: Any = None,
        layout: Any = None,
        _semantic: GluonSemantic = None,
    ) -> shared_memory_descriptor: ...
    @builtin
    def _keep_alive(self, _semantic: GluonSemantic = None) -> None: ...
    handle: Any
@builtin
def arange(start: Any, end: Any, layout: Any = None, _semantic: Any = None) -> Any: ...
@builtin
def convert_layout(
    value: Any,
    layout: Any,
    assert_trivial: Any = False,
    _semantic: Any = None,
) -> Any: ...
@builtin
def full(shape: Any, value: Any, dtype: Any, layout: Any = None, _semantic: Any = None) -> Any: ...
@builtin
def histogram(
    input: Any,
    num_bins: Any,
    mask: Any = None,
    layout: Any = None,
    _semantic: Any = None,
    _generator: Any = None,
) -> Any: ...
@builtin
def allocate_shared_memory(
    element_ty: Any,
    shape: Any,
    layout: Any,
    value: Any = None,
    _semantic: Any = None,
) -> shared_memory_descriptor: ...
@builtin
def set_auto_layout(value: Any, layout: Any, _semantic: Any = None) -> Any: ...
@builtin
def fp4_to_fp(src: Any, elem_type: Any, axis: Any, _semantic: Any = None) -> Any: ...
@builtin
def warp_specialize(
    functions_and_args: Any,
    worker_num_warps: Any,
    worker_num_regs: Any = None,
    _semantic: Any = None,
    _generator: Any = None,
) -> Any: ...
@builtin
def num_warps(_semantic: Any = None, _generator: Any = None) -> Any: ...
@builtin
def num_ctas(_semantic: Any = None) -> Any: ...
@builtin
def barrier(*, cluster: bool = False, _semantic: Any = None) -> Any: ...
@builtin
def bank_conflicts(distr_ty: Any, shared_ty: Any, _semantic: Any = None) -> int: ...
@builtin
def to_linear_layout(layout: Any, shape: Any, _semantic: Any = None) -> Any: ...
@builtin
def dot_fma(a: Any, b: Any, acc: Any, _semantic: Any = None) -> tensor: ...
__all__ = [
    'aggregate_replace',
    'constexpr',
    'pointer_type',
    'void',
    'int1',
    'int8',
    'int16',
    'int32',
    'int64',
    'uint8',
    'uint16',
    'uint32',
    'uint64',
    'float8e5',
    'float8e5b16',
    'float8e4nv',
    'float8e4b8',
    'float8e4b15',
    'float16',
    'bfloat16',
    'float32',
    'float64',
    'distributed_type',
    'shared_memory_descriptor_type',
    'static_range',
    'tuple',
    'tuple_type',
    'num_ctas',
]
