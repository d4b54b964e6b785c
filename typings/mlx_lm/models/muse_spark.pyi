# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from mlx.core import array  # type: ignore[import-not-found, import-untyped]
from mlx.core.distributed import Group  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.embedding import Embedding  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.linear import Linear  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.normalization import RMSNorm  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.positional_encoding import RoPE  # type: ignore[import-not-found, import-untyped]
from typing import Sequence, cast
from dataclasses import dataclass, field
from typing import Any, Callable
import mlx.core as mx  # type: ignore[import-not-found, import-untyped]
from mlx import nn  # type: ignore[import-not-found, import-untyped]
from mlx_lm.models.base import BaseModelArgs
from mlx_lm.models.cache import KVCache, RotatingKVCache
from mlx_lm.models.pipeline import PipelineMixin
from mlx_lm.models.switch_layers import SwitchGLU
TOKENIZER_DEFAULTS: dict[str, Sequence[object]]
@dataclass
class TextArgs(BaseModelArgs):
    hidden_size: int
    num_attention_heads: int
    num_key_value_heads: int
    head_dim: int
    num_hidden_layers: int
    vocab_size: int
    rms_norm_eps: float
    post_norm_eps: float
    rope_parameters: dict[Any, Any]
    layer_rope_theta: list[float]
    layer_types: list[str]
    sliding_window: int
    final_logit_softcapping: float
    output_multiplier: float
    num_local_experts: int
    num_experts_per_tok: int
    moe_hidden_size: int
    moe_intermediate_size: int
    qk_scale_factor: float = 5.4730064863875
    routed_scaling_factor: float = 1.0
    num_shared_experts: int = 0
    mlp_layer_types: list[str] | None = None
    def __post_init__(self) -> None: ...
    rope_theta = cast(Any, ...)
@dataclass
class ModelArgs(BaseModelArgs):
    model_type: str
    text_config: dict[Any, Any]
    vision_config: dict[Any, Any] | None = None
    image_token_id: int = 200092
    out_hidden_size: int | None = None
    projector_hidden_size: int | None = None
    def __post_init__(self) -> None: ...
    text = cast(Any, ...)
    vision = cast(Any | None, ...)
class InputScaleRMSNorm(nn.Module):
    def __init__(self, dims: int, eps: float) -> None: ...
    def __call__(self, x: mx.array) -> mx.array: ...
    weight: array
    eps: float
def residual_gate_coefficients(
    gate: mx.array,
    *,
    temperature: float = 0.3,
    eps: float = 0.001,
) -> tuple[mx.array, mx.array]: ...
def norm_gain(weight: mx.array) -> mx.array: ...
def interleave_rope_rows(w: mx.array, head_dim: int) -> mx.array: ...
POOLED_TP_MAX_TOKENS: int
_ROUTER_SCORE_EPS: float
def row_parallel_linear(
    linear: nn.Linear,
    x: mx.array,
    group: mx.distributed.Group,
) -> mx.array: ...
_UNUSED_QUANT_TENSORS: tuple[str, str]
_ZERO_CENTERED_NORMS: tuple[str, str, str, str, str]
_NVFP4_E2M1_MAX: float
_NVFP4_E4M3_MAX: float
_NVFP4_SCALE_2_TO_GLOBAL: float
_MAX_COPY_ELEMENTS: int
def shard_experts_inplace(
    module: nn.Module,
    sharding: str,
    group: mx.distributed.Group,
) -> None: ...
class Attention(nn.Module):
    def __init__(self, args: TextArgs, *, use_rope: bool) -> None: ...
    def __call__(
        self,
        x: mx.array,
        mask: mx.array | None = None,
        cache: Any | None = None,
    ) -> mx.array: ...
    n_heads: int
    n_kv_heads: int
    head_dim: int
    scale: Any
    query_scale: float
    eps: float
    qkvg_proj: Linear
    o_proj: Linear
    use_rope: bool
    rope: RoPE
