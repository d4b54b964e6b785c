# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from abc import ABCMeta
from typing import Any, ClassVar
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config.cache import CacheDType
from vllm.model_executor.layers.fusion.quant_activation import QuantizedActivation
from vllm.models.deepseek_v41.attention import (
    DeepseekV4Attention,
    DeepseekV4Indexer,
    DeepseekV4IndexerCache,
)
from vllm.models.deepseek_v41.compressor import DeepseekCompressor
from vllm.models.deepseek_v41.nvidia.flashmla import (
    DeepseekSparseSWAFlashMLABackend,
    DeepseekSparseSWAFlashMLAMetadataBuilder,
)
from vllm.models.deepseek_v41.sparse_mla import DeepseekV4FlashMLABackend
from vllm.platforms.interface import DeviceCapability
class AmpereSWAMetadataBuilder(DeepseekSparseSWAFlashMLAMetadataBuilder):
    def build_tile_scheduler(self, num_decode_tokens: int) -> dict[str, Any]: ...
class AmpereSWABackend(DeepseekSparseSWAFlashMLABackend, metaclass=ABCMeta):
    @classmethod
    def supports_pcp(cls) -> bool: ...
    @staticmethod
    def get_builder_cls() -> type[AmpereSWAMetadataBuilder]: ...
class AmpereSparseMLABackend(DeepseekV4FlashMLABackend):
    supported_kv_cache_dtypes: ClassVar[list[CacheDType]] = ['auto', 'fp8', 'nvfp4_ds_mla']
    @classmethod
    def supports_pcp(cls) -> bool: ...
    @staticmethod
    def get_name() -> str: ...
    @classmethod
    def supports_compute_capability(cls, capability: DeviceCapability) -> bool: ...
class AmpereCompressor(DeepseekCompressor):
    def insert_cache(
        self,
        latent: torch.Tensor | None,
        positions: torch.Tensor,
        rotary_emb: Any,
    ) -> None: ...
class DeepseekV41AmpereAttention(DeepseekV4Attention):
    backend_cls = AmpereSparseMLABackend
    swa_backend_cls = AmpereSWABackend
    compressor_cls = AmpereCompressor
    @property
    def packed_kv_cache_dtype(self) -> CacheDType: ...
    @classmethod
    def get_padded_num_q_heads(cls, num_heads: int) -> int: ...
    def _indexer_cls(self, k_cache: DeepseekV4IndexerCache | None) -> type[DeepseekV4Indexer]: ...
    def _indexer_cache_cls(self) -> type[DeepseekV4IndexerCache]: ...
    def _o_proj(
        self,
        attn_out: torch.Tensor | QuantizedActivation,
        positions: torch.Tensor,
    ) -> torch.Tensor: ...
    def forward_mqa(
        self,
        q: torch.Tensor,
        kv: torch.Tensor,
        positions: torch.Tensor,
        output: torch.Tensor,
    ) -> None: ...
