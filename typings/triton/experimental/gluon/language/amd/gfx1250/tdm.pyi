# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import Any
from triton.experimental.gluon.language._core import (
    block_type as _triton_experimental_gluon_language__core_block_type,
)
from triton.language.core import (
    dtype as _triton_language_core_dtype,
    tuple as _triton_language_core_tuple,
)
from typing import List, Tuple
from dataclasses import dataclass
import triton.experimental.gluon.language._core as ttgl
from triton.experimental.gluon.language._layouts import PaddedSharedLayout, SwizzledSharedLayout
from triton.experimental.gluon.language.amd.gfx1250 import PartitionedSharedLayout
from triton.experimental.gluon.language._core import builtin
from triton._C import ir  # type: ignore[attr-defined]
from triton.experimental.gluon.language._core import shared_memory_descriptor
@dataclass(eq=True)
class tensor_descriptor_type(ttgl.base_type):
    block_type: ttgl.block_type
    shape_type: ttgl.tuple_type
    strides_type: ttgl.tuple_type
    layout: PaddedSharedLayout | SwizzledSharedLayout | PartitionedSharedLayout
    def __str__(self) -> str: ...
    def _unflatten_ir(
        self,
        handles: List[ir.value],
        cursor: int,
    ) -> Tuple[tensor_descriptor, int]: ...
    def _to_ir(self, builder: ir.builder) -> ir.type: ...
    def _flatten_ir_types(self, builder: ir.builder, out: List[ir.type]) -> None: ...
    def mangle(self) -> str: ...
@dataclass
class tensor_descriptor(ttgl.base_value):
    handle: ir.value
    shape: ttgl.tuple
    strides: ttgl.tuple
    type: tensor_descriptor_type
    def _set_name(self, builder: ir.builder, name: str) -> None: ...
    def _flatten_ir(self, handles: List[ir.value]) -> None: ...
    @property
    def block_type(self) -> _triton_experimental_gluon_language__core_block_type: ...
    @property
    def block_shape(self) -> _triton_language_core_tuple: ...
    @property
    def dtype(self) -> _triton_language_core_dtype: ...
    @property
    def layout(self) -> Any: ...
@builtin
def make_tensor_descriptor(
    base: ttgl.tensor,
    shape: List[ttgl.constexpr | ttgl.tensor],
    strides: List[ttgl.constexpr | ttgl.tensor],
    block_shape: List[ttgl.constexpr],
    layout: PaddedSharedLayout | SwizzledSharedLayout | PartitionedSharedLayout,
    _semantic: Any = None,
) -> tensor_descriptor: ...
def _handle_i32_pred(pred: Any, _semantic: Any) -> Any: ...
@builtin
def update_tensor_descriptor(
    desc: tensor_descriptor,
    add_offsets: List[ttgl.constexpr | ttgl.tensor] = None,
    set_bounds: List[ttgl.constexpr | ttgl.tensor] = None,
    pred: Any = None,
    clamp_bounds: bool = False,
    _semantic: Any = None,
) -> tensor_descriptor: ...
@builtin
def async_load(
    src: tensor_descriptor,
    offsets: List[ttgl.constexpr | ttgl.tensor] = None,
    dest: shared_memory_descriptor = None,
    pred: Any = None,
    mbarrier: shared_memory_descriptor = None,
    warp_used_hint: Any = None,
    cache_modifier: Any = '',
    _semantic: Any = None,
) -> None: ...
@builtin
def async_store(
    dest: tensor_descriptor,
    offsets: List[ttgl.constexpr | ttgl.tensor] = None,
    src: shared_memory_descriptor = None,
    mbarrier: shared_memory_descriptor = None,
    cache_modifier: Any = '',
    _semantic: Any = None,
) -> None: ...
@builtin
def async_wait(num_outstanding: Any = 0, _semantic: Any = None) -> None: ...
@builtin
def async_scatter(
    desc: tensor_descriptor,
    dst_row_indices: ttgl.tensor,
    src: shared_memory_descriptor,
    mbarrier: shared_memory_descriptor = None,
    _semantic: Any = None,
) -> None: ...
@builtin
def async_gather(
    desc: tensor_descriptor,
    src_row_indices: ttgl.tensor,
    dst: shared_memory_descriptor,
    mbarrier: shared_memory_descriptor = None,
    _semantic: Any = None,
) -> None: ...
@builtin
def prefetch(
    src: tensor_descriptor,
    offsets: List[ttgl.constexpr | ttgl.tensor],
    pred: bool = True,
    speculative: bool = False,
    _semantic: Any = None,
) -> None: ...
@builtin
def _test_prefetch_with_offsets(
    src: tensor_descriptor,
    offsets: List[ttgl.constexpr | ttgl.tensor],
    pred: bool = True,
    speculative: bool = False,
    _semantic: Any = None,
) -> ttgl.tensor: ...
__all__ = [
    'update_tensor_descriptor',
    'async_load',
    'async_wait',
    'make_tensor_descriptor',
    'tensor_descriptor',
    'tensor_descriptor_type',
    'prefetch',
    'async_scatter',
]