class PreciseSwiGLU(nn.Module):
    def __call__(self, x: mx.array, gate: mx.array) -> mx.array: ...
class MoEGate(nn.Module):
    def __init__(self, dim: int, num_experts: int) -> None: ...
    weight: array
    e_score_correction_bias: array
class MoE(nn.Module):
    def __init__(self, args: TextArgs) -> None: ...
    def __call__(self, x: mx.array) -> mx.array: ...
    top_k: int
    route_scale: float
    score_eps: float
    router_multiplier: float
    gate: MoEGate
    pre_expert_proj: Linear
    pre_expert_norm: RMSNorm
    experts: SwitchGLU
    post_expert_proj: Linear
    sharding_group: Group | Any | None
class TransformerBlock(nn.Module):
    def __init__(self, args: TextArgs, *, use_rope: bool, use_sliding: bool) -> None: ...
    def __call__(
        self,
        x: mx.array,
        *,
        mask: mx.array | None = None,
        cache: Any | None = None,
        attn_input: mx.array | None = None,
        next_norm: nn.Module | None = None,
    ) -> tuple[mx.array, mx.array | None]: ...
    use_sliding: bool
    post_norm_eps: float
    input_layernorm: RMSNorm
    self_attn: Attention
    pre_feedforward_layernorm: RMSNorm
    mlp: MoE
    post_feedforward_layernorm: InputScaleRMSNorm
    add_attn_alpha: array
    add_attn_beta: array
    add_ffn_alpha: array
    add_ffn_beta: array
class WeightlessRMSNorm(nn.Module):
    def __init__(self, eps: float = 1e-05) -> None: ...
    def __call__(self, x: mx.array) -> mx.array: ...
    eps: float
class PreciseLayerNorm(nn.LayerNorm):
    def __call__(self, x: mx.array) -> mx.array: ...
def _precise_gelu(x: mx.array) -> mx.array: ...
def _splice_vision_embeddings(
    residual: mx.array,
    input_ids: mx.array,
    *,
    vision_embeds: mx.array,
    patch_token_id: int,
) -> mx.array: ...
def _pixel_shuffle_downsample(
    x: mx.array,
    *,
    grid_h: int,
    grid_w: int,
    factor: int = 2,
) -> mx.array: ...
def _linspace(start: float, end: float, steps: int, /, *, dtype: mx.Dtype) -> mx.array: ...
def _position_embedding(
    table: mx.array,
    *,
    size: int,
    grid_h: int,
    grid_w: int,
    ij: bool,
) -> mx.array: ...
def _attention_tiles(
    *,
    grid_h: int,
    grid_w: int,
    tile: int,
) -> tuple[list[mx.array], mx.array] | None: ...
@dataclass
class VisionArgs(BaseModelArgs):
    hidden_size: int = 1536
    intermediate_size: int = 8960
    num_hidden_layers: int = 50
    num_attention_heads: int = 16
    num_channels: int = 3
    patch_size: int = 14
    patch_temporal: int = 2
    merge_size: int = 2
    pos_emb_height: int = 32
    pos_emb_width: int = 32
    layer_norm_eps: float = 1e-05
    rope_parameters: dict[Any, Any] = field(default_factory=dict)
    layer_types: list[str] | None = None
    use_ij_pos_encoding: bool = False
    def __post_init__(self) -> None: ...
    head_dim = cast(int, ...)
    grid_size = cast(int, ...)
class VisionRoPE2D(nn.Module):
    def __init__(self, *, head_dim: int, theta: float = 10000.0) -> None: ...
    def __call__(self, *, grid_h: int, grid_w: int) -> tuple[mx.array, mx.array]: ...
    _inv_freq: array
def _apply_vision_rope(x: mx.array, *, cos: mx.array, sin: mx.array) -> mx.array: ...
class VisionAttention(nn.Module):
    def __init__(self, args: VisionArgs) -> None: ...
    def _attention(self, q: mx.array, k: mx.array, v: mx.array) -> mx.array: ...
    def __call__(
        self,
        x: mx.array,
        *,
        cos: mx.array,
        sin: mx.array,
        tiles: tuple[list[mx.array], mx.array] | None = None,
    ) -> mx.array: ...
    n_heads: int
    head_dim: int
    scale: Any
    qkv_proj: Linear
    proj: Linear
