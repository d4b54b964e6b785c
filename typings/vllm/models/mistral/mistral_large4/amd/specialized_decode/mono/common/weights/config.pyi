# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from dataclasses import dataclass
from enum import Enum
class MoeMode(str, Enum):
    W8A8 = 'w8a8'
    W8A16 = 'w8a16'
    A16W4 = 'a16w4'
    A8W4 = 'a8w4'
class ExpertActivation(str, Enum):
    FP8_BLOCK128 = 'fp8_block128'
    MXFP8_BLOCK32 = 'mxfp8_block32'
    BF16 = 'bf16'
class ExpertWeight(str, Enum):
    FP8_BLOCK128 = 'fp8_block128'
    MXFP4_BLOCK32 = 'mxfp4_block32'
class AttentionWeight(str, Enum):
    FP8_BLOCK128 = 'fp8_block128'
    FP8_PTPC = 'fp8_ptpc'
    BF16 = 'bf16'
class Mxfp4WeightLayout(str, Enum):
    NATIVE = 'native'
    ATOM = 'atom'
class Mxfp4ScaleLayout(str, Enum):
    NATIVE = 'native'
    ATOM = 'atom'
class RouterWeightLayout(str, Enum):
    NATIVE = 'native'
    ATOM = 'atom'
class KvCacheLayout(str, Enum):
    SPLIT = 'split'
    ATOM = 'atom'
@dataclass(frozen=True)
class MoeFormat:
    activation: ExpertActivation
    weight: ExpertWeight
    @property
    def activation_group(self) -> int | None: ...
MOE_FORMATS: dict[MoeMode, MoeFormat]
def as_moe_mode(value: MoeMode | str) -> MoeMode: ...
def moe_format(value: MoeMode | str) -> MoeFormat: ...
def _as_layout(value: Any, enum_type: Any, name: Any) -> Any: ...
def as_mxfp4_weight_layout(value: Mxfp4WeightLayout | str) -> Mxfp4WeightLayout: ...
def as_mxfp4_scale_layout(value: Mxfp4ScaleLayout | str) -> Mxfp4ScaleLayout: ...
def as_router_weight_layout(value: RouterWeightLayout | str) -> RouterWeightLayout: ...
def as_kv_cache_layout(value: KvCacheLayout | str) -> KvCacheLayout: ...
@dataclass(frozen=True)
class LayerConfig:
    name: str
    hidden: int
    q_lora: int
    kv_lora: int
    pe_dim: int
    nope_dim: int
    v_dim: int
    n_experts: int
    top_k: int
    inter: int
    route_scale: float
    local_heads: int
    attention_weight: AttentionWeight = ...
    attention_output_gate: bool = False
    attention_input_norm: bool = True
    attention_residual: bool = True
    routed_hidden: int | None = None
    shared_inter: int | None = None
    num_shared_experts: int = 1
    situ_beta: float = 1.0
    situ_linear_beta: float = 1.0
    attn_res_block_size: int | None = None
    @property
    def qkv_a_rows(self) -> int: ...
    @property
    def moe_slots(self) -> int: ...
    @property
    def shared_expert(self) -> int: ...
    @property
    def softmax_scale(self) -> float: ...
    @property
    def uses_latent_moe(self) -> bool: ...
EPS: float
SCALE_BM: int
FP8_MAX: float
SUPPORTED_SAMPLES: tuple[int, int, int, int]
SUPPORTED_PEERS: tuple[int, int, int, int]
MAX_LAYERS_PER_STEP: int
MODEL_CONFIGS: dict[str, LayerConfig]
def register_layer_config(config: LayerConfig) -> LayerConfig: ...
def as_layer_config(value: LayerConfig | str) -> LayerConfig: ...
