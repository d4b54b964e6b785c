# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from abc import ABCMeta
from torch._C import dtype  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
from dataclasses import dataclass
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.compilation.breakable_cudagraph import eager_break_during_capture
from vllm.config import VllmConfig
from vllm.model_executor.layers.sparse_attn_indexer import SparseAttnIndexer
from vllm.model_executor.warmup.jit_warmup import kernel_launcher
from vllm.model_executor.warmup.jit_warmup_cutedsl_helper import (
    CuTeDSLLaunchSpec,
    VllmCuTeDSLJitKernel,
)
from vllm.v1.attention.backend import CommonAttentionMetadata
from vllm.v1.attention.backends.mla.indexer import (
    DeepseekV32IndexerMetadata,
    DeepseekV32IndexerMetadataBuilder,
    DeepseekV41IndexerBackend,
)
from vllm.v1.kv_cache_interface import KVCacheSpec
logger: _VllmLogger
class CandidateRowsKernel(VllmCuTeDSLJitKernel[int]):
    @staticmethod
    def kernel(compress_ratio: int) -> Any: ...
    def get_warmup_keys(self, *, compress_ratio: int) -> list[int]: ...
    def warmup_inputs(self, key: int) -> tuple[Any, ...]: ...
    @kernel_launcher
    def __call__(
        self,
        starts: torch.Tensor,
        lens: torch.Tensor,
        row_lens: torch.Tensor,
        row_indices: torch.Tensor,
        compress_ratio: int,
    ) -> CuTeDSLLaunchSpec[int]: ...
_candidate_rows: CandidateRowsKernel
def _candidate_buffers(config: VllmConfig, compress_ratio: int, device: torch.device) -> Any: ...
@dataclass
class CandidatePlan:
    block_table: torch.Tensor
    row_indices: torch.Tensor
    row_lens: torch.Tensor
    row_starts: torch.Tensor
    sparse_indices: torch.Tensor
    physical_blocks: torch.Tensor
    valid_end: torch.Tensor
    columns: torch.Tensor
    logits: torch.Tensor
    sparse_block_size: int
    prepared: bool = False
@dataclass
class CandidateIndexerMetadata(DeepseekV32IndexerMetadata):
    candidate: CandidatePlan | None = None
class CandidateIndexerBackend(DeepseekV41IndexerBackend, metaclass=ABCMeta):
    @staticmethod
    def get_name() -> str: ...
    @staticmethod
    def get_builder_cls() -> type[CandidateIndexerMetadataBuilder]: ...
class CandidateIndexerMetadataBuilder(DeepseekV32IndexerMetadataBuilder):
    def __init__(
        self,
        kv_cache_spec: KVCacheSpec,
        layer_names: list[str],
        vllm_config: VllmConfig,
        device: torch.device,
        **kwargs: Any,
    ) -> None: ...
    def build(
        self,
        common_prefix_len: int,
        common_attn_metadata: CommonAttentionMetadata,
        fast_build: bool = False,
    ) -> CandidateIndexerMetadata: ...
    def update_draft_decode_metadata(self, metadata: DeepseekV32IndexerMetadata) -> None: ...
    sparse_block_size: int
    row_lens: Any
    row_indices: Any
    row_starts: Any
    sparse_indices: Any
    physical_blocks: Any
    valid_end: Any
    columns: Any
    logits: Any
class CandidateIndexer(SparseAttnIndexer):
    weights_dtype: dtype = ...
    def __init__(
        self,
        k_cache: Any,
        topk_tokens: int,
        head_dim: int,
        max_total_seq_len: int,
        topk_indices_buffer: torch.Tensor,
        candidate_blocks: torch.Tensor,
        candidate_block_size: int,
    ) -> None: ...
    @eager_break_during_capture
    def forward_cuda(
        self,
        hidden_states: torch.Tensor,
        q_quant: torch.Tensor | tuple[torch.Tensor, torch.Tensor],
        k: torch.Tensor | None,
        weights: torch.Tensor,
    ) -> torch.Tensor: ...
    def _forward_candidates(
        self,
        q_quant: torch.Tensor,
        weights: torch.Tensor,
        plan: CandidatePlan,
    ) -> None: ...
    config: VllmConfig
