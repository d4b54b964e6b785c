# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable
from mlx.core import array  # type: ignore[import-not-found, import-untyped]
from mlx.core.distributed import Group  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.embedding import Embedding  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.linear import Linear  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.normalization import RMSNorm  # type: ignore[import-not-found, import-untyped]
from dataclasses import dataclass
from functools import partial
from typing import Any, Dict, List, Optional, Tuple, Union
import mlx.core as mx  # type: ignore[import-not-found, import-untyped]
import mlx.nn as nn  # type: ignore[import-not-found, import-untyped]
from mlx_lm.models.base import BaseModelArgs
from mlx_lm.models.cache import KVCache
from mlx_lm.models.kimi_linear import ShortConv1d
from mlx_lm.models.mla import MultiLinear
from mlx_lm.models.switch_layers import SwitchGLU
@mx.compile
def _group_expert_select(
    gates: mx.array,
    bias: Optional[mx.array],
    top_k: int,
    n_group: int,
    topk_group: int,
    routed_scaling_factor: float,
    renormalize: bool,
) -> Tuple[mx.array, mx.array]: ...
@dataclass
class TextArgs(BaseModelArgs):
    model_type: str = 'kimi_linear'
    vocab_size: int = 163840
    hidden_size: int = 7168
    num_hidden_layers: int = 93
    num_attention_heads: int = 96
    num_key_value_heads: int = 96
    intermediate_size: int = 33792
    rms_norm_eps: float = 1e-05
    max_position_embeddings: int = 1048576
    linear_attn_config: Optional[Dict[str, Any]] = None
    hidden_act: str = 'situ'
    activation_situ_beta: Optional[float] = None
    activation_situ_linear_beta: Optional[float] = None
    attn_res_block_size: Optional[int] = None
    q_lora_rank: Optional[int] = None
    kv_lora_rank: Optional[int] = None
    qk_nope_head_dim: Optional[int] = None
    qk_rope_head_dim: Optional[int] = None
    v_head_dim: Optional[int] = None
    mla_use_nope: bool = True
    mla_use_output_gate: bool = False
    num_experts: Optional[int] = None
    num_experts_per_token: int = 16
    num_shared_experts: int = 0
    moe_intermediate_size: Optional[int] = None
    moe_router_activation_func: str = 'sigmoid'
    moe_renormalize: bool = True
    routed_scaling_factor: float = 1.0
    first_k_dense_replace: int = 0
    moe_layer_freq: int = 1
    use_grouped_topk: bool = True
    num_expert_group: int = 1
    topk_group: int = 1
    routed_expert_hidden_size: Optional[int] = None
    latent_moe_use_norm: bool = False
    tie_word_embeddings: bool = False
    def __post_init__(self) -> None: ...
@dataclass
class ModelArgs(BaseModelArgs):
    text_config: Union[TextArgs, dict[Any, Any]]
    model_type: str = 'kimi_k3'
    @classmethod
    def from_dict(cls, params: Any) -> Any: ...
    def __post_init__(self) -> None: ...
@partial(mx.compile, shapeless=True)
def _situ(x: Any, gate: Any, beta: Any, linear_beta: Any) -> Any: ...
class SiTU(nn.Module):
    def __init__(self, beta: float = 1.0, linear_beta: Optional[float] = None) -> None: ...
    def __call__(self, x: mx.array, gate: mx.array) -> mx.array: ...
    beta: float
    linear_beta: float | None
class KimiK3MLP(nn.Module):
    def __init__(self, args: TextArgs, intermediate_size: Optional[int] = None) -> None: ...
    def __call__(self, x: mx.array) -> mx.array: ...
    gate_proj: Linear
    up_proj: Linear
    down_proj: Linear
    beta: float
    linear_beta: float | None
class ResidualBlocks:
    def __init__(self, eps: float) -> None: ...
    def append(self, x: mx.array) -> None: ...
    eps: float
    raw: array | Any | None
    inv_rms: array | Any | None
@mx.compile
def _attn_res_combine(raw: Any, inv_rms: Any, partial_sum: Any, w_eff: Any, eps: Any) -> Any: ...
_ATTN_RES_SOURCE: str
_attn_res_kernel: object
_ATTN_RES_THREADS: int
_attn_res_eps_cache: Dict[float, mx.array]
def _attn_res_mix(
    blocks: ResidualBlocks,
    partial_sum: mx.array,
    w_eff: mx.array,
    eps: float,
    use_kernel: bool = True,
) -> mx.array: ...
class KimiK3DeltaAttention(nn.Module):
    def __init__(self, args: TextArgs, layer_idx: int) -> None: ...
    def _decode_core(self, x: Any, conv_state: Any, ssm_state: Any) -> tuple[Any, Any, Any]: ...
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
    lower_bound: Any | None
    use_full_rank_gate: Any
    qkv_proj: Linear
    qkv_conv: ShortConv1d
    f_a_proj: Linear
    f_b_proj: Linear
    b_proj: Linear
    g_proj: Linear
    g_a_proj: Linear
    g_b_proj: Linear
    A_log: array
    dt_bias: array
    o_norm: RMSNorm
    o_proj: Linear
    _step: Callable[..., Any] | None
