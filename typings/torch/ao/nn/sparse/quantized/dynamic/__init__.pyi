# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.ao.nn.sparse.quantized.dynamic import linear as linear
from torch.ao.nn.sparse.quantized.dynamic.linear import Linear as Linear
__all__ = ['Linear']
