# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, TypeVar
from torch._inductor.runtime.triton_compat import JITFunction, tl, triton
_T = TypeVar('_T')
_LOG_2_E: tl.constexpr
_skip_gpu_driver_setup: ContextVar[bool]
@contextmanager
def skip_gpu_driver_setup() -> Any: ...
def set_driver_to_cpu() -> None: ...
def _is_backend_active(name: Any, backend: Any) -> Any: ...
def set_driver_to_gpu() -> None: ...
def get_backend_options_for_target(target: Any, options: Any = None) -> Any: ...
def get_backend_options() -> Any: ...
def _is_concrete_backend_option_value(value: Any) -> bool: ...
def try_filter_backend_options_for_target(
    target: Any,
    options: Any,
    kernel_arg_names: Any = (),
) -> dict[Any, Any]: ...
def get_constexprs(kernel: JITFunction) -> list[int]: ...
@triton.jit
def promote_to_tensor(x: Any) -> Any: ...
@triton.jit
def fp8e4m3fn_to_float32(x: Any) -> Any: ...
@triton.jit
def div_floor_integer(a: Any, b: Any) -> Any: ...
@triton.jit
def remainder_integer(a: Any, b: Any) -> Any: ...
@triton.jit
def pow_integer(base: Any, exponent: Any) -> Any: ...
@triton.jit
def is_floating(x: Any) -> Any: ...
@triton.jit
def _prod_accumulate(a: Any, b: Any) -> Any: ...
@triton.jit
def prod(input: Any, axis: Any) -> Any: ...
@triton.jit
def minimum(a: Any, b: Any) -> Any: ...
@triton.jit
def maximum(a: Any, b: Any) -> Any: ...
@triton.jit
def _minimum_reduce(a: Any, b: Any) -> Any: ...
@triton.jit
def _maximum_reduce(a: Any, b: Any) -> Any: ...
@triton.jit
def fmaximum(a: Any, b: Any) -> Any: ...
@triton.jit
def min2(a: Any, dim: Any) -> Any: ...
@triton.jit
def max2(a: Any, dim: Any) -> Any: ...
@triton.jit
def min2_strict(a: Any, dim: Any) -> Any: ...
@triton.jit
def max2_strict(a: Any, dim: Any) -> Any: ...
@triton.jit
def fmax2(a: Any, dim: Any) -> Any: ...
@triton.jit
def minimum_with_index(
    a_value: Any,
    a_index: Any,
    b_value: Any,
    b_index: Any,
) -> tuple[Any, Any]: ...
@triton.jit
def maximum_with_index(
    a_value: Any,
    a_index: Any,
    b_value: Any,
    b_index: Any,
) -> tuple[Any, Any]: ...
@triton.jit
def min_with_index(value: Any, index: Any, dim: Any) -> Any: ...
@triton.jit
def max_with_index(value: Any, index: Any, dim: Any) -> Any: ...
@triton.jit
def exp(x: Any, use_fast_math: tl.constexpr) -> Any: ...
@triton.jit
def online_softmax_reduce(
    lhs_max: Any,
    lhs_sum: Any,
    dim: Any,
    use_fast_math: tl.constexpr,
    strict_signed_zero: tl.constexpr,
) -> tuple[Any, Any]: ...
@triton.jit
def online_softmax_combine(
    lhs_max: Any,
    lhs_sum: Any,
    rhs_max: Any,
    use_fast_math: tl.constexpr,
    strict_signed_zero: tl.constexpr,
) -> tuple[Any, Any]: ...
@triton.jit
def online_softmax_combine_with_sum(
    lhs_max: Any,
    lhs_sum: Any,
    rhs_max: Any,
    rhs_sum: Any,
    use_fast_math: tl.constexpr,
    strict_signed_zero: tl.constexpr,
) -> tuple[Any, Any]: ...
@triton.jit
def welford_reduce(
    value: Any,
    mean: Any,
    m2: Any,
    weight: Any,
    first_iteration: Any,
) -> tuple[Any, Any, Any]: ...
@triton.jit
def welford_combine(
    mean_1: Any,
    m2_1: Any,
    weight_1: Any,
    mean_2: Any,
    m2_2: Any,
    weight_2: Any,
) -> tuple[Any, Any, Any]: ...
@triton.jit
def welford(mean: Any, m2: Any, weight: Any, dim: Any) -> Any: ...
@triton.jit
def device_assert_then(cond: Any, msg: Any, r: Any) -> Any: ...
@triton.jit
def rand_eager_kernel(seed: Any, offset_blocks: Any, tid: tl.tensor, VEC: tl.constexpr) -> Any: ...
@triton.jit
def _random_4x_to_block(r0: Any, r1: Any, r2: Any, r3: Any) -> Any: ...
@triton.jit
def rand4x(seed: Any, offsets: Any, BLOCK: tl.constexpr) -> Any: ...
@triton.jit
def randn4x(seed: Any, offsets: Any, BLOCK: tl.constexpr) -> Any: ...
@triton.jit
def randint64(seed: Any, offset: Any, low: Any, high: Any) -> Any: ...
@triton.jit
def _any_combine(a: Any, b: Any) -> Any: ...
@triton.jit
def any(a: Any, dim: Any) -> Any: ...
@triton.jit
def bucketize_binary_search(
    values: tl.tensor,
    boundaries_ptr: tl.tensor,
    BOUNDARIES_SIZE: int,
    BOUNDARIES_UNDERLYING_NUMEL: int,
    BOUNDARIES_STRIDE: int,
    boundary_indices: tl.tensor,
    indexing_dtype: tl.dtype,
    right: bool,
    sorter_ptr: tl.tensor,
    SORTER_STRIDE: int,
    sorter_indices: tl.tensor,
) -> Any: ...
@triton.jit
def pack_value_flag(
    value: Any,
    flag: Any,
    DTYPE_VALUE_AS_UINT: tl.constexpr,
    DTYPE_PACK: tl.constexpr,
) -> Any: ...
@triton.jit
def unpack_value(pack: Any, DTYPE_VALUE: Any, DTYPE_VALUE_AS_UINT: Any) -> Any: ...
@triton.jit
def unpack_flag(pack: Any, DTYPE_FLAG: Any) -> Any: ...
@triton.jit
def exclusive_scan_decoupled_lookback(
    scratch_base: Any,
    block_value: Any,
    index: Any,
    combine_fn: Any,
    DTYPE_VALUE_AS_UINT: tl.constexpr,
    DTYPE_PACK: tl.constexpr,
) -> Any: ...
@triton.jit
def exclusive_scan_decoupled_lookback_64(
    scratch_base: Any,
    block_value: Any,
    index: Any,
    combine_fn: Any,
) -> Any: ...
@triton.jit
def frexp(x: Any) -> tuple[Any, Any]: ...
@triton.jit
def _compare_and_swap_with_index(
    x: Any,
    idxs: Any,
    rnumel: Any,
    flip: Any,
    i: tl.constexpr,
    n_dims: tl.constexpr,
    stable: tl.constexpr,
    descending: tl.constexpr,
) -> tuple[Any, Any]: ...
@triton.jit
def _bitonic_merge_with_index(
    x: Any,
    idxs: Any,
    rnumel: Any,
    stage: tl.constexpr,
    alternating: tl.constexpr,
    n_dims: tl.constexpr,
    stable: tl.constexpr,
    descending: tl.constexpr,
) -> tuple[Any, Any]: ...
@triton.jit
def sort_with_index(
    x: Any,
    idxs: Any,
    rnumel: Any,
    dim: tl.constexpr = None,
    stable: tl.constexpr = ...,
    descending: tl.constexpr = ...,
) -> tuple[Any, Any]: ...
@triton.jit
def select_one(x: Any, mask: Any, dim: Any, keep_dims: Any = False) -> Any: ...
@triton.jit
def x_grid_barrier(sem: Any) -> None: ...
def triton_builtin(f: Callable[..., _T]) -> Callable[..., _T]: ...
@triton_builtin
def constexpr_next_power_of_2(n: tl.constexpr, *, _builder: object = None) -> tl.constexpr: ...
@triton_builtin
def if_mask(mask: Any, val: Any, *, _builder: object = None) -> tl.constexpr: ...
@triton.jit
def inline_asm_pack(x: Any, pack: tl.constexpr) -> Any: ...
@triton.jit
def inline_asm_unpack(x: Any, orig: Any, pack: tl.constexpr) -> Any: ...
