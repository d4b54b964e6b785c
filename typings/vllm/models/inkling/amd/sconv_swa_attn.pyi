# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from typing import Any
from torch._C import dtype  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Literal
from dataclasses import dataclass
from typing import ClassVar
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.model_executor.layers.attention_layer_base import AttentionLayerBase
from vllm.v1.attention.backend import (
    AttentionBackend,
    AttentionCGSupport,
    AttentionMetadata,
    AttentionMetadataBuilder,
    CommonAttentionMetadata,
)
from vllm.v1.kv_cache_interface import AttentionSpec, KVCacheLayerConfig
@dataclass
class InklingSconvMetadata(AttentionMetadata):
    block_table: torch.Tensor
    slot_mapping: torch.Tensor
    seq_idx: torch.Tensor
    query_start: torch.Tensor
class InklingSconvMetadataBuilder(AttentionMetadataBuilder[InklingSconvMetadata]):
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
    ) -> InklingSconvMetadata: ...
    seq_idx_buffer: Tensor
    query_start_buffer: Tensor
class InklingSconvBackend(AttentionBackend):
    @staticmethod
    def get_name() -> str: ...
    @staticmethod
    def get_impl_cls() -> Any: ...
    @staticmethod
    def get_builder_cls() -> type[InklingSconvMetadataBuilder]: ...
class InklingConvState(nn.Module, AttentionLayerBase):
    def __init__(
        self,
        *,
        num_kv_heads: int,
        head_dim: int,
        hidden_size: int,
        kernel_size: int,
        prefix: str,
    ) -> None: ...
    def forward(self) -> Any: ...
    @property
    def cache_block_size(self) -> int: ...
    def get_attn_backend(self) -> type[AttentionBackend]: ...
    def get_kv_cache_config(self, vllm_config: VllmConfig) -> KVCacheLayerConfig: ...
    prefix: str
    num_kv_heads: int
    head_size: int
    sliding_window: int
    block_size: int
    stream_ranges: tuple[tuple[int, int], ...]
    _dtype: Literal['auto'] | Literal['half'] | Literal['float16'] | Literal['bfloat16'] | Literal['float'] | Literal['float32'] | dtype
_K: int
_V: int
_ATTN: int
_MLP: int