class KimiK3MLAAttention(nn.Module):
    def __init__(self, args: TextArgs) -> None: ...
    def __call__(
        self,
        x: mx.array,
        mask: Optional[mx.array] = None,
        cache: Optional[KVCache] = None,
    ) -> mx.array: ...
    num_heads: int
    qk_nope_head_dim: int | None
    qk_rope_head_dim: int | None
    q_head_dim: int | Any
    v_head_dim: int | None
    q_lora_rank: int | None
    kv_lora_rank: int | None
    scale: Any
    use_gate: bool
    q_a_proj: Linear
    q_a_layernorm: RMSNorm
    q_b_proj: Linear
    q_proj: Linear
    kv_a_proj_with_mqa: Linear
    kv_a_layernorm: RMSNorm
    embed_q: MultiLinear
    unembed_out: MultiLinear
    o_proj: Linear
    g_proj: Linear
class KimiK3SparseMoE(nn.Module):
    def __init__(self, args: TextArgs) -> None: ...
    def __call__(self, x: mx.array) -> mx.array: ...
    args: TextArgs
    latent_size: int | None
    gate: Linear
    switch_mlp: SwitchGLU
    e_score_correction_bias: array
    routed_expert_down_proj: Linear
    routed_expert_up_proj: Linear
    routed_expert_norm: RMSNorm | Any
    shared_experts: KimiK3MLP | Any
    sharding_group: Group | Any | None
class KimiK3DecoderLayer(nn.Module):
    def __init__(self, args: TextArgs, layer_idx: int) -> None: ...
    def __call__(
        self,
        x: mx.array,
        mask: Optional[mx.array] = None,
        cache: Optional[Any] = None,
        blocks: Optional[ResidualBlocks] = None,
    ) -> Tuple[mx.array, Optional[ResidualBlocks]]: ...
    eps: float
    is_linear: bool
    self_attn: KimiK3DeltaAttention | Any
    mlp: KimiK3SparseMoE | Any
    input_layernorm: RMSNorm
    post_attention_layernorm: RMSNorm
    use_attn_res: bool
    is_block_start: bool
    self_attention_res_proj: Linear
    self_attention_res_norm: RMSNorm
    mlp_res_proj: Linear
    mlp_res_norm: RMSNorm
    _attn_res_w_eff: array | None
    _mlp_res_w_eff: array | None
class KimiK3TextModel(nn.Module):
    def __init__(self, args: TextArgs) -> None: ...
    def _set_cache_indices(self) -> None: ...
    def pipeline(self, group: Any) -> None: ...
    def __call__(self, inputs: mx.array, cache: Optional[List[Any]] = None) -> mx.array: ...
    args: TextArgs
    embed_tokens: Embedding
    layers: list[KimiK3DecoderLayer]
    norm: RMSNorm
    use_attn_res: bool
    output_attn_res_proj: Linear
    output_attn_res_norm: RMSNorm
    _output_res_w_eff: array | None
    pipeline_rank: int
    pipeline_size: int
    start_idx: int
    end_idx: int
    num_layers: int
    in_blocks: int
    ssm_idx: int | None
    attn_idx: int | None
class LanguageModel(nn.Module):
    def __init__(self, args: TextArgs) -> None: ...
    def __call__(self, inputs: mx.array, cache: Optional[List[Any]] = None) -> mx.array: ...
    @property
    def layers(self) -> Any: ...
    def make_cache(self) -> Any: ...
    def sanitize(self, weights: Dict[str, mx.array]) -> Dict[str, mx.array]: ...
    @property
    def cast_predicate(self): ...
    @property
    def quant_predicate(self): ...
    args: TextArgs
    model: KimiK3TextModel
    lm_head: Linear | None
class Model(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, inputs: mx.array, cache: Optional[List[Any]] = None) -> mx.array: ...
    @property
    def model(self) -> KimiK3TextModel: ...
    @property
    def layers(self) -> Any: ...
    def make_cache(self) -> Any: ...
    def shard(self, group: Optional[mx.distributed.Group] = None) -> None: ...
    def sanitize(self, weights: Dict[str, mx.array]) -> Dict[str, mx.array]: ...
    @property
    def cast_predicate(self) -> Any: ...
    @property
    def quant_predicate(self) -> Any: ...
    args: ModelArgs
    model_type: str
    language_model: LanguageModel
