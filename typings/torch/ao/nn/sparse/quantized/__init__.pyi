# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.ao.nn.sparse.quantized import linear as linear, dynamic as dynamic
from torch.ao.nn.sparse.quantized.linear import (
    Linear as Linear,
    LinearPackedParams as LinearPackedParams,
)
__all__ = ['dynamic', 'Linear', 'LinearPackedParams']
