# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any, cast
from dataclasses import dataclass
from triton.experimental.gluon.language._core import (
    _unwrap_if_constexpr as _unwrap_if_constexpr,
    builtin as builtin,
)
from triton.experimental.gluon.language.nvidia.blackwell import (
    TensorMemoryLayout as TensorMemoryLayout,
    _TensorMemoryLinearLayout as _TensorMemoryLinearLayout,
    _packed_arith as _packed_arith,
    add2 as add2,
    allocate_tensor_memory as allocate_tensor_memory,
    async_copy as async_copy,
    async_store as async_store,
    clc as clc,
    fence_async_shared as fence_async_shared,
    fma2 as fma2,
    max2 as max2,
    min2 as min2,
    mma_v2 as mma_v2,
    mul2 as mul2,
    sub2 as sub2,
    tensor_memory_descriptor as tensor_memory_descriptor,
    tensor_memory_descriptor_type as tensor_memory_descriptor_type,
    tcgen05_commit as tcgen05_commit,
    tcgen05_copy as tcgen05_copy,
    tcgen05_mma as tcgen05_mma,
    tcgen05_mma_barrier_count as tcgen05_mma_barrier_count,
    tcgen05_mma_scaled as tcgen05_mma_scaled,
    tma as tma,
    TensorMemoryScalesLayout as _BlackwellTensorMemoryScalesLayout,
)
from triton.experimental.gluon.language.nvidia.rubin import mbarrier as mbarrier
@builtin
def add4(lhs: Any, rhs: Any, dtype: Any = None, _semantic: Any = None) -> Any: ...
@builtin
def sub4(lhs: Any, rhs: Any, dtype: Any = None, _semantic: Any = None) -> Any: ...
@builtin
def mul4(lhs: Any, rhs: Any, dtype: Any = None, _semantic: Any = None) -> Any: ...
@builtin
def fma4(lhs: Any, rhs: Any, acc: Any, dtype: Any = None, _semantic: Any = None) -> Any: ...
@dataclass(frozen=True, eq=True)
class TensorMemoryScalesLayout(_BlackwellTensorMemoryScalesLayout):
    block_rep_order: str = 'mnThenK'
    def __post_init__(self) -> None: ...
    def _to_ir(self, builder: Any) -> Any: ...
    def mangle(self) -> str: ...
    def __hash__(self) -> int: ...
    cga_layout = cast(list[list[int]], ...)
__all__ = [
    'add2',
    'add4',
    'allocate_tensor_memory',
    'async_copy',
    'async_store',
    'clc',
    'fence_async_shared',
    'fma2',
    'fma4',
    'mbarrier',
    'max2',
    'min2',
    'mma_v2',
    'mul2',
    'mul4',
    'sub2',
    'sub4',
    'tensor_memory_descriptor',
    'tensor_memory_descriptor_type',
    'tcgen05_commit',
    'tcgen05_copy',
    'tcgen05_mma',
    'tcgen05_mma_barrier_count',
    'tcgen05_mma_scaled',
    'TensorMemoryLayout',
    'TensorMemoryScalesLayout',
    'tma',
    '_TensorMemoryLinearLayout',
]
