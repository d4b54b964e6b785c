# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.ao.nn.qat.modules.conv import Conv1d as Conv1d, Conv2d as Conv2d, Conv3d as Conv3d
from torch.ao.nn.qat.modules.embedding_ops import (
    Embedding as Embedding,
    EmbeddingBag as EmbeddingBag,
)
from torch.ao.nn.qat.modules.linear import Linear as Linear
from torch.nn.qat.modules import conv as conv, embedding_ops as embedding_ops, linear as linear
__all__ = ['Linear', 'Conv1d', 'Conv2d', 'Conv3d', 'Embedding', 'EmbeddingBag']
