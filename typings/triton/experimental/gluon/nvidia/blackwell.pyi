# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from triton.experimental.gluon.nvidia.hopper import TensorDescriptor as TensorDescriptor
__all__ = ['TensorDescriptor']
