# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.kernels import (
    aiter_ops as aiter_ops,
    oink_ops as oink_ops,
    triton as triton,
    vllm_c as vllm_c,
)
__all__ = ['vllm_c', 'aiter_ops', 'oink_ops', 'triton']
