# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._C import dtype as _torch__C_dtype  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.custom_op import CustomOp
from vllm.model_executor.layers.rotary_embedding.common import ApplyRotaryEmb
@CustomOp.register('rotary_embedding')
class RotaryEmbeddingBase(CustomOp):
    rope_is_inplace: bool = True
    def __init__(
        self,
        head_size: int,
        rotary_dim: int,
        max_position_embeddings: int,
        base: float,
        is_neox_style: bool,
        dtype: torch.dtype,
        init_cache: bool = True,
    ) -> None: ...
    def _compute_inv_freq(self, base: float) -> torch.Tensor: ...
    def _compute_cos_sin_cache(self) -> torch.Tensor: ...
    def _match_cos_sin_cache_dtype(self, query: torch.Tensor) -> torch.Tensor: ...
    def get_cos_sin(self, seqlen: int) -> tuple[torch.Tensor, torch.Tensor]: ...
    head_size: int
    rotary_dim: int
    max_position_embeddings: int
    base: float
    is_neox_style: bool
    dtype: _torch__C_dtype
    use_flashinfer: bool
    use_aiter: Any
    cos_sin_cache: Tensor
    cos_sin_cache_bf16: Tensor | None
    apply_rotary_emb: ApplyRotaryEmb
class RotaryEmbedding(RotaryEmbeddingBase):
    rope_is_inplace: bool = ...
    def __init__(
        self,
        head_size: int,
        rotary_dim: int,
        max_position_embeddings: int,
        base: float,
        is_neox_style: bool,
        dtype: torch.dtype,
        init_cache: bool = True,
    ) -> None: ...
    @staticmethod
    def forward_static(
        positions: torch.Tensor,
        query: torch.Tensor,
        key: torch.Tensor | None,
        head_size: int,
        rotary_dim: int,
        cos_sin_cache: torch.Tensor,
        is_neox_style: bool,
    ) -> tuple[torch.Tensor, torch.Tensor | None]: ...
    def forward_native(
        self,
        positions: torch.Tensor,
        query: torch.Tensor,
        key: torch.Tensor | None = None,
    ) -> tuple[torch.Tensor, torch.Tensor | None]: ...
    def forward_cuda(
        self,
        positions: torch.Tensor,
        query: torch.Tensor,
        key: torch.Tensor | None = None,
    ) -> tuple[torch.Tensor, torch.Tensor | None]: ...
    def forward_hip(
        self,
        positions: torch.Tensor,
        query: torch.Tensor,
        key: torch.Tensor | None = None,
    ) -> tuple[torch.Tensor, torch.Tensor | None]: ...
    def forward_xpu(
        self,
        positions: torch.Tensor,
        query: torch.Tensor,
        key: torch.Tensor | None = None,
    ) -> tuple[torch.Tensor, torch.Tensor | None]: ...
    def forward_cpu(
        self,
        positions: torch.Tensor,
        query: torch.Tensor,
        key: torch.Tensor | None = None,
    ) -> tuple[torch.Tensor, torch.Tensor | None]: ...
    def extra_repr(self) -> str: ...
