# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.linear import Linear  # type: ignore[import-not-found, import-untyped]
from torch.nn.parameter import Parameter  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
from dataclasses import dataclass
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from vllm.vllm_flash_attn import flash_attn_varlen_func
logger: _VllmLogger
_flash_attn_available: bool
_flash_attn3_available: bool
_flash_attn3_varlen_func = flash_attn_varlen_func
_flash_attn3_use_positional_args: bool
def rotate_half(x: torch.Tensor) -> torch.Tensor: ...
VisionRotaryPositionEmbedding = tuple[torch.Tensor, torch.Tensor]
def prepare_rotary_pos_emb_vision(freqs: torch.Tensor) -> VisionRotaryPositionEmbedding: ...
def apply_rotary_pos_emb_vision(
    tensor: torch.Tensor,
    rotary_pos_emb: torch.Tensor | VisionRotaryPositionEmbedding,
) -> torch.Tensor: ...
class VisionRotaryEmbedding(nn.Module):
    def __init__(
        self,
        dim: int,
        theta: float = 10000.0,
        cache_seq_len: int | None = None,
    ) -> None: ...
    def _compute_freqs(self, seqlen: int) -> torch.Tensor: ...
    def forward(self, seqlen: int) -> torch.Tensor: ...
    _cache_seq_len: int | None
    freqs_cache: Tensor
class VisionRMSNorm(nn.Module):
    def __init__(self, dim: int, eps: float = 1e-06) -> None: ...
    def forward(self, x: torch.Tensor) -> torch.Tensor: ...
    def extra_repr(self) -> str: ...
    def _norm(self, x: torch.Tensor) -> torch.Tensor: ...
    weight: Parameter
    eps: float
@dataclass(frozen=True, slots=True)
class VisionAttentionParams:
    dim: int
    num_heads: int
    bias: bool = True
    is_causal: bool = False
    rms_norm_eps: float = 1e-05
    use_qk_norm: bool = False
def vision_attention_params_from_config(config: Any) -> VisionAttentionParams: ...
class _VisionAttentionBase(nn.Module):
    def __init__(self, params: VisionAttentionParams) -> None: ...
    def _segment_ids(self, cu_seqlens: torch.Tensor, seq_length: int) -> torch.Tensor: ...
    def _qkv_with_rope(
        self,
        hidden_states: torch.Tensor,
        rotary_pos_emb: torch.Tensor | VisionRotaryPositionEmbedding | None,
    ) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]: ...
    num_heads: int
    head_dim: int
    is_causal: bool
    use_qk_norm: bool
    qkv: Linear
    proj: Linear
    q_norm: VisionRMSNorm
    k_norm: VisionRMSNorm
class VisionAttention(_VisionAttentionBase):
    def forward(
        self,
        hidden_states: torch.Tensor,
        cu_seqlens: torch.Tensor,
        max_seqlen: int,
        rotary_pos_emb: torch.Tensor | VisionRotaryPositionEmbedding | None = None,
        seqlens: list[int] | None = None,
    ) -> torch.Tensor: ...
class VisionAttentionV2(_VisionAttentionBase):
    def forward(
        self,
        hidden_states: torch.Tensor,
        cu_seqlens: torch.Tensor,
        max_seqlen: int,
        rotary_pos_emb: torch.Tensor | VisionRotaryPositionEmbedding | None = None,
        seqlens: list[int] | None = None,
    ) -> torch.Tensor: ...
VisionEagerAttention = VisionAttentionV2
class VisionFlashAttention2(_VisionAttentionBase):
    def forward(
        self,
        hidden_states: torch.Tensor,
        cu_seqlens: torch.Tensor,
        max_seqlen: int,
        rotary_pos_emb: torch.Tensor | VisionRotaryPositionEmbedding | None = None,
        seqlens: list[int] | None = None,
    ) -> torch.Tensor: ...
class VisionFlashAttention3(_VisionAttentionBase):
    def forward(
        self,
        hidden_states: torch.Tensor,
        cu_seqlens: torch.Tensor,
        max_seqlen: int,
        rotary_pos_emb: torch.Tensor | VisionRotaryPositionEmbedding | None = None,
        seqlens: list[int] | None = None,
    ) -> torch.Tensor: ...
class VisionSdpaAttention(_VisionAttentionBase):
    def forward(
        self,
        hidden_states: torch.Tensor,
        cu_seqlens: torch.Tensor,
        max_seqlen: int,
        rotary_pos_emb: torch.Tensor | VisionRotaryPositionEmbedding | None = None,
        seqlens: list[int] | None = None,
    ) -> torch.Tensor: ...
DOTS_VISION_ATTENTION_CLASSES: dict[str, type[nn.Module]]
def resolve_attn_implementation(
    attn_implementation: str,
    *,
    eager_fallback: str = 'eager',
) -> str: ...
def build_vision_attention(
    attn_implementation: str,
    config: Any,
    *,
    dim: int | None = None,
    num_heads: int | None = None,
    bias: bool | None = None,
    eager_fallback: str = 'eager',
) -> nn.Module: ...
def attn_uses_seqlens(attn_implementation: str) -> bool: ...
def apply_vision_attention_residual(
    attn: nn.Module,
    norm: nn.Module,
    hidden_states: torch.Tensor,
    cu_seqlens: torch.Tensor,
    max_seqlen: int,
    rotary_pos_emb: torch.Tensor | VisionRotaryPositionEmbedding,
    *,
    seqlens: list[int] | None = None,
    uses_seqlens: bool = False,
) -> torch.Tensor: ...
__all__ = [
    'DOTS_VISION_ATTENTION_CLASSES',
    'VisionAttention',
    'VisionAttentionParams',
    'VisionAttentionV2',
    'VisionEagerAttention',
    'VisionFlashAttention2',
    'VisionFlashAttention3',
    'VisionRotaryEmbedding',
    'VisionRotaryPositionEmbedding',
    'VisionRMSNorm',
    'VisionSdpaAttention',
    'apply_rotary_pos_emb_vision',
    'apply_vision_attention_residual',
    'attn_uses_seqlens',
    'build_vision_attention',
    'prepare_rotary_pos_emb_vision',
    'resolve_attn_implementation',
    'rotate_half',
    'vision_attention_params_from_config',
]
