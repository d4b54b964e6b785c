# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from mlx.core import array  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.convolution import Conv1d  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.embedding import Embedding  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.linear import Linear  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.normalization import RMSNorm  # type: ignore[import-not-found, import-untyped]
from dataclasses import dataclass
from typing import Any
import mlx.core as mx  # type: ignore[import-not-found, import-untyped]
from mlx import nn  # type: ignore[import-not-found, import-untyped]
from mlx_lm.models.base import BaseModelArgs
from mlx_lm.models.cache import ArraysCache
from mlx_lm.models.mla import MultiLinear
from mlx_lm.models.switch_layers import SwitchGLU
@dataclass
class ModelArgs(BaseModelArgs):
    model_type: str = 'bailing_hybrid'
    vocab_size: int = 157184
    hidden_size: int = 1536
    intermediate_size: int = 4608
    moe_intermediate_size: int = 512
    moe_shared_expert_intermediate_size: int = 512
    num_hidden_layers: int = 24
    num_attention_heads: int = 16
    num_experts: int = 128
    num_experts_per_tok: int = 8
    num_shared_experts: int = 1
    first_k_dense_replace: int = 1
    n_group: int = 8
    topk_group: int = 4
    routed_scaling_factor: float = 2.5
    layer_group_size: int = 4
    head_dim: int = 128
    q_lora_rank: int | None = 256
    kv_lora_rank: int = 512
    qk_nope_head_dim: int = 128
    qk_rope_head_dim: int = 64
    v_head_dim: int = 128
    short_conv_kernel_size: int = 4
    kda_lower_bound: float = -5.0
    kda_safe_gate: bool = True
    no_kda_lora: bool = True
    rms_norm_eps: float = 1e-06
    rope_theta: float = 6000000.0
    rope_scaling: dict[str, Any] | None = None
    max_position_embeddings: int = 131072
    rope_interleave: bool = True
    tie_word_embeddings: bool = False
def _is_kda_layer(layer_index: int, layer_group_size: int, num_hidden_layers: int) -> bool: ...
def _is_mtp_weight(key: str, num_hidden_layers: int) -> bool: ...
class BailingMLP(nn.Module):
    def __init__(self, args: ModelArgs, intermediate_size: int) -> None: ...
    def __call__(self, x: mx.array) -> mx.array: ...
    gate_proj: Linear
    up_proj: Linear
    down_proj: Linear
def _group_expert_select(
    logits: mx.array,
    expert_bias: mx.array,
    top_k: int,
    n_group: int,
    topk_group: int,
    routed_scaling_factor: float,
) -> tuple[mx.array, mx.array]: ...
class BailingGate(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, x: mx.array) -> tuple[mx.array, mx.array]: ...
    top_k: int
    n_group: int
    topk_group: int
    routed_scaling_factor: float
    weight: array
    expert_bias: array
class BailingSparseMoE(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, x: mx.array) -> mx.array: ...
    gate: BailingGate
    switch_mlp: SwitchGLU
    shared_experts: BailingMLP
class BailingMLA(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(
        self,
        x: mx.array,
        mask: mx.array | None = None,
        cache: Any | None = None,
    ) -> mx.array: ...
    num_heads: int
    q_lora_rank: int | None
    kv_lora_rank: int
    qk_nope_head_dim: int
    qk_rope_head_dim: int
    qk_head_dim: int
    v_head_dim: int
    scale: Any
    q_proj: Linear
    q_a_proj: Linear
    q_a_layernorm: RMSNorm
    q_b_proj: Linear
    kv_a_proj_with_mqa: Linear
    kv_a_layernorm: RMSNorm
    embed_q: MultiLinear
    unembed_out: MultiLinear
    g_proj: Linear
    dense: Linear
    rope: Any
class BailingKDA(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def _causal_conv(
        self,
        x: mx.array,
        conv: nn.Conv1d,
        cache: ArraysCache | None,
        cache_index: int,
        mask: mx.array | None,
    ) -> mx.array: ...
    def __call__(
        self,
        x: mx.array,
        mask: mx.array | None = None,
        cache: ArraysCache | None = None,
    ) -> mx.array: ...
    num_heads: int
    head_dim: int
    projection_size: int
    conv_kernel_size: int
    lower_bound: float
    rms_norm_eps: float
    q_proj: Linear
    k_proj: Linear
    v_proj: Linear
    q_conv1d: Conv1d
    k_conv1d: Conv1d
    v_conv1d: Conv1d
    A_log: array
    f_proj: Linear
    dt_bias: array
    b_proj: Linear
    g_proj: Linear
    o_norm: RMSNorm
    o_proj: Linear
class BailingDecoderLayer(nn.Module):
    def __init__(self, args: ModelArgs, layer_index: int) -> None: ...
    def __call__(
        self,
        x: mx.array,
        mask: mx.array | None = None,
        cache: Any | None = None,
    ) -> mx.array: ...
    is_linear: bool
    attention: BailingKDA | BailingMLA
    mlp: BailingSparseMoE | Any
    input_layernorm: RMSNorm
    post_attention_layernorm: RMSNorm
class BailingModel(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, inputs: mx.array, cache: Any | None = None) -> mx.array: ...
    word_embeddings: Embedding
    layers: list[BailingDecoderLayer]
    norm: RMSNorm
    linear_index: int | None
    attention_index: int | None
class Model(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    @property
    def layers(self) -> list[BailingDecoderLayer]: ...
    def __call__(self, inputs: mx.array, cache: Any | None = None) -> mx.array: ...
    def make_cache(self) -> list[Any]: ...
    @property
    def quant_predicate(self): ...
    def sanitize(self, weights: Any) -> Any: ...
    args: ModelArgs
    model_type: str
    model: BailingModel
    lm_head: None | Linear
