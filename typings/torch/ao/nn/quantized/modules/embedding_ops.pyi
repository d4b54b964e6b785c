# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.jit
import torch.nn
from typing_extensions import Self
from typing import Any
import torch
from torch import Tensor
from torch._jit_internal import Optional
class EmbeddingPackedParams(torch.nn.Module):
    _version: int = ...
    def __init__(self, num_embeddings: Any, embedding_dim: Any, dtype: Any = ...) -> None: ...
    @torch.jit.export
    def set_weight(self, weight: torch.Tensor) -> None: ...
    @torch.jit.export
    def _weight(self) -> Any: ...
    def forward(self, x: Any) -> Any: ...
    def _save_to_state_dict(self, destination: Any, prefix: Any, keep_vars: Any) -> None: ...
    def _load_from_state_dict(
        self,
        state_dict: Any,
        prefix: Any,
        local_metadata: Any,
        strict: Any,
        missing_keys: Any,
        unexpected_keys: Any,
        error_msgs: Any,
    ) -> None: ...
    def __repr__(self) -> Any: ...
    dtype: Any
    _packed_weight: Any
class Embedding(torch.nn.Module):
    _version: int = ...
    def __init__(
        self,
        num_embeddings: int,
        embedding_dim: int,
        padding_idx: Optional[int] = None,
        max_norm: Optional[float] = None,
        norm_type: float = 2.0,
        scale_grad_by_freq: bool = False,
        sparse: bool = False,
        _weight: Optional[Tensor] = None,
        dtype: Any = ...,
    ) -> None: ...
    def forward(self, indices: Tensor) -> Tensor: ...
    def _get_name(self) -> str: ...
    def __repr__(self) -> Any: ...
    def extra_repr(self) -> str: ...
    def set_weight(self, w: torch.Tensor) -> None: ...
    def weight(self) -> Any: ...
    @classmethod
    def from_float(cls, mod: Any, use_precomputed_fake_quant: Any = False) -> Any: ...
    @classmethod
    def from_reference(cls, ref_embedding: Any) -> Self: ...
    num_embeddings: int
    embedding_dim: int
    dtype: Any
    _packed_params: EmbeddingPackedParams
class EmbeddingBag(Embedding):
    _version: int = ...
    def __init__(
        self,
        num_embeddings: int,
        embedding_dim: int,
        max_norm: Optional[float] = None,
        norm_type: float = 2.0,
        scale_grad_by_freq: bool = False,
        mode: str = 'sum',
        sparse: bool = False,
        _weight: Optional[Tensor] = None,
        include_last_offset: bool = False,
        dtype: Any = ...,
    ) -> None: ...
    def forward(
        self,
        indices: Tensor,
        offsets: Optional[Tensor] = None,
        per_sample_weights: Optional[Tensor] = None,
        compressed_indices_mapping: Optional[Tensor] = None,
    ) -> Tensor: ...
    def _get_name(self) -> str: ...
    @classmethod
    def from_float(cls, mod: Any, use_precomputed_fake_quant: Any = False) -> EmbeddingBag: ...
    @classmethod
    def from_reference(cls, ref_embedding_bag: Any) -> Self: ...
    mode: str
    pruned_weights: bool
    include_last_offset: bool
__all__ = ['EmbeddingPackedParams', 'Embedding', 'EmbeddingBag']
