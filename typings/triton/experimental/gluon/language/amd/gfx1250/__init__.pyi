# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from triton.experimental.gluon.language.amd.gfx1250 import _layouts as _layouts
from typing import Any
from triton.runtime.jit import constexpr_function as constexpr_function
from triton.experimental.gluon.language._core import (
    builtin as builtin,
    int8 as int8,
    uint8 as uint8,
    int32 as int32,
    float8e4nv as float8e4nv,
    tensor as tensor,
    _unwrap_if_constexpr as _unwrap_if_constexpr,
)
from triton.experimental.gluon.language.amd._ops import (
    _wmma as _wmma,
    _verify_wmma as _verify_wmma,
    _mma_scaled as _mma_scaled,
    _scaled_upcast as _scaled_upcast,
)
from triton.experimental.gluon.language.amd._layouts import AMDWMMALayout as AMDWMMALayout
from triton.experimental.gluon.language.amd.cdna3 import (
    buffer_load as buffer_load,
    buffer_store as buffer_store,
)
from triton.experimental.gluon.language.amd.gfx1250._layouts import (
    PartitionedSharedLayout as PartitionedSharedLayout,
    make_partitioned_dot_layouts as make_partitioned_dot_layouts,
)
from triton.experimental.gluon.language.amd.gfx1250 import (
    tdm as tdm,
    async_copy as async_copy,
    mbarrier as mbarrier,
    cluster as cluster,
)
@builtin
def wmma(a: Any, b: Any, acc: Any, _semantic: Any = None) -> tensor: ...
_valid_dtype_combinations: set[tuple[str, str, str, str]]
@builtin
def wmma_scaled(
    a: Any,
    a_scale: Any,
    a_format: Any,
    b: Any,
    b_scale: Any,
    b_format: Any,
    acc: Any,
    _semantic: Any = None,
) -> tensor: ...
@builtin
def scaled_upcast(
    src: Any,
    scale: Any,
    elem_type: Any,
    axis: Any = None,
    _semantic: Any = None,
) -> tensor: ...
def _get_wmma_scale_layout_impl(*args: Any, **kwargs: Any) -> Any: ...
@constexpr_function
def get_wmma_scale_layout(dot_operand_layout: Any, shape: Any, scale_factor: Any = 32) -> Any: ...
__all__ = [
    'async_copy',
    'tdm',
    'mbarrier',
    'cluster',
    'wmma',
    'wmma_scaled',
    'scaled_upcast',
    'buffer_load',
    'buffer_store',
    'get_wmma_scale_layout',
    'PartitionedSharedLayout',
    'make_partitioned_dot_layouts',
]
