# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._C import dtype
from typing import Any
_any_value: Any
import cutlass  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
import torch
from torch._native.instrumentation import instrumented_cutedsl_cache
from torch._native.ops.sum.inner_tree_plan import InnerTreeParams
_MULTIROW_THREADS: int
_MULTIROW_MAX_DEPTH: int
_ACCUM_THREADS: int
_TORCH_TO_CUTE: dict[dtype, Any]
def _acc_for(in_dt: Any) -> Any: ...
_ACC_TORCH_DTYPE: dict[dtype, dtype]
def _linear_reduce(vals: Any) -> Any: ...
def _inner_tree_reduce(vals: Any) -> Any: ...
def _reduce_vec(vals: Any, vec_size: int) -> Any: ...
def _streaming_push(tree: Any, val: Any, load: int, max_depth: int) -> None: ...
def _warp_butterfly(val: Any) -> Any: ...
def _load_vec_static(
    mIn: Any,
    row: Any,
    base: int,
    N: int,
    vec_size: int,
    acc: Any,
    zero: Any,
) -> Any: ...
@cute.jit
def _load_vec_dyn(
    mIn: Any,
    row: Any,
    base: Any,
    N: cutlass.Constexpr,
    vec_size: cutlass.Constexpr,
    acc: cutlass.Constexpr,
    zero: Any,
) -> Any: ...
def _make_multirow(in_dt: Any, acc: Any, out_dt: Any, N: int, vec_size: int): ...
def _make_looped(in_dt: Any, acc: Any, out_dt: Any, N: int, vec_size: int, p: InnerTreeParams): ...
def _make_two_partial(
    in_dt: Any,
    acc: Any,
    out_dt: Any,
    N: int,
    vec_size: int,
    p: InnerTreeParams,
): ...
def _make_two_accum(acc: Any, out_dt: Any, num_batches: int): ...
def _fake_2d(dt: Any, N: int) -> Any: ...
def _fake_1d(dt: Any) -> Any: ...
def _fake_1d_contig(dt: Any) -> Any: ...
@instrumented_cutedsl_cache('aten::sum', key_fn=_any_value)
def _compile_multirow(torch_dtype: torch.dtype, N: int) -> Any: ...
@instrumented_cutedsl_cache('aten::sum', key_fn=_any_value)
def _compile_looped(
    torch_dtype: torch.dtype,
    N: int,
    num_warps: int,
    batch_total_elements: int,
    num_batches: int,
    depth: int,
    rows_per_block: int,
    effective_loads: int,
) -> Any: ...
@instrumented_cutedsl_cache('aten::sum', key_fn=_any_value)
def _compile_two_partial(
    torch_dtype: torch.dtype,
    N: int,
    num_warps: int,
    batch_total_elements: int,
    num_batches: int,
    depth: int,
    effective_loads: int,
) -> Any: ...
@instrumented_cutedsl_cache('aten::sum', key_fn=_any_value)
def _compile_two_accum(torch_dtype: torch.dtype, num_batches: int) -> Any: ...
def inner_tree_sum_into(out: torch.Tensor, src: torch.Tensor) -> None: ...
