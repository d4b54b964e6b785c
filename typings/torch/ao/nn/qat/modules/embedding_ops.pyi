# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.nn.modules.sparse import (
    Embedding as _torch_nn_modules_sparse_Embedding,
    EmbeddingBag as _torch_nn_modules_sparse_EmbeddingBag,
)
from typing_extensions import Self
from typing import Any
import torch.nn as nn
from torch import Tensor
class Embedding(nn.Embedding):
    _FLOAT_MODULE = nn.Embedding
    def __init__(
        self,
        num_embeddings: Any,
        embedding_dim: Any,
        padding_idx: Any = None,
        max_norm: Any = None,
        norm_type: Any = 2.0,
        scale_grad_by_freq: Any = False,
        sparse: Any = False,
        _weight: Any = None,
        device: Any = None,
        dtype: Any = None,
        qconfig: Any = None,
    ) -> None: ...
    def forward(self, input: Any) -> Tensor: ...
    @classmethod
    def from_float(cls, mod: Any, use_precomputed_fake_quant: Any = False) -> Self: ...
    def to_float(self) -> _torch_nn_modules_sparse_Embedding: ...
    qconfig: Any
    weight_fake_quant: Any
class EmbeddingBag(nn.EmbeddingBag):
    _FLOAT_MODULE = nn.EmbeddingBag
    def __init__(
        self,
        num_embeddings: Any,
        embedding_dim: Any,
        max_norm: Any = None,
        norm_type: Any = 2.0,
        scale_grad_by_freq: Any = False,
        mode: Any = 'mean',
        sparse: Any = False,
        _weight: Any = None,
        include_last_offset: Any = False,
        padding_idx: Any = None,
        qconfig: Any = None,
        device: Any = None,
        dtype: Any = None,
    ) -> None: ...
    def forward(
        self,
        input: Any,
        offsets: Any = None,
        per_sample_weights: Any = None,
    ) -> Tensor: ...
    @classmethod
    def from_float(cls, mod: Any, use_precomputed_fake_quant: Any = False) -> Self: ...
    def to_float(self) -> _torch_nn_modules_sparse_EmbeddingBag: ...
    qconfig: Any
    weight_fake_quant: Any
__all__ = ['Embedding', 'EmbeddingBag']
