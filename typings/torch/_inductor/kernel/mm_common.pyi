# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from logging import Logger
from functools import partial
from pathlib import Path
from typing import Any
from torch._inductor.select_algorithm import SymbolicGridFn
from torch._inductor.ir import Layout, TensorBox
log: Logger
@SymbolicGridFn
def mm_grid(m: Any, n: Any, meta: Any, *, cdiv: Any) -> tuple[Any, int, int]: ...
@SymbolicGridFn
def persistent_mm_grid(
    M: int,
    N: int,
    meta: dict[str, Any],
    *,
    cdiv: Any,
    min: Any,
) -> tuple[Any, int, int]: ...
@SymbolicGridFn
def persistent_grouped_mm_grid(*args: Any) -> tuple[Any, int, int]: ...
def acc_type(dtype: Any) -> str: ...
def mm_args(
    mat1: Any,
    mat2: Any,
    *others: Any,
    layout: Any = None,
    out_dtype: Any = None,
    use_4x2_dim: Any = False,
    mat2_transposed: Any = False,
) -> list[Any]: ...
def addmm_epilogue(dtype: Any, alpha: Any, beta: Any): ...
def scale_mm_epilogue(): ...
def use_native_matmul(mat1: Any, mat2: Any) -> bool: ...
def _use_small_mm_pointwise(m: Any, k: Any, n: Any, layout: Any) -> bool: ...
def _is_static_problem(layout: Layout) -> tuple[bool, bool]: ...
def check_supported_striding(mat_a: TensorBox, mat_b: TensorBox) -> None: ...
def is_batch_stride_largest_or_zero(mat1: Any, mat2: Any, layout: Any) -> bool: ...
_KERNEL_TEMPLATE_DIR: Path
load_kernel_template: partial[str]
