# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from mlx.core import array  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.embedding import Embedding  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.linear import Linear  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.normalization import RMSNorm  # type: ignore[import-not-found, import-untyped]
from dataclasses import dataclass
from typing import Any, Callable, Dict, List, Optional, Union
import mlx.core as mx  # type: ignore[import-not-found, import-untyped]
import mlx.nn as nn  # type: ignore[import-not-found, import-untyped]
from mlx_lm.models.base import BaseModelArgs
from mlx_lm.models.pipeline import PipelineMixin
from mlx_lm.models.switch_layers import SwitchGLU
class GemmaRMSNorm(nn.Module):
    def __init__(self, dims: int, eps: float = 1e-06) -> None: ...
    def _extra_repr(self) -> str: ...
    def __call__(self, x: mx.array) -> mx.array: ...
    weight: array
    eps: float
@dataclass
class TextArgs(BaseModelArgs):
    model_type: str = ''
    hidden_size: int = 6144
    intermediate_size: int = 3072
    dense_intermediate_size: int = 12288
    shared_intermediate_size: int = 3072
    num_attention_heads: int = 64
    num_key_value_heads: int = 4
    num_hidden_layers: int = 60
    num_local_experts: int = 128
    num_experts_per_tok: int = 4
    max_position_embeddings: int = 1048576
    rms_norm_eps: float = 1e-06
    rope_theta: float = 5000000.0
    rope_parameters: Optional[dict[Any, Any]] = None
    head_dim: int = 128
    rotary_dim: Optional[int] = None
    partial_rotary_factor: float = 0.5
    vocab_size: int = 200064
    tie_word_embeddings: bool = False
    routed_scaling_factor: float = 2.0
    use_qk_norm: bool = True
    use_gemma_norm: bool = True
    swiglu_alpha: float = 1.702
    swiglu_limit: float = 7.0
    mlp_layer_types: Optional[List[str]] = None
    moe_layer_freq: Optional[List[int]] = None
    layer_types: Optional[List[str]] = None
    sparse_attention_config: Optional[dict[Any, Any]] = None
    sparse_attention_freq: Optional[List[int]] = None
    index_n_heads: Optional[int] = None
    index_head_dim: Optional[int] = None
    index_block_size: Optional[int] = None
    index_topk_blocks: Optional[int] = None
    index_local_blocks: int = 1
    def __post_init__(self) -> None: ...
    def is_moe(self, layer_idx: int) -> bool: ...
    def is_sparse_attn(self, layer_idx: int) -> bool: ...
@dataclass
class ModelArgs(BaseModelArgs):
    text_config: Union[TextArgs, dict[Any, Any]]
    model_type: str = 'minimax_m3_vl'
    def __post_init__(self) -> None: ...
class DenseMLP(nn.Module):
    def __init__(self, hidden: int, inter: int, *, activation: Any) -> None: ...
    def __call__(self, x: mx.array) -> mx.array: ...
    gate_proj: Linear
    up_proj: Linear
    down_proj: Linear
    activation: Any
class SparseMoeBlock(nn.Module):
    def __init__(self, args: TextArgs) -> None: ...
    def __call__(self, x: mx.array) -> mx.array: ...
    num_experts_per_tok: int
    routed_scaling_factor: float
    gate: Linear
    e_score_correction_bias: array
    switch_mlp: SwitchGLU
    shared_experts: DenseMLP
    sharding_group: Any | None
class Attention(nn.Module):
    def __init__(self, args: TextArgs, layer_idx: int) -> None: ...
    def _block_mask(
        self,
        x: mx.array,
        mask: Optional[mx.array],
        offset: int,
        cache: Optional[Any],
    ) -> Optional[mx.array]: ...
    def __call__(
        self,
        x: mx.array,
        mask: Optional[mx.array] = None,
        cache: Optional[Any] = None,
    ) -> mx.array: ...
    hidden_dim: int
    num_attention_heads: int
    num_key_value_heads: int
    head_dim: int
    scale: Any
    q_proj: Linear
    k_proj: Linear
    v_proj: Linear
    o_proj: Linear
    use_qk_norm: bool
    q_norm: GemmaRMSNorm | RMSNorm
    k_norm: GemmaRMSNorm | RMSNorm
    rope: Any
    is_sparse_attn: bool
    index_n_heads: int | None
    index_head_dim: int | None
    index_block_size: int | None
    index_topk_blocks: int | None
    index_local_blocks: int
    index_q_proj: Linear
    index_k_proj: Linear
    index_q_norm: GemmaRMSNorm | RMSNorm
    index_k_norm: GemmaRMSNorm | RMSNorm
    index_rope: Any
class DecoderLayer(nn.Module):
    def __init__(self, args: TextArgs, layer_idx: int) -> None: ...
    def __call__(
        self,
        x: mx.array,
        mask: Optional[mx.array] = None,
        cache: Optional[Any] = None,
    ) -> mx.array: ...
    self_attn: Attention
    is_moe: bool
    block_sparse_moe: SparseMoeBlock
    mlp: DenseMLP
    input_layernorm: GemmaRMSNorm | RMSNorm
    post_attention_layernorm: GemmaRMSNorm | RMSNorm
class TextModel(PipelineMixin, nn.Module):
    def __init__(self, args: TextArgs) -> None: ...
    def __call__(
        self,
        inputs: mx.array,
        mask: Optional[mx.array] = None,
        cache: Optional[Any] = None,
    ) -> mx.array: ...
    embed_tokens: Embedding
    norm: GemmaRMSNorm | RMSNorm
class LanguageModel(nn.Module):
    def __init__(self, config: TextArgs) -> None: ...
    def __call__(self, inputs: mx.array, cache: Optional[Any] = None) -> mx.array: ...
    args: TextArgs
    model: TextModel
    lm_head: Linear
class Model(nn.Module):
    def __init__(self, config: ModelArgs) -> None: ...
    def __call__(self, inputs: mx.array, cache: Optional[Any] = None) -> mx.array: ...
    def make_cache(self) -> List[Any]: ...
    def sanitize(self, weights: Dict[str, mx.array]) -> Dict[str, mx.array]: ...
    def shard(self, group: Optional[mx.distributed.Group] = None) -> None: ...
    @property
    def layers(self) -> List[nn.Module]: ...
    @property
    def model(self) -> nn.Module: ...
    def pipeline(self, group: mx.distributed.Group) -> None: ...
    @property
    def cast_predicate(self) -> Callable[[str], bool]: ...
    @property
    def quant_predicate(self) -> Callable[[str, nn.Module], Any]: ...
    args: ModelArgs
    model_type: str
    language_model: LanguageModel
