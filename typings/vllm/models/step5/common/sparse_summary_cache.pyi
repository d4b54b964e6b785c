# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from abc import ABCMeta
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any, ClassVar
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.model_executor.layers.attention_layer_base import AttentionLayerBase
from vllm.v1.attention.backend import (
    AttentionBackend,
    AttentionCGSupport,
    AttentionMetadataBuilder,
    CommonAttentionMetadata,
)
from vllm.v1.kv_cache_interface import KVCacheLayerConfig, KVCacheSpec
from vllm.models.step5.common.csa_tail_ring import Step5CSATailRing
class Step5SparseSummaryCache:
    def __init__(self, mean: torch.Tensor) -> None: ...
    def update_decode(
        self,
        key: Any,
        z: Any,
        slots: Any,
        positions: Any,
        ring: Step5CSATailRing,
    ) -> None: ...
    def update_verify(
        self,
        key: Any,
        z: Any,
        slots: Any,
        query_start_loc: Any,
        seq_lens: Any,
        ring: Step5CSATailRing,
    ) -> None: ...
    def update_prefill(
        self,
        key: Any,
        z: Any,
        metadata: Any,
        positions: Any,
        ring: Step5CSATailRing,
    ) -> None: ...
    mean: Tensor
class Step5SparseSummaryMetadataBuilder(AttentionMetadataBuilder):
    _cudagraph_support: ClassVar[AttentionCGSupport] = ...
    def __init__(
        self,
        kv_cache_spec: KVCacheSpec,
        layer_names: list[str],
        vllm_config: VllmConfig,
        device: torch.device,
    ) -> None: ...
    def build(
        self,
        common_prefix_len: int,
        common_attn_metadata: CommonAttentionMetadata,
        fast_build: bool = False,
    ) -> None: ...
class Step5SparseSummaryBackend(AttentionBackend, metaclass=ABCMeta):
    @staticmethod
    def get_name() -> str: ...
    @staticmethod
    def get_builder_cls() -> type[Step5SparseSummaryMetadataBuilder]: ...
class Step5SparseSummaryCacheLayer(nn.Module, AttentionLayerBase):
    def __init__(
        self,
        *,
        prefix: str,
        target_impl: Any,
        static_forward_context: dict[str, Any],
    ) -> None: ...
    def get_attn_backend(self) -> type[AttentionBackend]: ...
    def get_kv_cache_config(self, vllm_config: VllmConfig) -> KVCacheLayerConfig: ...
    def bind_kv_cache(self, kv_cache: torch.Tensor) -> None: ...
    layer_name: str
    _target_impl: Any
