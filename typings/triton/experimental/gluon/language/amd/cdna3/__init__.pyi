# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from triton.language.core import tensor
from typing import Any
from triton import knobs as knobs
from triton.experimental.gluon.language import _core as _imported_ttgl
ttgl = _imported_ttgl
from triton._C.libtriton import ir as ir
from triton.experimental.gluon.language._core import (
    builtin as builtin,
    int8 as int8,
    uint8 as uint8,
    uint16 as uint16,
    bfloat16 as bfloat16,
    _unwrap_if_constexpr as _unwrap_if_constexpr,
)
from triton.experimental.gluon.language.amd._ops import _scaled_upcast as _scaled_upcast
from triton.experimental.gluon.language._semantic import GluonSemantic as GluonSemantic
_atomic_op_str_to_op: dict[str, Any]
def _verify_buffer_ops(ptr: Any, offsets: Any, mask: Any = None, other: Any = None) -> None: ...
def _verify_element_type_and_dispatch_op(op: Any, elem_type: Any, arch: Any) -> Any: ...
def _buffer_atomic_rmw_impl(
    op: Any,
    ptr: Any,
    offsets: Any,
    value: Any,
    arch: Any,
    mask: Any,
    sem: Any,
    scope: Any,
    _semantic: Any,
) -> Any: ...
@builtin
def buffer_load(
    ptr: Any,
    offsets: Any,
    mask: Any = None,
    other: Any = None,
    cache: Any = None,
    _semantic: Any = None,
) -> tensor: ...
@builtin
def buffer_store(
    stored_value: Any,
    ptr: Any,
    offsets: Any,
    mask: Any = None,
    cache: Any = None,
    _semantic: GluonSemantic = None,  # type: ignore[assignment]
) -> None: ...
@builtin
def mfma(a: Any, b: Any, acc: Any, _semantic: GluonSemantic = None) -> tensor: ...  # type: ignore[assignment]
def _convert_e8m0_scale_to_bf16(scale: Any, _semantic: Any = None) -> Any: ...
@builtin
def scaled_upcast(
    src: Any,
    scale: Any,
    elem_type: Any,
    axis: Any = None,
    _semantic: Any = None,
) -> tensor: ...
@builtin
def buffer_atomic_max(
    ptr: Any,
    offsets: Any,
    value: Any,
    mask: Any = None,
    sem: Any = None,
    scope: Any = None,
    _semantic: Any = None,
) -> Any: ...
@builtin
def buffer_atomic_min(
    ptr: Any,
    offsets: Any,
    value: Any,
    mask: Any = None,
    sem: Any = None,
    scope: Any = None,
    _semantic: Any = None,
) -> Any: ...
@builtin
def buffer_atomic_add(
    ptr: Any,
    offsets: Any,
    value: Any,
    mask: Any = None,
    sem: Any = None,
    scope: Any = None,
    _semantic: Any = None,
) -> Any: ...
@builtin
def buffer_atomic_and(
    ptr: Any,
    offsets: Any,
    value: Any,
    mask: Any = None,
    sem: Any = None,
    scope: Any = None,
    _semantic: Any = None,
) -> Any: ...
@builtin
def buffer_atomic_or(
    ptr: Any,
    offsets: Any,
    value: Any,
    mask: Any = None,
    sem: Any = None,
    scope: Any = None,
    _semantic: Any = None,
) -> Any: ...
@builtin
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
    'buffer_atomic_add',
    'buffer_atomic_and',
    'buffer_atomic_min',
    'buffer_atomic_max',
    'buffer_atomic_or',
    'buffer_atomic_xor',
    'buffer_load',
    'buffer_store',
    'mfma',
    'scaled_upcast',
]
