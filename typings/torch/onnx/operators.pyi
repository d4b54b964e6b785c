# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch
shape_as_tensor = torch._shape_as_tensor
reshape_from_tensor_shape = torch._reshape_from_tensor
__all__ = []
