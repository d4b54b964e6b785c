# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Literal
from mlx.core import array  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.convolution import Conv1d  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.embedding import Embedding  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.linear import Linear  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.normalization import RMSNorm  # type: ignore[import-not-found, import-untyped]
from dataclasses import dataclass
from typing import Any, Dict, List, Optional, Tuple
import mlx.core as mx  # type: ignore[import-not-found, import-untyped]
import mlx.nn as nn  # type: ignore[import-not-found, import-untyped]
from mlx_lm.models.base import BaseModelArgs
from mlx_lm.models.cache import KVCache
from mlx_lm.models.mla import MultiLinear
from mlx_lm.models.switch_layers import SwitchGLU
@dataclass
class ModelArgs(BaseModelArgs):
    model_type: str
    vocab_size: int
    hidden_size: int
    num_hidden_layers: int
    num_attention_heads: int
    num_key_value_heads: int
    intermediate_size: int
    head_dim: int
    rope_theta: float
    rms_norm_eps: float
    linear_attn_config: Dict[str, Any]
    model_max_length: int
    num_experts: int
    moe_intermediate_size: int
    kv_lora_rank: int
    rope_scaling: Optional[Dict[str, Any]] = None
    tie_word_embeddings: bool = False
    qk_nope_head_dim: Optional[int] = None
    qk_rope_head_dim: Optional[int] = None
    v_head_dim: Optional[int] = None
    mla_use_nope: bool = False
    num_experts_per_token: int = 1
    num_shared_experts: int = 0
    moe_router_activation_func: str = 'sigmoid'
    moe_renormalize: bool = True
    routed_scaling_factor: float = 1.0
    first_k_dense_replace: int = 0
    moe_layer_freq: int = 1
    use_grouped_topk: bool = True
    num_expert_group: int = 1
    topk_group: int = 1
class KimiMLP(nn.Module):
    def __init__(
        self,
        args: ModelArgs,
        hidden_size: Optional[int] = None,
        intermediate_size: Optional[int] = None,
    ) -> None: ...
    def __call__(self, x: mx.array) -> mx.array: ...
    gate_proj: Linear
    up_proj: Linear
    down_proj: Linear
@mx.compile
def _group_expert_select(
    gates: mx.array,
    bias: Optional[mx.array],
    top_k: int,
    n_group: int,
    topk_group: int,
    routed_scaling_factor: float,
    renormalize: bool,
    score_function: Literal['sigmoid', 'softmax'],
) -> Tuple[mx.array, mx.array]: ...
class KimiSparseMoE(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, x: mx.array) -> mx.array: ...
    args: ModelArgs
    gate: Linear
    switch_mlp: SwitchGLU
    e_score_correction_bias: array
    shared_experts: KimiMLP | Any
class KimiMLAAttention(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(
        self,
        x: mx.array,
        mask: Optional[mx.array] = None,
        cache: Optional[KVCache] = None,
    ) -> mx.array: ...
    args: ModelArgs
    num_heads: int
    num_key_value_heads: int
    qk_nope_head_dim: int
    qk_rope_head_dim: int
    q_head_dim: int
    v_head_dim: int
    kv_lora_rank: int
    scale: Any
    q_proj: Linear
    kv_a_proj_with_mqa: Linear
    kv_a_layernorm: RMSNorm
    embed_q: MultiLinear
    unembed_out: MultiLinear
    o_proj: Linear
class ShortConv1d(nn.Module):
    def __init__(self, channels: int, kernel_size: int) -> None: ...
    def __call__(
        self,
        x: mx.array,
        state: Optional[mx.array],
        mask: Optional[mx.array],
        lengths: Optional[mx.array],
    ) -> Tuple[mx.array, mx.array]: ...
    kernel_size: int
    conv: Conv1d
class KimiDeltaAttention(nn.Module):
    def __init__(self, args: ModelArgs, layer_idx: int) -> None: ...
    def __call__(
        self,
        x: mx.array,
        mask: Optional[mx.array] = None,
        cache: Optional[Any] = None,
    ) -> mx.array: ...
    layer_idx: int
    num_heads: Any
    head_dim: Any
    conv_kernel: Any
    projection_dim: Any
    scale: Any
    q_proj: Linear
    k_proj: Linear
    v_proj: Linear
    q_conv: ShortConv1d
    k_conv: ShortConv1d
    v_conv: ShortConv1d
    f_a_proj: Linear
    f_b_proj: Linear
    b_proj: Linear
    g_a_proj: Linear
    g_b_proj: Linear
    A_log: array
    dt_bias: array
    o_norm: RMSNorm
    o_proj: Linear
class KimiDecoderLayer(nn.Module):
    def __init__(self, args: ModelArgs, layer_idx: int) -> None: ...
    def __call__(
        self,
        x: mx.array,
        mask: Optional[mx.array] = None,
        cache: Optional[Any] = None,
    ) -> mx.array: ...
    is_linear: bool
    self_attn: KimiDeltaAttention | Any
    mlp: KimiSparseMoE | Any
    input_layernorm: RMSNorm
    post_attention_layernorm: RMSNorm
class KimiLinearModel(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, inputs: mx.array, cache: Optional[List[Any]] = None) -> mx.array: ...
    embed_tokens: Embedding
    layers: list[KimiDecoderLayer]
    norm: RMSNorm
    ssm_idx: Any
    attn_idx: int
class Model(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, inputs: mx.array, cache: Optional[List[Any]] = None) -> mx.array: ...
    @property
    def layers(self) -> list[KimiDecoderLayer]: ...
    def make_cache(self) -> Any: ...
    def sanitize(self, weights: Dict[str, mx.array]) -> Dict[str, mx.array]: ...
    @property
    def cast_predicate(self): ...
    @property
    def quant_predicate(self): ...
    args: ModelArgs
    model_type: str
    model: KimiLinearModel
    lm_head: Linear | None
