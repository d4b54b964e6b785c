# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from logging import Logger
from torch._C import dtype
from torch._ops import _OpNamespace
from torch._inductor import lowering as L
from torch._inductor.select_algorithm import ExternKernelChoice, SymbolicGridFn, TritonTemplate
log: Logger
aten: _OpNamespace
@SymbolicGridFn
def bmm_grid(b: Any, m: Any, n: Any, meta: Any, *, cdiv: Any, max: Any) -> tuple[Any, Any, Any]: ...
bmm_template: TritonTemplate
aten_bmm: ExternKernelChoice
aten_bmm_dtype: ExternKernelChoice
aten_baddbmm: ExternKernelChoice
_BMM_DOT_K_DECOMPOSE_THRESHOLD: int
_BMM_DOT_DECOMPOSE_DTYPES: tuple[dtype, dtype, dtype, dtype]
@L.register_lowering(aten.bmm)
def tuned_bmm(mat1: Any, mat2: Any, out_dtype: Any = None, *, layout: Any = None) -> Any: ...
@L.register_lowering(aten.baddbmm)
def tuned_baddbmm(
    inp: Any,
    mat1: Any,
    mat2: Any,
    *,
    alpha: Any = 1,
    beta: Any = 1,
    layout: Any = None,
) -> Any: ...
