# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from triton.experimental.gluon.language._core import builtin
from triton.experimental.gluon.language.nvidia.hopper.tma import (
    async_atomic_add as async_atomic_add,
    async_atomic_and as async_atomic_and,
    async_atomic_max as async_atomic_max,
    async_atomic_min as async_atomic_min,
    async_atomic_or as async_atomic_or,
    async_atomic_xor as async_atomic_xor,
    async_copy_global_to_shared as async_copy_global_to_shared,
    async_copy_shared_to_global as async_copy_shared_to_global,
    async_load as async_load,
    async_load_im2col as async_load_im2col,
    async_store as async_store,
    store_wait as store_wait,
    tensor_descriptor as tensor_descriptor,
    tensor_descriptor_type as tensor_descriptor_type,
    make_tensor_descriptor as make_tensor_descriptor,
)
@builtin
def async_gather(
    tensor_desc: Any,
    x_offsets: Any,
    y_offset: Any,
    barrier: Any,
    result: Any,
    pred: Any = True,
    multicast: Any = False,
    _semantic: Any = None,
) -> None: ...
def _emit_scatter_nonnegative_check(
    x_offsets: Any,
    y_offset: Any,
    _semantic: Any = None,
) -> None: ...
@builtin
def async_scatter(
    tensor_desc: Any,
    x_offsets: Any,
    y_offset: Any,
    src: Any,
    _semantic: Any = None,
) -> None: ...
__all__ = [
    'async_gather',
    'async_scatter',
    'async_atomic_add',
    'async_atomic_and',
    'async_atomic_max',
    'async_atomic_min',
    'async_atomic_or',
    'async_atomic_xor',
    'async_copy_global_to_shared',
    'async_copy_shared_to_global',
    'async_load',
    'async_load_im2col',
    'async_store',
    'store_wait',
    'tensor_descriptor',
    'tensor_descriptor_type',
    'make_tensor_descriptor',
]
