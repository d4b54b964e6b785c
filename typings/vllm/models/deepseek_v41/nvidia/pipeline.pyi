# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from dataclasses import dataclass
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.attention_layer_base import AttentionLayerBase
from vllm.config import VllmConfig
from vllm.models.deepseek_v41.attention import DeepseekV4Attention, DeepseekV4IndexerCache
from vllm.sequence import IntermediateTensors
from vllm.v1.attention.backend import AttentionBackend
from vllm.v1.kv_cache_interface import KVCacheLayerConfig, KVCacheSpec
@dataclass(frozen=True, slots=True)
class PipelineBoundary:
    kv_source: int | None = None
    index_source: int | None = None
    candidate_source: int | None = None
    indexer_k_source: int | None = None
    @property
    def needs_relay(self) -> bool: ...
def get_pipeline_boundaries(
    config: Any,
    stage_ranges: list[tuple[int, int]],
) -> tuple[PipelineBoundary, ...]: ...
class PipelineCache(nn.Module, AttentionLayerBase):
    def __init__(self, vllm_config: VllmConfig, prefix: str) -> None: ...
    def bind_kv_cache(self, kv_cache: torch.Tensor) -> None: ...
    def get_kv_cache_config(self, vllm_config: VllmConfig) -> KVCacheLayerConfig: ...
    def get_attn_backend(self) -> type[AttentionBackend]: ...
    def forward(self) -> Any: ...
    spec: KVCacheSpec | None
    backend: type[AttentionBackend] | None
class PipelineRelay(nn.Module):
    def __init__(
        self,
        vllm_config: VllmConfig,
        prefix: str,
        incoming: PipelineBoundary,
        outgoing: PipelineBoundary,
    ) -> None: ...
    def configure(self, attention: DeepseekV4Attention, vllm_config: VllmConfig) -> None: ...
    def _cache_entries(self, boundary: PipelineBoundary) -> Any: ...
    def empty_tensors(
        self,
        boundary: PipelineBoundary,
        batch_size: int,
        device: torch.device,
    ) -> dict[str, torch.Tensor]: ...
    def transfer(
        self,
        positions: torch.Tensor,
        topk: torch.Tensor,
        candidates: torch.Tensor | None,
        intermediate_tensors: IntermediateTensors | None = None,
    ) -> dict[str, torch.Tensor]: ...
    config: Any
    prefix: str
    incoming: PipelineBoundary
    outgoing: PipelineBoundary
    context: dict[str, Any]
    main_cache: PipelineCache | None
    index_cache: DeepseekV4IndexerCache | None
    main_row_bytes: int
    index_row_bytes: int
