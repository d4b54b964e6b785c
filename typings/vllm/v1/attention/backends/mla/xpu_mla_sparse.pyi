# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any, cast
from vllm.config.model import ModelConfig
from vllm.logger import _VllmLogger
from vllm.model_executor.layers.attention.mla_attention import MLADims
from dataclasses import dataclass
from typing import ClassVar, Optional
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.config.cache import CacheDType
from vllm.model_executor.layers.attention.sparse_mla_attention import SharedTopkIndicesBuffer
from vllm.v1.attention.backend import (
    AttentionBackend,
    AttentionCGSupport,
    AttentionLayer,
    AttentionMetadata,
    AttentionMetadataBuilder,
    CommonAttentionMetadata,
    MLAAttentionImpl,
)
from vllm.v1.kv_cache_interface import AttentionSpec
from vllm.model_executor.models.deepseek_v2 import Indexer
logger: _VllmLogger
class XPUMLASparseBackend(AttentionBackend):
    supported_dtypes: ClassVar[list[torch.dtype]] = ...
    supported_kv_cache_dtypes: ClassVar[list[CacheDType]] = ['auto', 'float16', 'bfloat16']
    @staticmethod
    def get_name() -> str: ...
    @classmethod
    def customize_spec(cls, spec: AttentionSpec) -> AttentionSpec: ...
    @staticmethod
    def get_metadata_cls() -> type[XPUMLASparseMetadata]: ...
    @staticmethod
    def get_builder_cls() -> type[XPUMLASparseMetadataBuilder]: ...
    @staticmethod
    def get_impl_cls() -> type[XPUMLASparseImpl]: ...
    @classmethod
    def is_mla(cls) -> bool: ...
    @classmethod
    def is_sparse(cls) -> bool: ...
    @classmethod
    def get_supported_head_sizes(cls) -> list[int]: ...
@dataclass
class XPUMLASparseMetadata(AttentionMetadata):
    num_reqs: int
    max_query_len: int
    max_seq_len: int
    num_actual_tokens: int
    query_start_loc: torch.Tensor
    slot_mapping: torch.Tensor
    block_table: torch.Tensor
    req_id_per_token: torch.Tensor
    block_size: int = 1
    topk_tokens: int = 2048
    num_decodes: int = 0
    num_prefills: int = 0
    num_decode_tokens: int = 0
@dataclass
class XPUMLASparseMetadataBuilder(AttentionMetadataBuilder[XPUMLASparseMetadata]):
    _cudagraph_support: ClassVar[AttentionCGSupport] = ...
    def __init__(
        self,
        kv_cache_spec: AttentionSpec,
        layer_names: list[str],
        vllm_config: VllmConfig,
        device: torch.device,
    ) -> None: ...
    def build(
        self,
        common_prefix_len: int,
        common_attn_metadata: CommonAttentionMetadata,
        fast_build: bool = False,
    ) -> XPUMLASparseMetadata: ...
    model_config = cast(ModelConfig, ...)
    num_heads = cast(int, ...)
    mla_dims = cast(MLADims, ...)
    topk_tokens = cast(Any, ...)
    topk_tokens_tensor = cast(Tensor, ...)
    max_model_len_tensor = cast(Tensor, ...)
    dummy_block_table = cast(Tensor, ...)
    req_id_per_token_buffer = cast(Tensor, ...)
class XPUMLASparseImpl(MLAAttentionImpl[XPUMLASparseMetadata], SharedTopkIndicesBuffer):
    is_sparse: ClassVar[bool] = ...
    def __init__(
        self,
        num_heads: int,
        head_size: int,
        scale: float,
        num_kv_heads: int,
        alibi_slopes: list[float] | None,
        sliding_window: int | None,
        kv_cache_dtype: str,
        logits_soft_cap: float | None,
        attn_type: str,
        kv_sharing_target_layer_name: str | None,
        topk_indices_buffer: torch.Tensor | None = None,
        indexer: Optional[Indexer] = None,
        **mla_args: Any,
    ) -> None: ...
    def record_logical_topk_ready(self) -> None: ...
    def _forward_bf16_kv(
        self,
        q: torch.Tensor,
        kv_c_and_k_pe_cache: torch.Tensor,
        topk_indices: torch.Tensor,
        attn_metadata: XPUMLASparseMetadata,
    ) -> torch.Tensor: ...
    def forward_mqa(
        self,
        q: torch.Tensor | tuple[torch.Tensor, torch.Tensor],
        kv_c_and_k_pe_cache: torch.Tensor,
        attn_metadata: XPUMLASparseMetadata,
        layer: AttentionLayer,
    ) -> tuple[torch.Tensor, torch.Tensor | None]: ...
    num_kv_heads: int
    kv_cache_dtype: str
    kv_lora_rank: int
    softmax_scale: float
