# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch import Tensor  # type: ignore[import-not-found, import-untyped]
from vllm.models.step5.nvidia.prims_ts import Step5PrimsTSSWA
import functools
from typing import Any, ClassVar, NamedTuple
import numpy as np
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config.cache import CacheDType
from vllm.platforms.interface import DeviceCapability
from vllm.v1.attention.backend import AttentionCGSupport, AttentionType
from vllm.v1.attention.backends.flash_attn import (
    FlashAttentionBackend,
    FlashAttentionImpl,
    FlashAttentionMetadataBuilder,
)
from vllm.v1.kv_cache_interface import AttentionSpec
from vllm.v1.kv_cache_layout import KVCacheLayout
_PREFILL_STAGING_BYTES: int
_PRIMS_TS_CAPABILITIES: tuple[DeviceCapability, DeviceCapability, DeviceCapability]
class _PrefillLayout(NamedTuple):
    heads_per_group: int
    head_size: int
    groups: int
    dtype: torch.dtype
    quantized: bool
    block_size: int
    page_stride: int
def _upload(values: np.ndarray, device: torch.device, *, dtype: Any = ...) -> torch.Tensor: ...
@functools.cache
def _num_sms(device: torch.device) -> int: ...
@functools.cache
def _shared_adapter(device: torch.device) -> Any: ...
@functools.cache
def _shared_prims_ts_adapter(device: torch.device, max_model_len: int, topk: int) -> Any: ...
class Step5SplitKVFlashAttentionImpl(FlashAttentionImpl):
    def __init__(
        self,
        num_heads: Any,
        head_size: Any,
        scale: Any,
        num_kv_heads: Any,
        alibi_slopes: Any,
        sliding_window: Any,
        kv_cache_dtype: Any,
        *args: Any,
        logits_soft_cap: float | None = ...,
        attn_type: AttentionType | str = ...,
        kv_sharing_target_layer_name: str | None = ...,
        sinks: Tensor | None = ...,
    ) -> None: ...
    def should_use_prims_ts_for_batch(self, metadata: Any) -> bool: ...
    def _split_kv_cache(self, kv_cache: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]: ...
    def supports_fused_swa_decode(self) -> bool: ...
    def forward_with_headwise_gate(
        self,
        layer: Any,
        query: Any,
        key: Any,
        value: Any,
        kv_cache: Any,
        attn_metadata: Any,
        output: Any,
        gate: Any,
    ) -> Any: ...
    use_prims_ts: bool
    num_speculative_tokens: int
    prims_ts_swa: Step5PrimsTSSWA
class Step5PrimsTSSWAImpl(Step5SplitKVFlashAttentionImpl):
    def __init__(
        self,
        *args: Any,
        num_heads: Any = ...,
        head_size: Any = ...,
        scale: Any = ...,
        num_kv_heads: Any = ...,
        alibi_slopes: Any = ...,
        sliding_window: Any = ...,
        kv_cache_dtype: Any = ...,
        logits_soft_cap: float | None = ...,
        attn_type: AttentionType | str = ...,
        kv_sharing_target_layer_name: str | None = ...,
        sinks: Tensor | None = ...,
    ) -> None: ...
def _validate_step5_dsa_attention_contract(
    *,
    dtype: torch.dtype,
    head_size: int,
    q_heads_per_kv: int,
    alibi_slopes: list[float] | torch.Tensor | None,
    sliding_window: tuple[int, int],
    logits_soft_cap: float,
    attn_type: str,
    kv_sharing_target_layer_name: str | None,
    sinks: torch.Tensor | None,
) -> None: ...
class Step5FlashAttentionMetadataBuilder(FlashAttentionMetadataBuilder):
    def build(
        self,
        common_prefix_len: Any,
        common_attn_metadata: Any,
        fast_build: Any = False,
    ) -> Any: ...
class Step5DSAMetadataBuilder(Step5FlashAttentionMetadataBuilder):
    _cudagraph_support: ClassVar[AttentionCGSupport] = ...
    supports_update_block_table: bool = ...
    @classmethod
    def get_cudagraph_support(cls, vllm_config: Any, kv_cache_spec: Any) -> Any: ...
    def build(
        self,
        common_prefix_len: Any,
        common_attn_metadata: Any,
        fast_build: Any = False,
    ) -> Any: ...
    def _layer(self) -> Any: ...
    def _plan_prefill(self, metadata: Any, common: Any) -> None: ...
