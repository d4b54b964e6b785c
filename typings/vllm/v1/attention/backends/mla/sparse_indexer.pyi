# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch import Tensor  # type: ignore[import-not-found, import-untyped]
from abc import ABCMeta
from typing import Any
from vllm.logger import _VllmLogger
from dataclasses import dataclass
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.v1.attention.backend import CommonAttentionMetadata
from vllm.v1.attention.backends.mla.indexer import (
    DeepseekV32IndexerMetadata,
    DeepseekV32IndexerMetadataBuilder,
    DeepseekV41IndexerBackend,
)
from vllm.v1.kv_cache_interface import AttentionSpec
logger: _VllmLogger
@dataclass(slots=True)
class SparseMQARowsMetadata:
    row_ks: torch.Tensor
    row_ke: torch.Tensor
    sparse_indices: torch.Tensor
    end: torch.Tensor
    col_indices: torch.Tensor
    block_table: torch.Tensor | None = None
    row_indices: torch.Tensor | None = None
    kernel_metadata: torch.Tensor | None = None
@dataclass
class DeepseekV41SparseIndexerMetadata(DeepseekV32IndexerMetadata):
    sparse_block_kv: int = 0
    sparse_decode: SparseMQARowsMetadata | None = None
    sparse_prefill: list[SparseMQARowsMetadata] | None = None
class DeepseekV41SparseIndexerBackend(DeepseekV41IndexerBackend, metaclass=ABCMeta):
    @staticmethod
    def get_name() -> str: ...
    @staticmethod
    def get_builder_cls() -> type[DeepseekV41SparseIndexerMetadataBuilder]: ...
class DeepseekV41SparseIndexerMetadataBuilder(DeepseekV32IndexerMetadataBuilder):
    def __init__(
        self,
        kv_cache_spec: AttentionSpec,
        layer_names: list[str],
        vllm_config: VllmConfig,
        device: torch.device,
        **kwargs: Any,
    ) -> None: ...
    def _prefill_split_seq_lens(self, seq_lens_cpu: torch.Tensor) -> torch.Tensor: ...
    def _rows(
        self,
        start: int,
        end: int,
        row_ks: Any,
        row_ke: Any,
        *,
        block_table: Tensor | None = ...,
        row_indices: Tensor | None = ...,
        kernel_metadata: Tensor | None = ...,
    ) -> SparseMQARowsMetadata: ...
    def build(
        self,
        common_prefix_len: int,
        common_attn_metadata: CommonAttentionMetadata,
        fast_build: bool = False,
    ) -> DeepseekV41SparseIndexerMetadata: ...
    sparse_block_kv: int
    num_sparse_blocks: Any | int
    min_split_seq_len: Any | int
    sparse_indices_buffer: Any
    end_buffer: Any
    col_indices_buffer: Any
    zero_row_ks: Any
