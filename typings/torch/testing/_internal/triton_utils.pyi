# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import triton.language  # type: ignore[import-not-found, import-untyped]
from collections.abc import Callable
from typing import Any
_any_value: Any
requires_cuda_and_triton: Callable[[Any], Any]
requires_xpu_and_triton: Callable[[Any], Any]
requires_gpu_and_triton: Callable[[Any], Any]
requires_gpu: Callable[[Any], Any]
import triton  # type: ignore[import-not-found, import-untyped]
from triton import language as tl  # type: ignore[import-not-found, import-untyped]
def _get_strange_configs() -> list[triton.Config]: ...
@triton.jit
def add_kernel(
    in_ptr0: Any,
    in_ptr1: Any,
    out_ptr: Any,
    n_elements: Any,
    BLOCK_SIZE: tl.constexpr,
) -> None: ...
@triton.jit
def sub_kernel(
    in_ptr0: Any,
    in_ptr1: Any,
    out_ptr: Any,
    n_elements: Any,
    BLOCK_SIZE: tl.constexpr,
) -> None: ...
@triton.jit
def add_kernel_with_optional_param(
    in_ptr0: Any,
    in_ptr1: Any,
    out_ptr: Any,
    n_elements: Any,
    ARGS_PASSED: tl.constexpr,
    BLOCK_SIZE: tl.constexpr,
) -> None: ...
@triton.jit
def add_kernel_with_none_param_and_equal_to_1_arg(
    in_ptr0: Any,
    in_ptr1: Any,
    out_ptr: Any,
    n_elements: Any,
    stride: Any,
    ARGS_PASSED: tl.constexpr,
    BLOCK_SIZE: tl.constexpr,
) -> None: ...
@triton.autotune(configs=[_any_value, _any_value, _any_value, _any_value], key=[])
@triton.jit
def add_kernel_autotuned(
    in_ptr0: Any,
    in_ptr1: Any,
    out_ptr: Any,
    n_elements: Any,
    BLOCK_SIZE: tl.constexpr,
) -> None: ...
@triton.autotune(configs=[_any_value, _any_value, _any_value, _any_value], key=[])
@triton.jit
def sub_kernel_autotuned(
    in_ptr0: Any,
    in_ptr1: Any,
    out_ptr: Any,
    n_elements: Any,
    BLOCK_SIZE: tl.constexpr,
) -> None: ...
@triton.autotune(configs=[_any_value], key=[])
@triton.jit
def add_kernel_autotuned_weird_param_order(
    in_ptr0: Any,
    in_ptr1: Any,
    n_elements: Any,
    BLOCK_SIZE: tl.constexpr,
    out_ptr: Any,
) -> None: ...
@triton.autotune(configs=[_any_value, _any_value, _any_value, _any_value], key=[])
@triton.jit
def add_kernel_2d_autotuned(
    in_ptr0: Any,
    in_ptr1: Any,
    out_ptr: Any,
    x_elements: Any,
    y_elements: Any,
    BLOCK_SIZE_X: tl.constexpr,
    BLOCK_SIZE_Y: tl.constexpr,
) -> None: ...
def _dummy_early_config_prune(configs: Any, *_: Any, **__: Any) -> Any: ...
@triton.autotune(configs=[_any_value, _any_value], key=[], warmup=10, rep=20, prune_configs_by=_any_value)
@triton.jit
def add_kernel_autotuned_with_unsupported_args(
    in_ptr0: Any,
    in_ptr1: Any,
    out_ptr: Any,
    n_elements: Any,
    BLOCK_SIZE: tl.constexpr,
) -> None: ...
@triton.jit
def add_kernel_with_scaling(
    in_ptr0: Any,
    in_ptr1: Any,
    out_ptr: Any,
    n_elements: Any,
    scaling_factor: Any,
    BLOCK_SIZE: tl.constexpr,
) -> None: ...
@triton.jit
def add_kernel_with_tma_1d_old_api(
    in_desc_ptr0: Any,
    in_desc_ptr1: Any,
    out_desc_ptr: Any,
    BLOCK_SIZE: tl.constexpr,
) -> None: ...
@triton.jit
def add_kernel_with_tma_2d_old_api(
    in_desc_ptr0: Any,
    in_desc_ptr1: Any,
    out_desc_ptr: Any,
    BLOCK_SIZE_X: tl.constexpr,
    BLOCK_SIZE_Y: tl.constexpr,
) -> None: ...
@triton.jit
def add_kernel_with_tma_1d_new_api(
    in_desc_ptr0: Any,
    in_desc_ptr1: Any,
    out_desc_ptr: Any,
    BLOCK_SIZE: tl.constexpr,
) -> None: ...
@triton.jit
def add_kernel_with_tma_2d_new_api(
    in_desc_ptr0: Any,
    in_desc_ptr1: Any,
    out_desc_ptr: Any,
    BLOCK_SIZE_X: tl.constexpr,
    BLOCK_SIZE_Y: tl.constexpr,
) -> None: ...
@triton.jit
def add_kernel_on_device_tma_old_api(
    a_ptr: Any,
    b_ptr: Any,
    c_ptr: Any,
    m: Any,
    n: Any,
    workspace: Any,
    BLOCK_SIZE: tl.constexpr,
) -> None: ...
@triton.jit
def add_kernel_on_device_tma_new_api(
    a_ptr: Any,
    b_ptr: Any,
    c_ptr: Any,
    m: Any,
    n: Any,
    workspace: Any,
    BLOCK_SIZE: tl.constexpr,
) -> None: ...
@triton.jit
def mul2_kernel(in_ptr0: Any, out_ptr: Any, n_elements: Any, BLOCK_SIZE: tl.constexpr) -> None: ...
@triton.jit
def mul2_inplace_kernel(ptr: Any, n_elements: Any, BLOCK_SIZE: tl.constexpr) -> None: ...
@triton.jit
def zero_negs(x: Any) -> Any: ...
@triton.jit
def indirection_kernel(
    in_ptr0: Any,
    out_ptr: Any,
    n_elements: Any,
    BLOCK_SIZE: tl.constexpr,
    ACTIVATION: tl.constexpr,
) -> None: ...
@triton.jit
def double_strided_kernel(
    in_ptr: Any,
    out_ptr: Any,
    in_y_stride: Any,
    out_y_stride: Any,
    X_BLOCK_SIZE: tl.constexpr,
    Y_BLOCK_SIZE: tl.constexpr,
) -> None: ...
@triton.jit
def inline_asm_kernel_is_pure_true(
    X: Any,
    Y: Any,
    Z: Any,
    n: tl.constexpr,
    BLOCK: tl.constexpr,
) -> None: ...
@triton.jit
def inline_asm_kernel_is_pure_false(
    X: Any,
    Y: Any,
    Z: Any,
    n: tl.constexpr,
    BLOCK: tl.constexpr,
) -> None: ...
@triton.jit
def add_kernel_with_block_ptr(
    x_ptr: Any,
    y_ptr: Any,
    output_ptr: Any,
    n_elements: Any,
    BLOCK_SIZE: tl.constexpr,
) -> None: ...
@triton.jit
def kernel_with_block_ptr_2d(
    x_ptr: Any,
    output_ptr: Any,
    n_elements: Any,
    BLOCK_SIZE: tl.constexpr,
) -> None: ...
@triton.jit
def add_kernel_with_import(
    in_ptr0: Any,
    in_ptr1: Any,
    out_ptr: Any,
    n_elements: Any,
    BLOCK_SIZE: tl.constexpr,
) -> None: ...
@triton.jit
def cond_op_kernel(
    in_ptr0: Any,
    in_ptr1: Any,
    out_ptr: Any,
    n_elements: Any,
    BLOCK_SIZE: tl.constexpr,
) -> None: ...
@triton.jit
def atomic_add_kernel(
    in_ptr0: Any,
    in_ptr1: Any,
    out_ptr: Any,
    n_elements: Any,
    BLOCK_SIZE: tl.constexpr,
) -> None: ...
@triton.jit
def add_4_times_kernel(
    in_ptr0: Any,
    in_ptr1: Any,
    out_ptr: Any,
    n_elements: Any,
    BLOCK_SIZE: tl.constexpr,
) -> None: ...
@triton.jit
def add_kernel_out_of_order_fn2(
    in_ptr0: Any,
    in_ptr1: Any,
    n_elements: Any,
    out_ptr: Any,
    BLOCK_SIZE: tl.constexpr,
) -> None: ...
@triton.autotune(configs=[_any_value, _any_value], key=['M_ptr', 'N', 'K'])
@triton.jit
def strange_config_matmul_kernel(
    a_ptr: Any,
    b_ptr: Any,
    c_ptr: Any,
    M_ptr: Any,
    N: Any,
    K: Any,
    BLOCK_SIZE_M: tl.constexpr,
    BLOCK_SIZE_N: tl.constexpr,
    BLOCK_SIZE_K: tl.constexpr,
    GROUP_SIZE_M: tl.constexpr,
) -> None: ...
@triton.jit
def kernel_with_docstring_double_quotes(
    out_ptr: Any,
    numel: Any,
    BLOCK_SIZE: tl.constexpr,
) -> None: ...
@triton.jit
def kernel_with_docstring_single_quotes(
    out_ptr: Any,
    numel: Any,
    BLOCK_SIZE: tl.constexpr,
) -> None: ...
@triton.jit
def kernel_with_backslash_in_docstring(
    out_ptr: Any,
    numel: Any,
    BLOCK_SIZE: tl.constexpr,
) -> None: ...
@triton.jit
def kernel_inline_asm_double_quotes(
    in_ptr: Any,
    out_ptr: Any,
    numel: Any,
    BLOCK_SIZE: tl.constexpr,
) -> None: ...
@triton.jit
def kernel_inline_asm_single_quotes(
    in_ptr: Any,
    out_ptr: Any,
    numel: Any,
    BLOCK_SIZE: tl.constexpr,
) -> None: ...
@triton.jit
def kernel_inline_asm_rocm_double_quotes(
    in_ptr: Any,
    out_ptr: Any,
    numel: Any,
    BLOCK_SIZE: tl.constexpr,
) -> None: ...
@triton.jit
def kernel_inline_asm_rocm_single_quotes(
    in_ptr: Any,
    out_ptr: Any,
    numel: Any,
    BLOCK_SIZE: tl.constexpr,
) -> None: ...
@triton.jit
def add_kernel_with_boolean_param(
    in_ptr0: Any,
    in_ptr1: Any,
    out_ptr: Any,
    n_elements: Any,
    add_xy: Any,
    BLOCK_SIZE: tl.constexpr,
) -> None: ...
@triton.jit
def masked_add_kernel_with_bool_tensor(
    in_ptr0: Any,
    in_ptr1: Any,
    mask_ptr: Any,
    out_ptr: Any,
    n_elements: Any,
    BLOCK_SIZE: tl.constexpr,
) -> None: ...
def create_tensor_descriptor_shim(
    tensor: Any,
    block_sizes: list[int],
    new_api: bool = True,
) -> Any: ...
