# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch._C import dtype  # type: ignore[import-not-found, import-untyped]
from torch.nn.parameter import Parameter  # type: ignore[import-not-found, import-untyped]
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from transformers import InklingTextConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.compilation.breakable_cudagraph import eager_break_during_capture
from vllm.config import VllmConfig
from vllm.model_executor.layers.attention_layer_base import AttentionLayerBase
from vllm.model_executor.layers.linear import MergedColumnParallelLinear, RowParallelLinear
from vllm.model_executor.layers.quantization import QuantizationConfig
from vllm.v1.attention.backend import AttentionBackend
from vllm.v1.kv_cache_interface import KVCacheLayerConfig
from vllm.models.inkling.amd.layernorm import InklingRMSNorm
from vllm.models.inkling.amd.sconv_swa_attn import InklingConvState
from vllm.models.inkling.amd.short_conv import InklingShortConv
def compute_log_scaling_tau(
    positions: torch.Tensor,
    n_floor: int,
    alpha: float,
) -> torch.Tensor: ...
class RelLogitsProj(nn.Module):
    def __init__(self, d_rel: int, rel_extent: int) -> None: ...
    def forward(self, r_out: torch.Tensor) -> torch.Tensor: ...
    d_rel: int
    rel_extent: int
    proj: Parameter
class InklingAttention(nn.Module, AttentionLayerBase):
    def __init__(
        self,
        config: InklingTextConfig,
        *,
        num_heads: int,
        num_kv_heads: int,
        head_dim: int,
        rel_extent: int,
        local_extent: int,
        is_local: bool,
        prefix: str,
        quant_config: QuantizationConfig | None = None,
        conv_owner: InklingConvState,
    ) -> None: ...
    def get_attn_backend(self) -> type[AttentionBackend]: ...
    def get_kv_cache_config(self, vllm_config: VllmConfig) -> KVCacheLayerConfig: ...
    def _split_kv_cache(self) -> tuple[torch.Tensor, torch.Tensor]: ...
    def forward(
        self,
        positions: torch.Tensor,
        hidden_states: torch.Tensor,
        log_scaling: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    @eager_break_during_capture
    def _attention(
        self,
        q: torch.Tensor,
        rel_logits: torch.Tensor,
        output: torch.Tensor,
    ) -> None: ...
    prefix: str
    is_local: bool
    hidden_size: Any
    head_dim: int
    d_rel: Any
    log_scaling_n_floor: Any
    log_scaling_alpha: Any
    scaling: float
    num_total_heads: int
    num_total_kv_heads: int
    num_heads: int
    num_kv_heads: int
    qkvr: MergedColumnParallelLinear
    wo_ud: RowParallelLinear
    rel_extent: int
    local_extent: int | None
    rel_logits_proj: RelLogitsProj
    q_norm: InklingRMSNorm
    k_norm: InklingRMSNorm
    conv_owner: InklingConvState
    k_sconv: InklingShortConv
    v_sconv: InklingShortConv
    window_size: tuple[int, int]
    _max_kv_len: int
    kv_cache_dtype: str
    kv_cache_torch_dtype: dtype
