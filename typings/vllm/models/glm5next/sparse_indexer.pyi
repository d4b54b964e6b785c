# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.models.glm5next.amd.sparse_indexer import SparseAttnIndexerKpool as SparseAttnIndexerKpool
__all__ = ['SparseAttnIndexerKpool']
