# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.ao.nn.quantized.modules.embedding_ops import (
    Embedding as Embedding,
    EmbeddingBag as EmbeddingBag,
    EmbeddingPackedParams as EmbeddingPackedParams,
)
__all__ = ['EmbeddingPackedParams', 'Embedding', 'EmbeddingBag']
