# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from types import ModuleType
from torch.ao import nn as nn, ns as ns, pruning as pruning, quantization as quantization
def __getattr__(name: str) -> ModuleType: ...
__all__ = ['nn', 'ns', 'pruning', 'quantization']
