# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from triton.language.core import tuple as _triton_language_core_tuple
from typing import Any, List, Tuple
from dataclasses import dataclass
from triton.language.core import base_type, base_value
import triton.experimental.gluon.language._core as ttgl
from triton.experimental.gluon.language._layouts import NVMMASharedLayout
from triton.experimental.gluon.language._core import builtin
from triton._C import ir  # type: ignore[attr-defined]
@dataclass(eq=True)
class _tensor_descriptor_type_base(base_type):
    block_type: ttgl.block_type
    shape_type: ttgl.tuple_type
    strides_type: ttgl.tuple_type
    layout: NVMMASharedLayout
    _type_name: str = ''
    _mangle_prefix: str = ''
    def __str__(self) -> str: ...
    @property
    def nbytes_per_cta(self) -> int: ...
    def _to_ir(self, builder: ir.builder) -> ir.type: ...
    def _unflatten_ir(self, handles: List[ir.value], cursor: int) -> Tuple[base_value, int]: ...
    def _flatten_ir_types(self, builder: ir.builder, out: List[ir.type]) -> None: ...
    def mangle(self) -> str: ...
@dataclass(eq=True)
class tensor_descriptor_type(_tensor_descriptor_type_base):
    _type_name: str = 'tensor_descriptor'
    _mangle_prefix: str = 'TD'
    def _to_ir(self, builder: ir.builder) -> ir.type: ...
    def _unflatten_ir(self, handles: List[ir.value], cursor: int) -> Tuple[base_value, int]: ...
@dataclass(eq=True)
class tensor_descriptor_im2col_type(_tensor_descriptor_type_base):
    _type_name: str = 'tensor_descriptor_im2col'
    _mangle_prefix: str = 'TDI'
    def _to_ir(self, builder: ir.builder) -> ir.type: ...
    def _unflatten_ir(self, handles: List[ir.value], cursor: int) -> Tuple[base_value, int]: ...
class _tensor_descriptor_value_base(base_value):
    def __init__(
        self,
        handle: Any,
        shape: List[ttgl.tensor],
        strides: List[ttgl.tensor],
        block_type: ttgl.block_type,
        layout: NVMMASharedLayout,
        type_cls: Any,
    ) -> None: ...
    def _set_name(self, builder: ir.builder, name: str) -> None: ...
    def _flatten_ir(self, handles: List[ir.value]) -> None: ...
    @property
    def nbytes_per_cta(self) -> Any: ...
    @property
    def block_type(self) -> Any: ...
    @property
    def block_shape(self) -> Any: ...
    @property
    def dtype(self) -> Any: ...
    @property
    def layout(self) -> Any: ...
    handle: Any
    shape: _triton_language_core_tuple
    strides: _triton_language_core_tuple
class tensor_descriptor(_tensor_descriptor_value_base):
    def __init__(
        self,
        handle: Any,
        shape: List[ttgl.tensor],
        strides: List[ttgl.tensor],
        block_type: ttgl.block_type,
        layout: NVMMASharedLayout,
    ) -> None: ...
class tensor_descriptor_im2col(_tensor_descriptor_value_base):
    def __init__(
        self,
        handle: Any,
        shape: List[ttgl.tensor],
        strides: List[ttgl.tensor],
        block_type: ttgl.block_type,
        layout: NVMMASharedLayout,
    ) -> None: ...
def _emit_alignment_check(
    desc: Any,
    coord: Any,
    fn_name: str,
    arg_name: str,
    _semantic: Any = None,
) -> None: ...
def _convert_im2col_offsets(offsets: Any, _semantic: Any) -> list[Any]: ...
@builtin
def async_load(
    tensor_desc: Any,
    coord: Any,
    barrier: Any,
    result: Any,
    pred: Any = True,
    multicast: Any = False,
    _semantic: Any = None,
) -> None: ...
@builtin
def async_load_im2col(
    tensor_desc: Any,
    coord: Any,
    offsets: Any,
    barrier: Any,
    result: Any,
    pred: Any = True,
    multicast: Any = False,
    _semantic: Any = None,
) -> None: ...
@builtin
def async_store(tensor_desc: Any, coord: Any, src: Any, _semantic: Any = None) -> None: ...
async_copy_global_to_shared = async_load
async_copy_global_to_shared_im2col = async_load_im2col
async_copy_shared_to_global = async_store
def _async_atomic_shared_to_global(
    kind: Any,
    tensor_desc: Any,
    coord: Any,
    src: Any,
    fn_name: str,
    _semantic: Any = None,
) -> None: ...
@builtin
def async_atomic_add(tensor_desc: Any, coord: Any, src: Any, _semantic: Any = None) -> None: ...
@builtin
def async_atomic_min(tensor_desc: Any, coord: Any, src: Any, _semantic: Any = None) -> None: ...
@builtin
def async_atomic_max(tensor_desc: Any, coord: Any, src: Any, _semantic: Any = None) -> None: ...
@builtin
def async_atomic_and(tensor_desc: Any, coord: Any, src: Any, _semantic: Any = None) -> None: ...
@builtin
def async_atomic_or(tensor_desc: Any, coord: Any, src: Any, _semantic: Any = None) -> None: ...
@builtin
def async_atomic_xor(tensor_desc: Any, coord: Any, src: Any, _semantic: Any = None) -> None: ...
@builtin
def store_wait(pendings: Any, read_only: Any = True, _semantic: Any = None) -> None: ...
@builtin
def make_tensor_descriptor(
    base: ttgl.tensor,
    shape: List[ttgl.tensor],
    strides: List[ttgl.tensor],
    block_shape: List[ttgl.constexpr],
    layout: NVMMASharedLayout,
    padding_option: Any = 'zero',
    _semantic: Any = None,
) -> tensor_descriptor: ...
__all__ = [
    'async_atomic_add',
    'async_atomic_and',
    'async_atomic_max',
    'async_atomic_min',
    'async_atomic_or',
    'async_atomic_xor',
    'async_copy_global_to_shared',
    'async_copy_global_to_shared_im2col',
    'async_copy_shared_to_global',
    'async_load',
    'async_load_im2col',
    'async_store',
    'store_wait',
    'tensor_descriptor',
    'tensor_descriptor_im2col',
    'tensor_descriptor_type',
    'tensor_descriptor_im2col_type',
    'make_tensor_descriptor',
]
