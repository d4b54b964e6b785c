# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.v1.attention.ops.mxfp4_mla.store import store_mxfp4_mla as store_mxfp4_mla
__all__ = ['store_mxfp4_mla']
