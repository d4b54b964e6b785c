# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.models.mistral.mistral_large4.amd.specialized_decode.mono.common.weights.config import (
    AttentionWeight as AttentionWeight,
    KvCacheLayout as KvCacheLayout,
    LayerConfig as LayerConfig,
    MoeMode as MoeMode,
)
ML4_CONFIG: LayerConfig
ML4_REFERENCE_TP: int
ML4_TP_SIZES: tuple[int, int]
ML4_GRAPH_BATCHES: tuple[int, ...]
ML4_AGENTX_BATCHES: tuple[int, int]
ML4_QUERY_LENGTHS: tuple[int, int, int, int]
ML4_KERNEL_SAMPLES: tuple[int, int, int, int, int, int, int, int]
ML4_GLOBAL_HEADS: int
ML4_GLOBAL_INTER: int
def ml4_tp_config(tp_size: int) -> LayerConfig: ...
def ml4_attention_heads(tp_size: int, dcp_size: int = 1) -> int: ...
def ml4_kernel_samples(samples: int, query_length: int) -> int: ...
HIDDEN: int
Q_LORA: int
KV_LORA: int
PE_DIM: int
NOPE_DIM: int
V_DIM: int
QKV_A_ROWS: int
N_EXPERTS: int
EXPERT_TOP_K: int
TOP_K: int
MOE_SLOTS: int
SHARED_EXPERT: int
INTER: int
ROUTE_SCALE: float
SOFTMAX_SCALE: float
Q_PE_DIM: int
INDEX_ROPE: bool
LOCAL_HEADS: int
def validate_shard(
    samples: int,
    heads: int,
    rank: int,
    npes: int,
    sparse_attention_topk: int,
    model_config: LayerConfig | str = ...,
    supported_samples: Any = ...,
    expected_heads: int | None = None,
) -> None: ...
ML4_P_IQ_W: int
ML4_P_IQ_B: int
HIDDEN_ML4: int
ML4_P_SS_S: int
ML4_P_SS_B: int
ML4_P_ISS_S: int
ML4_P_ISS_B: int
ML4_P_WORDS: int
