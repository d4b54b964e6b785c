# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable as _collections_abc_Callable
from mlx.core import array  # type: ignore[import-not-found, import-untyped]
from mlx.core.distributed import Group  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.embedding import Embedding  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.linear import Linear  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.normalization import RMSNorm  # type: ignore[import-not-found, import-untyped]
from dataclasses import dataclass
from typing import Any, Callable, Optional, Union
import mlx.core as mx  # type: ignore[import-not-found, import-untyped]
import mlx.nn as nn  # type: ignore[import-not-found, import-untyped]
from mlx_lm.models.base import BaseModelArgs
from mlx_lm.models.pipeline import PipelineMixin
from mlx_lm.models.rope_utils import YarnRoPE
from mlx_lm.models.switch_layers import SwitchGLU, SwitchLinear
@dataclass
class ModelArgs(BaseModelArgs):
    model_type: str = 'deepseek_v41'
    vocab_size: int = 129280
    hidden_size: int = 5120
    num_hidden_layers: int = 40
    num_attention_heads: int = 64
    head_dim: int = 512
    q_lora_rank: int = 1280
    qk_rope_head_dim: int = 64
    o_groups: int = 8
    o_lora_rank: int = 1024
    moe_intermediate_size: int = 2304
    n_routed_experts: int = 384
    num_experts_per_tok: int = 6
    scoring_func: str = 'sqrtsoftplus'
    gate_temp: float = 1.0
    norm_topk_prob: bool = True
    routed_scaling_factor: float = 1.5
    swiglu_limit: float = 10.0
    rms_norm_eps: float = 1e-20
    sliding_window: int = 128
    compress_ratios: tuple[int, ...] = ()
    kv_source_layer_ids: tuple[int, ...] = ()
    index_source_layer_ids: tuple[int, ...] = ()
    compress_rope_theta: float = 160000.0
    candidate_source_layer_id: int = -1
    candidate_topk_blocks: int = 2048
    candidate_block_size: int = 8
    index_n_heads: int = 32
    index_head_dim: int = 128
    index_topk: int = 512
    rope_theta: float = 10000.0
    rope_scaling: Optional[dict[str, Union[float, str]]] = None
    max_position_embeddings: int = 1048576
    hc_mult: int = 4
    hc_sinkhorn_iters: int = 20
    hc_eps: float = 1e-06
    engram_layer_ids: tuple[int, ...] = ()
    @classmethod
    def from_dict(cls, params: dict[str, Any]) -> ModelArgs: ...
    def __post_init__(self) -> None: ...
def _apply_rope(
    x: mx.array,
    rope: YarnRoPE,
    *,
    rope_dim: int,
    offset: int = 0,
    scale: float = 1.0,
    inverse: bool = False,
) -> mx.array: ...
def _fake_quant_fp8(x: mx.array, block_size: int = 32) -> mx.array: ...
_FP4_LUT: array
def _round_fp4(x: mx.array) -> mx.array: ...
def _fake_quant_fp4(x: mx.array, *, block_size: int, e4m3_scale: bool = False) -> mx.array: ...
def _make_sinkhorn_kernel() -> Optional[Callable[..., Any]]: ...
_sinkhorn_kernel: _collections_abc_Callable[..., Any] | None
def _sinkhorn(comb: mx.array, *, iters: int, eps: mx.array) -> mx.array: ...
class HyperConnection(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, streams: mx.array) -> tuple[mx.array, mx.array, mx.array]: ...
    hc: int
    iters: int
    hc_eps: float
    norm_eps: float
    _eps: array
    _scale_ids: array
    fn: array
    base: array
    scale: array
def _collapse(streams: mx.array, mix: mx.array) -> mx.array: ...
def _expand(x: mx.array, residual: mx.array, post: mx.array, comb: mx.array) -> mx.array: ...
def _append(cached: Optional[mx.array], new: mx.array) -> mx.array: ...
class LayerCache:
    def __init__(self, window_size: int) -> None: ...
    def update_window(self, kv: mx.array) -> mx.array: ...
    @property
    def state(self) -> tuple[Optional[mx.array], ...]: ...
    def is_trimmable(self) -> bool: ...
    def empty(self) -> bool: ...
    @property
    def nbytes(self) -> int: ...
    window_size: int
    offset: int
    window: array | Any | None
    compress_kv: array | Any | None
    index_k: array | Any | None
    pending_kv: array | Any | None
    pending_gate: array | Any | None
class Compressor(nn.Module):
    def __init__(self, args: ModelArgs, layer_id: int) -> None: ...
    def __call__(
        self,
        x: mx.array,
        start_pos: int,
        cache: LayerCache,
    ) -> tuple[Optional[mx.array], int]: ...
    ratio: int
    kv_proj: Linear
    gate_proj: Linear
    kv_norm: RMSNorm
def _window_indices(*, previous: int, length: int, window: int) -> mx.array: ...
def _gather_rows(values: mx.array, indices: mx.array) -> mx.array: ...
def _sparse_attention(
    q: mx.array,
    kvs: list[mx.array],
    indices: list[mx.array],
    *,
    sinks: mx.array,
    scale: float,
) -> mx.array: ...
class Indexer(nn.Module):
    def __init__(self, args: ModelArgs, layer_id: int) -> None: ...
    def __call__(
        self,
        x: mx.array,
        q_residual: mx.array,
        *,
        index_k: Optional[mx.array],
        candidates: Optional[mx.array],
        rope: YarnRoPE,
        start_pos: int,
    ) -> tuple[mx.array, Optional[mx.array]]: ...
    ratio: int
    is_candidate_source: bool
    candidate_topk_blocks: int
    candidate_block_size: int
    num_heads: int
    head_dim: int
    index_topk: int
    rope_dim: int
    q_b_proj: Linear
    weights_proj: Linear
    k_proj: Linear
    k_norm: RMSNorm
