# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._native.triton import const_tensor_wrapper as const_tensor_wrapper
from torch._native.triton.const_tensor_wrapper import ConstTensorWrapper as ConstTensorWrapper
__all__ = ['ConstTensorWrapper']
