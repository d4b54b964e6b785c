# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch as torch
def get_cpu_capability() -> str: ...
__all__ = ['get_cpu_capability']
