# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing_extensions import Self
from typing import Any
import torch.nn as nn
from torch import Tensor
from torch.ao.nn.quantized.reference.modules.utils import ReferenceQuantizedModule
class Embedding(nn.Embedding, ReferenceQuantizedModule):
    def __init__(
        self,
        num_embeddings: int,
        embedding_dim: int,
        padding_idx: int | None = None,
        max_norm: float | None = None,
        norm_type: float = 2.0,
        scale_grad_by_freq: bool = False,
        sparse: bool = False,
        _weight: Tensor | None = None,
        device: Any = None,
        dtype: Any = None,
        weight_qparams: dict[str, Any] | None = None,
    ) -> None: ...
    def _get_name(self) -> str: ...
    def forward(self, input: Tensor) -> Tensor: ...
    @classmethod
    def from_float(cls, mod: Any, weight_qparams: Any) -> Self: ...
class EmbeddingBag(nn.EmbeddingBag, ReferenceQuantizedModule):
    def __init__(
        self,
        num_embeddings: int,
        embedding_dim: int,
        max_norm: float | None = None,
        norm_type: float = 2.0,
        scale_grad_by_freq: bool = False,
        mode: str = 'mean',
        sparse: bool = False,
        _weight: Tensor | None = None,
        include_last_offset: bool = False,
        padding_idx: int | None = None,
        device: Any = None,
        dtype: Any = None,
        weight_qparams: dict[str, Any] | None = None,
    ) -> None: ...
    def _get_name(self) -> str: ...
    def forward(
        self,
        input: Tensor,
        offsets: Tensor | None = None,
        per_sample_weights: Tensor | None = None,
    ) -> Tensor: ...
    @classmethod
    def from_float(
        cls,
        mod: Any,
        weight_qparams: Any,
        use_precomputed_fake_quant: Any = False,
    ) -> Self: ...
__all__ = ['Embedding', 'EmbeddingBag']