class VisionMLP(nn.Module):
    def __init__(self, args: VisionArgs) -> None: ...
    def __call__(self, x: mx.array) -> mx.array: ...
    fc1: Linear
    fc2: Linear
class VisionBlock(nn.Module):
    def __init__(self, args: VisionArgs) -> None: ...
    def __call__(
        self,
        x: mx.array,
        *,
        cos: mx.array,
        sin: mx.array,
        tiles: tuple[list[mx.array], mx.array] | None = None,
    ) -> mx.array: ...
    norm1: PreciseLayerNorm
    attn: VisionAttention
    norm2: PreciseLayerNorm
    mlp: VisionMLP
class VisionAdapter(nn.Module):
    def __init__(self, input_dims: int, dims: int) -> None: ...
    def __call__(self, x: mx.array) -> mx.array: ...
    fc1: Linear
    fc2: Linear
class VisionPatchEmbedder(nn.Module):
    def __init__(self, args: VisionArgs) -> None: ...
    patch_embedding: Linear
    position_embedding_table: Embedding
class VisionTower(nn.Module):
    def __init__(self, args: VisionArgs) -> None: ...
    def __call__(self, pixel_values: mx.array) -> mx.array: ...
    args: VisionArgs
    patch_embedder: VisionPatchEmbedder
    ln_pre: PreciseLayerNorm
    rope: VisionRoPE2D
    layers: list[VisionBlock]
    ln_post: PreciseLayerNorm
class MuseSparkTextModel(PipelineMixin, nn.Module):
    def __init__(self, args: TextArgs) -> None: ...
    @property
    def fa_idx(self) -> int: ...
    @property
    def swa_idx(self) -> int | None: ...
    def embed(self, inputs: mx.array) -> mx.array: ...
    def __call__(
        self,
        inputs: mx.array,
        *,
        cache: list[Any] | None = None,
        input_embeddings: mx.array | None = None,
    ) -> mx.array: ...
    args: TextArgs
    sliding_window: int
    embed_tokens: Embedding
    norm: RMSNorm
class MuseSparkModel(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    @property
    def layers(self) -> list[TransformerBlock | None]: ...
    @property
    def start_idx(self) -> int: ...
    @property
    def end_idx(self) -> int | None: ...
    def pipeline(self, group: Any, split: Any = None) -> None: ...
    language_model: MuseSparkTextModel
    vision_tower: VisionTower
    vision_adapter: VisionAdapter
    vision_projection: Linear
class Model(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def encode_image(self, pixel_values: mx.array | list[mx.array]) -> mx.array: ...
    def embed_inputs(
        self,
        inputs: mx.array,
        *,
        pixel_values: mx.array | list[mx.array] | None = None,
    ) -> mx.array: ...
    def __call__(
        self,
        inputs: mx.array,
        *,
        cache: list[Any] | None = None,
        input_embeddings: mx.array | None = None,
        pixel_values: mx.array | list[mx.array] | None = None,
    ) -> mx.array: ...
    def sanitize(self, weights: dict[str, mx.array]) -> dict[str, mx.array]: ...
    def shard(self, group: mx.distributed.Group | None = None) -> None: ...
    @property
    def quant_predicate(self) -> Callable[[str, nn.Module], bool]: ...
    @property
    def cast_predicate(self) -> Callable[[str], bool]: ...
    @property
    def layers(self) -> list[TransformerBlock]: ...
    def make_cache(self) -> list[KVCache | RotatingKVCache]: ...
    args: ModelArgs
    model_type: str
    model: MuseSparkModel
    lm_head: Linear
    sharding_group: Group | Any | None
    perception_emb_norm: WeightlessRMSNorm
