# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from logging import Logger
from torch._ops import _OpNamespace
from torch._inductor.select_algorithm import ExternKernelChoice, TritonTemplate
log: Logger
aten: _OpNamespace
aten_mm_plus_mm: ExternKernelChoice
mm_plus_mm_template: TritonTemplate
def tuned_mm_plus_mm(mat1: Any, mat2: Any, mat3: Any, mat4: Any, *, layout: Any = None) -> Any: ...
