# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.v1.pool.flash_maxsim import flash_maxsim_rerank as flash_maxsim_rerank
from vllm.v1.pool.flash_maxsim.flash_maxsim_rerank import (
    flash_maxsim_rerank_direct as flash_maxsim_rerank_direct,
)
__all__ = ['flash_maxsim_rerank_direct']
