# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
from dataclasses import dataclass
from typing import Any
logger: _VllmLogger
@dataclass(frozen=True, slots=True)
class Step5SparseConfig:
    enabled: bool = True
    proxy_dim: int = 256
    sparse_indexer_rope_dim: int = 32
    sparse_indexer_use_rope: bool = True
    sparse_indexer_num_heads: int = 16
    sparse_indexer_num_k_heads: int = 1
    sparse_indexer_q_norm_type: str = 'rmsnorm'
    sparse_indexer_k_norm_type: str = 'layernorm'
    sparse_indexer_csa_z_norm_type: str = 'none'
    index_tp_size: int = 4
    topk: int = 512
    region_block_size: int = 8
    compression_method: str = 'csa_block_compress'
    attention_impl: str = 'sparse_gqa'
    sparse_indexer_softmax_variant: str = 'softmax'
    sparse_indexer_ssmax_s_granularity: str = 'q_head'
    apply_to_layer_types: tuple[str, ...] = ('full_attention',)
_UNSUPPORTED_SPARSE_SECTION_NAMES: tuple[str, str]
_SUPPORTED_SOFTMAX_VARIANTS: set[str]
_SUPPORTED_INDEXER_Q_HEADS_PER_PROVIDER: tuple[int, int]
_STEP5_SPARSE_PROXY_DIM: int
_STEP5_SPARSE_REGION_BLOCK_SIZE: int
_STEP5_SPARSE_TOPK_MAX: int
_STEP5_SPARSE_FIXED_OPTIONS: dict[str, object]
def _config_value(config: Any, name: str) -> Any: ...
def _get_sparse_config_section(config: Any) -> Any: ...
def checkpoint_has_step5_sparse_config(config: Any) -> bool: ...
def get_step5_sparse_config(config: Any) -> Step5SparseConfig | None: ...