class Step5DSAAttentionImpl(Step5SplitKVFlashAttentionImpl):
    num_speculative_tokens: int = ...
    indexer_heads: int = ...
    can_return_lse_for_decode: bool = ...
    supports_dcp: bool = ...
    def __init__(
        self,
        num_heads: Any,
        head_size: Any,
        scale: Any,
        num_kv_heads: Any,
        alibi_slopes: Any,
        sliding_window: Any,
        kv_cache_dtype: Any,
        *args: Any,
        sparse_config: Any = None,
        max_model_len: Any = None,
        max_num_seqs: Any = None,
        num_speculative_tokens: Any = 0,
        logits_soft_cap: float | None = ...,
        attn_type: AttentionType | str = ...,
        kv_sharing_target_layer_name: str | None = ...,
        sinks: Tensor | None = ...,
    ) -> None: ...
    def forward(
        self,
        layer: Any,
        query: Any,
        key: Any,
        value: Any,
        kv_cache: Any,
        attn_metadata: Any,
        output: Any = None,
        output_scale: Any = None,
        output_block_scale: Any = None,
        dsa_proxy_query: Any = None,
        dsa_proxy_key: Any = None,
        dsa_proxy_weights: Any = None,
        dsa_proxy_z: Any = None,
        dsa_summary_updated: Any = False,
        defer_inactive_clear: Any = False,
        dsa_gate: Any = None,
    ) -> Any: ...
    def plan_prefill_step(
        self,
        attn_metadata: Any,
        n: Any,
        lengths: Any,
        layout: Any,
        positions: Any = None,
    ) -> Any: ...
    def _forward_prefill(
        self,
        query: Any,
        kv_cache: Any,
        attn_metadata: Any,
        output: Any,
        dsa_proxy_query: Any,
        dsa_proxy_key: Any,
        dsa_proxy_weights: Any,
        dsa_proxy_z: Any,
        *,
        summary_updated: Any = False,
        kv_scales: Any = (None, None),
    ) -> Any: ...
    def _forward_decode(
        self,
        query: Any,
        kv_cache: Any,
        metadata: Any,
        output: Any,
        proxy_query: Any,
        proxy_key: Any,
        proxy_weights: Any,
        proxy_z: Any,
        *,
        summary_updated: Any = False,
        defer_inactive_clear: Any = False,
        kv_scales: Any = (None, None),
        query_len: Any = 1,
        gate: Any = None,
    ) -> Any: ...
    sparse_topk: Any
    max_num_seqs: Any | int
    max_num_regions: Any | int
    adapter: Any
    summary_cache: Any | None
    csa_ring: Any | None
class Step5SplitKVFlashAttentionBackend(FlashAttentionBackend):
    @staticmethod
    def get_impl_cls() -> type[FlashAttentionImpl]: ...
    @staticmethod
    def get_builder_cls() -> Any: ...
class Step5PrimsTSSWABackend(Step5SplitKVFlashAttentionBackend):
    @staticmethod
    def get_impl_cls() -> Any: ...
    @classmethod
    def supports_kv_cache_dtype(cls, kv_cache_dtype: Any) -> bool: ...
    @classmethod
    def supports_combination(
        cls,
        head_size: Any,
        dtype: Any,
        kv_cache_dtype: Any,
        block_size: Any,
        use_mla: Any,
        has_sink: Any,
        use_sparse: Any,
        use_mm_prefix: Any,
        device_capability: Any,
    ) -> Any: ...
class Step5DSAAttentionBackend(Step5SplitKVFlashAttentionBackend):
    supported_kv_cache_dtypes: ClassVar[list[CacheDType]] = ['auto', 'bfloat16', 'fp8', 'fp8_e4m3']
    forward_includes_kv_cache_update: bool = False
    @classmethod
    def is_sparse(cls) -> bool: ...
    @classmethod
    def supported_kv_cache_layouts(cls) -> tuple[KVCacheLayout, ...]: ...
    @classmethod
    def supports_head_size(cls, head_size: int) -> bool: ...
    @classmethod
    def supports_kv_cache_dtype(cls, kv_cache_dtype: CacheDType | None) -> bool: ...
    @classmethod
    def supports_combination(
        cls,
        head_size: Any,
        dtype: Any,
        kv_cache_dtype: Any,
        block_size: Any,
        use_mla: Any,
        has_sink: Any,
        use_sparse: Any,
        use_mm_prefix: Any,
        device_capability: Any,
    ) -> Any: ...
    @classmethod
    def supports_batch_invariance(cls) -> bool: ...
    @classmethod
    def supports_sliding_window(cls) -> bool: ...
    @classmethod
    def supports_non_causal(cls) -> bool: ...
    @classmethod
    def supports_attn_type(cls, attn_type: str) -> bool: ...
    @classmethod
    def supports_sink(cls) -> bool: ...
    @classmethod
    def supports_mm_prefix(cls) -> bool: ...
    @classmethod
    def supports_per_head_quant_scales(cls) -> bool: ...
    @classmethod
    def customize_spec(cls, spec: AttentionSpec) -> AttentionSpec: ...
    @classmethod
    def supports_compute_capability(cls, capability: DeviceCapability) -> bool: ...
    @staticmethod
    def get_name() -> str: ...
    @staticmethod
    def get_impl_cls() -> type[Step5DSAAttentionImpl]: ...
    @staticmethod
    def get_builder_cls() -> type[FlashAttentionMetadataBuilder]: ...
