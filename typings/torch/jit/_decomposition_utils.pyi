# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._C
import torch
from torch._ops import OpOverload
def _register_decomposition(op: OpOverload, graph: torch._C.Graph) -> None: ...
