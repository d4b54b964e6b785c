# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from logging import Logger
from torch._ops import _OpNamespace
from torch._inductor.select_algorithm import ExternKernelChoice
log: Logger
aten__weight_int8pack_mm: ExternKernelChoice
aten__weight_int4pack_mm_cpu: ExternKernelChoice
quantized: _OpNamespace
_quantized: _OpNamespace
aten: _OpNamespace
def register_quantized_ops() -> None: ...
def register_woq_mm_ops() -> None: ...
