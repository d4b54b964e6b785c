# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from triton.language.core import tensor
from triton.runtime.jit import constexpr_function as constexpr_function
from triton.experimental.gluon.language._core import (
    builtin as builtin,
    int8 as int8,
    uint8 as uint8,
    _unwrap_if_constexpr as _unwrap_if_constexpr,
)
from triton.experimental.gluon.language._layouts import DotOperandLayout as DotOperandLayout
from triton.experimental.gluon.language.amd._layouts import AMDMFMALayout as AMDMFMALayout
from triton.experimental.gluon.language.amd._ops import (
    _mma_scaled as _mma_scaled,
    _scaled_upcast as _scaled_upcast,
)
from triton.experimental.gluon.language.amd.cdna3 import (
    _buffer_atomic_rmw_impl as _buffer_atomic_rmw_impl,
    _convert_e8m0_scale_to_bf16 as _convert_e8m0_scale_to_bf16,
)
from triton.experimental.gluon.language.amd.cdna3 import *
from triton.experimental.gluon.language.amd.cdna4 import async_copy as async_copy
@builtin
def mfma_scaled(
    a: Any,
    a_scale: Any,
    a_format: Any,
    b: Any,
    b_scale: Any,
    b_format: Any,
    acc: Any,
    _semantic: Any = None,
) -> tensor: ...
@builtin  # type: ignore[no-redef]
def scaled_upcast(
    src: Any,
    scale: Any,
    elem_type: Any,
    axis: Any = None,
    _semantic: Any = None,
) -> tensor: ...
def _get_mfma_scale_layout_impl(*args: Any, **kwargs: Any) -> Any: ...
@constexpr_function
def get_mfma_scale_layout(dot_operand_layout: Any, shape: Any, scale_factor: Any = 32) -> Any: ...
def _compute_efficient_padded_shared_layout_impl(*args: Any, **kwargs: Any) -> Any: ...
@constexpr_function
def compute_efficient_padded_shared_layout(
    dot_operand_layout: Any,
    shape: Any,
    dtype: Any,
    is_k_contig: Any = True,
) -> Any: ...
@builtin  # type: ignore[no-redef]
def buffer_atomic_max(
    ptr: Any,
    offsets: Any,
    value: Any,
    mask: Any = None,
    sem: Any = None,
    scope: Any = None,
    _semantic: Any = None,
) -> Any: ...
@builtin  # type: ignore[no-redef]
def buffer_atomic_min(
    ptr: Any,
    offsets: Any,
    value: Any,
    mask: Any = None,
    sem: Any = None,
    scope: Any = None,
    _semantic: Any = None,
) -> Any: ...
@builtin  # type: ignore[no-redef]
def buffer_atomic_add(
    ptr: Any,
    offsets: Any,
    value: Any,
    mask: Any = None,
    sem: Any = None,
    scope: Any = None,
    _semantic: Any = None,
) -> Any: ...
@builtin  # type: ignore[no-redef]
def buffer_atomic_and(
    ptr: Any,
    offsets: Any,
    value: Any,
    mask: Any = None,
    sem: Any = None,
    scope: Any = None,
    _semantic: Any = None,
) -> Any: ...
@builtin  # type: ignore[no-redef]
def buffer_atomic_or(
    ptr: Any,
    offsets: Any,
    value: Any,
    mask: Any = None,
    sem: Any = None,
    scope: Any = None,
    _semantic: Any = None,
) -> Any: ...
@builtin  # type: ignore[no-redef]
def buffer_atomic_xor(
    ptr: Any,
    offsets: Any,
    value: Any,
    mask: Any = None,
    sem: Any = None,
    scope: Any = None,
    _semantic: Any = None,
) -> Any: ...
@builtin
def buffer_atomic_xchg(
    ptr: Any,
    offsets: Any,
    value: Any,
    mask: Any = None,
    sem: Any = None,
    scope: Any = None,
    _semantic: Any = None,
) -> Any: ...
__all__ = [
    'async_copy',
    'mfma_scaled',
    'scaled_upcast',
    'get_mfma_scale_layout',
    'compute_efficient_padded_shared_layout',
]
