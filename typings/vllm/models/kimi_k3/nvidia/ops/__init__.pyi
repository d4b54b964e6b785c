# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.models.kimi_k3.nvidia.ops.attn_res import attn_res as attn_res
__all__ = ['attn_res']
