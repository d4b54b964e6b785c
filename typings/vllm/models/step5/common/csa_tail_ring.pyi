# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from abc import ABCMeta
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from dataclasses import dataclass
from typing import Any, ClassVar
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.model_executor.layers.attention_layer_base import AttentionLayerBase
from vllm.triton_utils import tl, triton
from vllm.v1.attention.backend import (
    AttentionBackend,
    AttentionCGSupport,
    AttentionMetadataBuilder,
    CommonAttentionMetadata,
    MultipleOf,
)
from vllm.v1.kv_cache_interface import KVCacheLayerConfig, KVCacheSpec
_ROW_ELEMENTS: int
_ROW_BYTES: int
_TAIL_RING_BLOCK_SIZES: tuple[int, int, int]
def _minimum_tail_ring_block_size(
    bytes_per_token: int,
    block_size: int,
    required_rows: int,
) -> int | None: ...
@dataclass
class Step5CSATailRingMetadata:
    base: torch.Tensor
    slot_mapping: torch.Tensor
@triton.jit
def _ring_metadata_kernel(
    base_ptr: Any,
    slot_mapping_ptr: Any,
    block_table_ptr: Any,
    block_table_stride: Any,
    token_to_req_ptr: Any,
    positions_ptr: Any,
    seq_lens_ptr: Any,
    query_start_loc_ptr: Any,
    num_reqs: Any,
    num_actual_tokens: Any,
    num_tokens: Any,
    CAPACITY: tl.constexpr,
    ROWS_PER_BLOCK: tl.constexpr,
    BLOCK: tl.constexpr,
) -> None: ...
class Step5CSATailRingMetadataBuilder(AttentionMetadataBuilder):
    _cudagraph_support: ClassVar[AttentionCGSupport] = ...
    def __init__(self, *args: Any, **kwargs: Any) -> None: ...
    def build(
        self,
        common_prefix_len: int,
        common_attn_metadata: CommonAttentionMetadata,
        fast_build: bool = False,
    ) -> Step5CSATailRingMetadata: ...
    capacity: int
    layers: list[Step5CSATailRing]
    token_to_req: Tensor
    base: Tensor
    slot_mapping: Tensor
class Step5CSATailRingBackend(AttentionBackend, metaclass=ABCMeta):
    @staticmethod
    def get_name() -> str: ...
    @staticmethod
    def get_builder_cls() -> type[Step5CSATailRingMetadataBuilder]: ...
    @classmethod
    def get_supported_kernel_block_sizes(
        cls,
        kv_cache_spec: KVCacheSpec | None = None,
    ) -> list[int | MultipleOf]: ...
class Step5CSATailRing(nn.Module, AttentionLayerBase):
    def __init__(
        self,
        *,
        prefix: str,
        main_layer_name: str,
        num_speculative_tokens: int,
        static_forward_context: dict[str, Any],
    ) -> None: ...
    def get_kv_cache_config(self, vllm_config: VllmConfig) -> KVCacheLayerConfig: ...
    def get_attn_backend(self) -> type[AttentionBackend]: ...
    def bind_kv_cache(self, kv_cache: torch.Tensor) -> None: ...
    def metadata(self) -> Step5CSATailRingMetadata: ...
    _static_forward_context: dict[str, Any]
    layer_name: str
    main_layer_name: str
    required_rows: int
    rows: Tensor
    capacity: int
    rows_per_block: int
def _configured_tail_ring_block_size() -> int | None: ...
