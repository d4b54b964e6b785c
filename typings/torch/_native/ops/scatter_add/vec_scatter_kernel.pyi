# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._C import dtype
from typing import Any
_any_value: Any
from cutlass import BFloat16, Float16  # type: ignore[attr-defined, import-not-found, import-untyped]
from cutlass.cutlass_dsl import dsl_user_op  # type: ignore[attr-defined, import-not-found, import-untyped]
import torch
from torch._native.instrumentation import instrumented_cutedsl_cache
_WARPS_PER_BLOCK: int
_THREADS_PER_BLOCK: int
_VEC_BYTES: int
_TORCH_TO_CUTE: dict[dtype, Any]
def _pack_half2_as_i32(
    val_a: Any,
    val_b: Any,
    elem_mlir_type: Any,
    *,
    loc: Any = None,
    ip: Any = None,
) -> Any: ...
_packed_atomic_add_f16x2: Any
_packed_atomic_add_bf16x2: Any
@dsl_user_op
def _atomic_add_f16x2(
    ptr: Any,
    val_a: Float16,
    val_b: Float16,
    *,
    loc: Any = None,
    ip: Any = None,
) -> None: ...
@dsl_user_op
def _atomic_add_bf16x2(
    ptr: Any,
    val_a: BFloat16,
    val_b: BFloat16,
    *,
    loc: Any = None,
    ip: Any = None,
) -> None: ...
def _make_kernel(dtype: Any, elem_bytes: int, vec_elems: int, contig: bool): ...
@instrumented_cutedsl_cache('aten::scatter_add', key_fn=_any_value)
def _compile_vec_scatter(torch_dtype: torch.dtype, contig: bool) -> Any: ...
def vec_elems_for(dtype: torch.dtype) -> int: ...
def vec_scatter_add_into(out: torch.Tensor, index_1d: torch.Tensor, src: torch.Tensor) -> None: ...
