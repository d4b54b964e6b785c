# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from dataclasses import dataclass
from typing import ClassVar
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.config.cache import CacheDType
from vllm.models.step5.common.ops.prefill_indexer_metadata import PrefillIndexerMetadata
from vllm.models.step5.common.sparse_summary_cache import Step5SparseSummaryCacheLayer
from vllm.v1.attention.backend import (
    AttentionBackend,
    AttentionCGSupport,
    AttentionMetadata,
    AttentionMetadataBuilder,
    CommonAttentionMetadata,
)
from vllm.v1.kv_cache_interface import AttentionSpec
@dataclass
class Step5CSAMetadata(AttentionMetadata):
    block_table: torch.Tensor
    slot_mapping: torch.Tensor
    query_start_loc: torch.Tensor
    seq_lens: torch.Tensor
    num_actual_tokens: int
    num_reqs: int
    max_query_len: int
    token_req: torch.Tensor
    positions: torch.Tensor
    num_regions: int = 0
    prefill_groups: torch.Tensor | None = None
    prefill_indexer: list[PrefillIndexerMetadata] | None = None
class Step5CSAMetadataBuilder(AttentionMetadataBuilder[Step5CSAMetadata]):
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
    ) -> Step5CSAMetadata: ...
    region_size: int
    topk: int
    max_uniform_query_len: int
    num_sms: int
    token_req_buffer: Tensor
class Step5CSABackend(AttentionBackend):
    supported_dtypes: ClassVar[list[torch.dtype]] = ...
    supported_kv_cache_dtypes: ClassVar[list[CacheDType]] = ['auto']
    @staticmethod
    def get_name() -> str: ...
    @staticmethod
    def get_impl_cls() -> Any: ...
    @staticmethod
    def get_builder_cls() -> type[Step5CSAMetadataBuilder]: ...
    @classmethod
    def is_sparse(cls) -> bool: ...
class Step5CSASummaryCacheLayer(Step5SparseSummaryCacheLayer):
    def get_attn_backend(self) -> type[AttentionBackend]: ...