class Attention(nn.Module):
    def __init__(self, args: ModelArgs, layer_id: int) -> None: ...
    def __call__(
        self,
        x: mx.array,
        *,
        start_pos: int,
        window_idx: mx.array,
        cache: LayerCache,
        shared: dict[str, Optional[mx.array]],
    ) -> mx.array: ...
    def _compress(
        self,
        x: mx.array,
        *,
        start_pos: int,
        cache: LayerCache,
        shared: dict[str, Optional[mx.array]],
    ) -> None: ...
    num_heads: int
    head_dim: int
    rope_dim: int
    o_groups: int
    ratio: int
    is_kv_source: bool
    is_index_source: bool
    q_a_proj: Linear
    q_a_norm: RMSNorm
    q_b_proj: Linear
    kv_proj: Linear
    kv_norm: RMSNorm
    o_a_proj: SwitchLinear
    o_b_proj: Linear
    sinks: array
    _group_ids: array
    compressor: Compressor
    indexer: Indexer
    rope: YarnRoPE
class DeepseekV41SwiGLU(nn.Module):
    def __init__(self, limit: float) -> None: ...
    def __call__(self, up: mx.array, gate: mx.array) -> mx.array: ...
    limit: float
class SharedMLP(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, x: mx.array) -> mx.array: ...
    gate_proj: Linear
    up_proj: Linear
    down_proj: Linear
    activation: DeepseekV41SwiGLU
class Router(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, x: mx.array) -> tuple[mx.array, mx.array]: ...
    weight: array
    e_score_correction_bias: array
    top_k: int
    score_func: str
    gate_temp: float
    norm_topk_prob: bool
    route_scale: float
class Experts(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, x: mx.array, indices: mx.array, weights: mx.array) -> mx.array: ...
    switch_mlp: SwitchGLU
class MoE(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, x: mx.array) -> mx.array: ...
    gate: Router
    experts: Experts
    shared_experts: SharedMLP
    dim: int
    sharding_group: Group | Any | None
class DecoderLayer(nn.Module):
    def __init__(self, args: ModelArgs, layer_id: int) -> None: ...
    def __call__(
        self,
        streams: mx.array,
        pre_mix: mx.array,
        *,
        start_pos: int,
        window_idx: mx.array,
        cache: LayerCache,
        shared: dict[str, Optional[mx.array]],
    ) -> tuple[mx.array, mx.array]: ...
    layer_idx: int
    self_attn: Attention
    mlp: MoE
    input_layernorm: RMSNorm
    post_attention_layernorm: RMSNorm
    attn_hc: HyperConnection
    ffn_hc: HyperConnection
def _shared_reads(args: ModelArgs, layer: int) -> dict[str, int]: ...
def _crossing(args: ModelArgs, boundary: int) -> dict[str, int]: ...
def _entries(args: ModelArgs, source: Optional[int], position: int) -> int: ...
def _index_keys(args: ModelArgs, layer: int, position: int) -> int: ...
_CACHE_FIELDS: tuple[str, str]
def _layout(
    args: ModelArgs,
    crossing: dict[str, int],
    batch: int,
    length: int,
    start_pos: int,
    dtype: mx.Dtype,
) -> list[tuple[str, tuple[int, ...], mx.Dtype]]: ...
_ALIGN: int
def _nbytes(shape: tuple[int, ...], dtype: mx.Dtype) -> int: ...
def _pack(parts: list[mx.array]) -> mx.array: ...
def _unpack(
    packed: mx.array,
    layout: list[tuple[str, tuple[int, ...], mx.Dtype]],
) -> dict[str, mx.array]: ...
class TextModel(PipelineMixin, nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def pipeline(self, group: mx.distributed.Group, split: Optional[list[int]] = None) -> None: ...
    def make_cache(self) -> list[LayerCache]: ...
    def _receive(
        self,
        like: mx.array,
        start_pos: int,
        cache: LayerCache,
        shared: dict[str, Optional[mx.array]],
    ) -> tuple[mx.array, mx.array]: ...
    def _send(
        self,
        streams: mx.array,
        pre_mix: mx.array,
        start_pos: int,
        shared: dict[str, Optional[mx.array]],
    ) -> mx.array: ...
    def __call__(self, inputs: mx.array, cache: Optional[list[LayerCache]] = None) -> mx.array: ...
    embed_tokens: Embedding
    norm: RMSNorm
    args: ModelArgs
    _shared_in: dict[str, int]
    _shared_out: dict[str, int]
_DROP_PREFIXES: tuple[str, str, str, str]
_EXPERT_KEY: str
_EXPERT_PROJ: dict[str, str]
def _rename(key: str) -> str: ...
def _repack(weight: mx.array, scale: mx.array) -> tuple[mx.array, mx.array]: ...
class Model(nn.Module):
    def __init__(self, config: ModelArgs) -> None: ...
    def __call__(self, inputs: mx.array, cache: Optional[list[LayerCache]] = None) -> mx.array: ...
    @property
    def layers(self) -> list[DecoderLayer]: ...
    def make_cache(self) -> list[LayerCache]: ...
    def shard(self, group: Optional[mx.distributed.Group] = None) -> None: ...
    def sanitize(self, weights: dict[str, mx.array]) -> dict[str, mx.array]: ...
    @property
    def cast_predicate(self) -> Callable[[str], bool]: ...
    args: ModelArgs
    model_type: str
    model: TextModel
    lm_head: Linear
