# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from mlx.nn.layers.embedding import Embedding  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.linear import Linear  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.normalization import RMSNorm  # type: ignore[import-not-found, import-untyped]
from dataclasses import dataclass
from typing import Any, Dict, List, Optional
import mlx.core as mx  # type: ignore[import-not-found, import-untyped]
import mlx.nn as nn  # type: ignore[import-not-found, import-untyped]
from mlx_lm.models.base import BaseModelArgs
from mlx_lm.models.longcat_flash import LongcatFlashDecoderLayer
@dataclass
class ModelArgs(BaseModelArgs):
    model_type: str
    hidden_size: int
    ffn_hidden_size: int
    moe_topk: int
    expert_ffn_hidden_size: int
    n_routed_experts: int
    zero_expert_num: int
    num_layers: int
    vocab_size: int
    max_position_embeddings: int
    num_attention_heads: int
    kv_lora_rank: int
    q_lora_rank: int
    qk_rope_head_dim: int
    qk_nope_head_dim: int
    v_head_dim: int
    routed_scaling_factor: float
    rms_norm_eps: float
    rope_theta: float
    mla_scale_q_lora: bool
    mla_scale_kv_lora: bool
    attention_bias: bool = False
    zero_expert_type: str = 'identity'
    ngram_vocab_size_ratio: int = 78
    emb_neighbor_num: int = 4
    emb_split_num: int = 4
    norm_topk_prob: bool = False
    router_bias: bool = False
    rope_scaling: Optional[Dict[Any, Any]] = None
class NgramEmbedding(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def _compute_vocab_mods(self) -> None: ...
    def _shift_right(self, x: mx.array, n: int) -> mx.array: ...
    def _get_ngram_ids(
        self,
        input_ids: mx.array,
        shifted_ids: Dict[int, mx.array],
        vocab_mods: List[int],
        ngram: int,
    ) -> mx.array: ...
    def __call__(self, input_ids: mx.array, cache: Optional[Any] = None) -> mx.array: ...
    vocab_size: int
    hidden_size: int
    m: int
    k: int
    n: int
    word_embeddings: Embedding
    embedders: list[Embedding]
    post_projs: list[Linear]
    _vocab_mods: dict[tuple[int, int], list[int]]
class LongcatFlashNgramModel(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, input_ids: mx.array, cache: Optional[Any] = None) -> mx.array: ...
    num_layers: int
    ngram_embeddings: NgramEmbedding
    layers: list[LongcatFlashDecoderLayer]
    norm: RMSNorm
class Model(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, inputs: mx.array, cache: Optional[Any] = None) -> Any: ...
    @property
    def layers(self) -> list[LongcatFlashDecoderLayer]: ...
    @property
    def quant_predicate(self) -> Any: ...
    @property
    def cast_predicate(self) -> Any: ...
    def sanitize(self, weights: Any) -> Any: ...
    def make_cache(self) -> Any: ...
    def shard(self, group: Optional[mx.distributed.Group] = None) -> None: ...
    args: ModelArgs
    model_type: str
    model: LongcatFlashNgramModel
    lm_head: Linear
