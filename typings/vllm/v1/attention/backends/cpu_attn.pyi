# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from typing import Any
from torch._C import dtype as _torch__C_dtype  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Literal
from vllm.logger import _VllmLogger
import functools
from dataclasses import dataclass
from typing import ClassVar
from vllm.config.cache import CacheDType
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.v1.attention.backend import (
    AttentionBackend,
    AttentionImpl,
    AttentionLayer,
    AttentionMetadataBuilder,
    CommonAttentionMetadata,
    MultipleOf,
)
from vllm.v1.kv_cache_interface import AttentionSpec, KVCacheLayout
logger: _VllmLogger
class CPUAttentionBackend(AttentionBackend):
    forward_includes_kv_cache_update: bool = False
    supported_dtypes: ClassVar[list[torch.dtype]] = ...
    supported_kv_cache_dtypes: ClassVar[list[CacheDType]] = ['auto', 'fp8', 'fp8_e4m3', 'fp8_e5m2']
    @staticmethod
    def get_supported_kernel_block_sizes(kv_cache_spec: Any = None) -> list[int | MultipleOf]: ...
    @classmethod
    def supports_kv_cache_dtype(cls, kv_cache_dtype: CacheDType | None) -> bool: ...
    @classmethod
    def get_supported_head_sizes(cls) -> list[int]: ...
    @classmethod
    def supported_kv_cache_layouts(cls) -> tuple[KVCacheLayout, ...]: ...
    @staticmethod
    def get_name() -> str: ...
    @classmethod
    def supports_non_causal(cls) -> bool: ...
    @classmethod
    def supports_sliding_window(cls) -> bool: ...
    @classmethod
    def supports_attn_type(cls, attn_type: str) -> bool: ...
    @staticmethod
    def get_impl_cls() -> type[CPUAttentionBackendImpl]: ...
    @staticmethod
    def get_builder_cls() -> type[CPUAttentionMetadataBuilder]: ...
@dataclass
class CPUAttentionMetadata:
    num_actual_tokens: int
    max_query_len: int
    query_start_loc: torch.Tensor
    max_seq_len: int
    seq_lens: torch.Tensor
    block_table: torch.Tensor
    slot_mapping: torch.Tensor
    scheduler_metadata: torch.Tensor | None
    causal: bool = True
    dynamic_causal: torch.Tensor | None = None
    use_sdpa_prefill: bool = False
    num_decode_tokens: int = 0
    sdpa_attn_masks: list[torch.Tensor | None] | None = None
    sdpa_start_loc: torch.Tensor | None = None
    encoder_cache: torch.Tensor | None = None
class CPUAttentionMetadataBuilder(AttentionMetadataBuilder[CPUAttentionMetadata]):
    def __init__(
        self,
        kv_cache_spec: AttentionSpec,
        layer_names: list[str],
        vllm_config: VllmConfig,
        device: torch.device,
    ) -> None: ...
    def _set_isa_to_layers(self, layer_names: list[str]) -> None: ...
    def _group_sliding_window(self) -> int: ...
    def build(
        self,
        common_prefix_len: int,
        common_attn_metadata: CommonAttentionMetadata,
        fast_build: bool = False,
    ) -> CPUAttentionMetadata: ...
    num_kv_heads: int
    num_heads: int
    head_dim: int
    dtype: Literal['auto'] | Literal['half'] | Literal['float16'] | Literal['bfloat16'] | Literal['float'] | Literal['float32'] | _torch__C_dtype
    window_size: int
    block_size: int
    kv_cache_dtype: str
    isa: str
    is_cross_attention: bool
    is_encoder_only_attention: bool
class CPUAttentionBackendImpl(AttentionImpl):
    def __init__(
        self,
        num_heads: int,
        head_size: int,
        scale: float,
        num_kv_heads: int,
        alibi_slopes: list[float] | None,
        sliding_window: int | None,
        kv_cache_dtype: str,
        logits_soft_cap: float | None = None,
        attn_type: str = ...,
        kv_sharing_target_layer_name: str | None = None,
        sinks: torch.Tensor | None = None,
    ) -> None: ...
    def forward(
        self,
        layer: AttentionLayer,
        query: torch.Tensor,
        key: torch.Tensor,
        value: torch.Tensor,
        kv_cache: torch.Tensor,
        attn_metadata: CPUAttentionMetadata | None,
        output: torch.Tensor,
        output_scale: torch.Tensor | None = None,
        output_block_scale: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    def do_kv_cache_update(
        self,
        layer: torch.nn.Module,
        key: torch.Tensor,
        value: torch.Tensor,
        kv_cache: torch.Tensor,
        slot_mapping: torch.Tensor,
    ) -> None: ...
    kv_sharing_target_layer_name: str | None
    logits_soft_cap: int | float
    num_kv_heads: int
    alibi_slopes: list[float] | None
    sliding_window: int
    num_queries_per_kv: int
    attn_type: str
    sinks: Tensor | None
    use_zentorch_sdpa: bool
@functools.lru_cache(maxsize=1)
def _riscv_supports_rvv() -> bool: ...
def _get_attn_isa(
    dtype: torch.dtype,
    block_size: int,
    head_size: int | None = None,
    kv_cache_dtype: str | None = None,
) -> str: ...
