# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import Any
from triton.compiler.code_generator import unflatten_ir_values as unflatten_ir_values
from triton.experimental.gluon.language.nvidia.ampere import (
    async_copy as async_copy,
    mma_v2 as mma_v2,
)
from triton.experimental.gluon.language.nvidia.hopper import (
    cluster as cluster,
    mbarrier as mbarrier,
    tma as tma,
)
from triton.experimental.gluon.language import _core as _core
from typing import List, Tuple
from triton._C.libtriton import ir as ir
def _check(cond: Any, msg_fn: Any, category: Any = ...) -> None: ...
@_core.builtin
def fence_async_shared(cluster: Any = False, _semantic: Any = None) -> None: ...
@_core.builtin
def async_store(dst: Any, value: Any, mbarrier: Any, _semantic: Any = None) -> None: ...
class warpgroup_mma_accumulator_type(_core.base_type):
    tensor_type: _core.dtype
    def __init__(self, tensor_type: _core.dtype) -> None: ...
    def __str__(self) -> str: ...
    def _unflatten_ir(
        self,
        handles: List[ir.value],
        cursor: int,
    ) -> Tuple[warpgroup_mma_accumulator, int]: ...
    def _flatten_ir_types(self, builder: ir.builder, out: List[ir.type]) -> None: ...
    def __eq__(self, other: Any) -> bool: ...
    def mangle(self) -> str: ...
class warpgroup_mma_accumulator(_core.base_value):
    handle: ir.value
    type: warpgroup_mma_accumulator_type
    def __init__(self, handle: Any, tensor_type: _core.dtype) -> None: ...
    def _set_name(self, builder: ir.builder, name: str) -> None: ...
    def _flatten_ir(self, handles: List[ir.value]) -> None: ...
@_core.builtin
def warpgroup_mma_init(value: Any, _semantic: Any = None) -> warpgroup_mma_accumulator: ...
@_core.builtin
def warpgroup_mma(
    a: Any,
    b: Any,
    acc: Any,
    *,
    use_acc: Any = True,
    precision: Any = None,
    max_num_imprecise_acc: Any = None,
    is_async: Any = False,
    _semantic: Any = None,
) -> Any: ...
@_core.builtin
def warpgroup_mma_wait(
    num_outstanding: Any = 0,
    deps: Any = None,
    _semantic: Any = None,
) -> Any: ...
__all__ = [
    'async_copy',
    'async_store',
    'cluster',
    'fence_async_shared',
    'mbarrier',
    'mma_v2',
    'tma',
    'warpgroup_mma',
    'warpgroup_mma_wait',
]
