# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import Any
from huggingface_hub.dataclasses import strict  # type: ignore[attr-defined, import-not-found, import-untyped]
from transformers.configuration_utils import PreTrainedConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.transformers_utils.configs.hy_v4 import HYV4Config, HYV4VLConfig, HYV4VLVisionConfig
from vllm.config import ParallelConfig
SPARSE_ATTENTION: str
SLIDING_ATTENTION: str
_SPARSE_ALIASES: set[str]
@strict
class HYV4FlashConfig(HYV4Config):
    model_type: str = ...
    base_config_key: str = ...
    routed_expert_hidden_size: int | None = None
    sandwich_norm: bool = True
    dsa_skip_attn_post_norm: bool = False
    swa_num_attention_heads: int | None = None
    swa_qk_nope_head_dim: int | None = None
    swa_qk_rope_head_dim: int | None = None
    swa_v_head_dim: int | None = None
    sliding_window: int = 512
    window_size: list[int] | None = None
    use_compressed_indexer: bool = True
    compressed_indexer_compress_ratio: int = 4
    compressed_indexer_num_attention_heads: int = 16
    compressed_indexer_head_dim: int = 128
    compressed_indexer_group_topk: int = 512
    compressed_indexer_candidate_topk: int = 2048
    compressed_indexer_reuse_fine_indexer: bool = False
    compressed_indexer_skip_fine_select: bool = True
    compressed_indexer_key_pooling: str = 'gated'
    engram_layer_ids: list[int] | None = None
    engram_max_ngram_size: int = 3
    engram_n_embed_per_ngram: int = 768
    engram_n_head_per_ngram: int = 8
    engram_pad_id: int = 120002
    engram_seed: int = 0
    engram_fp8_embedding: bool = False
    engram_layer_head_vocab_sizes: dict[str | int, list[list[int]]] | None = None
    @classmethod
    def from_dict(
        cls,
        config_dict: dict[str, Any],
        **kwargs: Any,
    ) -> PreTrainedConfig | tuple[PreTrainedConfig, dict[str, Any]]: ...
    def __post_init__(self, **kwargs: Any) -> None: ...
    def _normalize_rope(self) -> None: ...
    def validate_layer_type(self) -> None: ...
    def validate_flash_config(self) -> None: ...
    def verify_parallel_config(self, parallel: ParallelConfig) -> None: ...
    def rope_for_layer(self, layer_idx: int) -> dict[str, Any]: ...
    def update(self, config_dict: dict[str, Any]) -> None: ...
@strict
class HYV4FlashVLConfig(HYV4VLConfig):
    model_type: str = ...
    default_architecture: str = ...
    sub_configs: dict[str, type[HYV4VLVisionConfig]] = ...
    def __init__(self, **kwargs: Any) -> None: ...
    def validate_layer_type(self) -> None: ...
    @staticmethod
    def _prepare_text_config(text_kwargs: dict[str, Any]) -> None: ...
