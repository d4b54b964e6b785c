# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._C import dtype as _torch__C_dtype
from typing import Any
def _get_device_name() -> str: ...
def get_meta(
    op: Any,
    key: Any,
    device_name: Any = None,
    version: Any = ...,
    exact: Any = False,
) -> Any: ...
def update(op: Any, device_name: Any, version: Any, key: Any, value: Any) -> None: ...
def dump() -> None: ...
def minimize(
    target_func: Any,
    initial_parameters: Any,
    reference_parameters: Any,
    step_func: Any,
    max_step: Any = 2,
    verbose: Any = False,
    all_values: Any = None,
) -> Any: ...
def create_blocked_tensor(
    B: Any,
    M: Any,
    N: Any,
    blocksize: Any,
    sparsity: Any,
    dtype: Any,
    device: Any,
) -> Any: ...
def optimize_scatter_mm(
    m: Any,
    k: Any,
    n: Any,
    bm: Any,
    bk: Any,
    dtype: Any = ...,
    device: Any = 'cuda',
    sparsity: Any = 0.5,
    force: Any = False,
) -> None: ...
def tune__int_bsr_dense_addmm(
    input: Any,
    bsr: Any,
    dense: Any,
    *,
    beta: Any = 1,
    alpha: Any = 1,
    out: Any = None,
    store: Any = False,
    verbose: Any = False,
    force: Any = False,
) -> Any: ...
def tune_bsr_dense_addmm(
    input: Any,
    bsr: Any,
    dense: Any,
    *,
    beta: Any = 1,
    alpha: Any = 1,
    left_alpha: Any = None,
    right_alpha: Any = None,
    out: Any = None,
    store: Any = False,
    verbose: Any = False,
    force: Any = False,
    opname: Any = None,
) -> Any: ...
def optimize_bsr_dense_addmm(
    m: Any,
    k: Any,
    n: Any,
    bm: Any,
    bk: Any,
    beta: Any = 1,
    alpha: Any = 1,
    use_left_alpha: Any = False,
    use_right_alpha: Any = False,
    dtype: Any = ...,
    out_dtype: Any = None,
    device: Any = 'cuda',
    sparsity: Any = 0.5,
    force: Any = False,
    verbose: Any = False,
    opname: Any = None,
) -> None: ...
def main(
    op: Any = 'scatter_mm',
    force: Any = False,
    dtype: Any = ...,
    verbose: Any = True,
) -> None: ...
_operation_device_version_data: dict[Any, dict[Any, Any]]
dtype: _torch__C_dtype
op: str
__all__ = ['get_meta', 'tune_bsr_dense_addmm', 'tune__int_bsr_dense_addmm']
