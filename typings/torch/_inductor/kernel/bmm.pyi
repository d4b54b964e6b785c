# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from logging import Logger
from torch._C import dtype
from torch._ops import _OpNamespace
from torch._inductor import lowering as L
from torch._inductor.select_algorithm import ExternKernelChoice, SymbolicGridFn, TritonTemplate
log: Logger
aten: _OpNamespace
@SymbolicGridFn
def bmm_grid(b, m, n, meta, *, cdiv, max): ...
bmm_template: TritonTemplate
aten_bmm: ExternKernelChoice
aten_bmm_dtype: ExternKernelChoice
aten_baddbmm: ExternKernelChoice
_BMM_DOT_K_DECOMPOSE_THRESHOLD: int
_BMM_DOT_DECOMPOSE_DTYPES: tuple[dtype, dtype, dtype, dtype]
@L.register_lowering(aten.bmm)
def tuned_bmm(mat1, mat2, out_dtype=None, *, layout=None): ...
@L.register_lowering(aten.baddbmm)
def tuned_baddbmm(inp, mat1, mat2, *, alpha=1, beta=1, layout=None): ...
