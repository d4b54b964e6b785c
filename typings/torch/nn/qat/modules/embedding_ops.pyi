# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.ao.nn.qat.modules.embedding_ops import (
    Embedding as Embedding,
    EmbeddingBag as EmbeddingBag,
)
__all__ = ['Embedding', 'EmbeddingBag']
