# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.logger import _VllmLogger
from typing import ClassVar
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.config.cache import CacheDType
from vllm.v1.attention.backend import AttentionLayer, AttentionType
from vllm.v1.attention.backends.rocm_attn import (
    RocmAttentionBackend,
    RocmAttentionImpl,
    RocmAttentionMetadata,
    RocmAttentionMetadataBuilder,
)
from vllm.v1.kv_cache_interface import AttentionSpec
from vllm.platforms.interface import DeviceCapability
logger: _VllmLogger
def is_rdna() -> bool: ...
class RocmSegmentedAttentionMetadataBuilder(RocmAttentionMetadataBuilder):
    def __init__(
        self,
        kv_cache_spec: AttentionSpec,
        layer_names: list[str],
        vllm_config: VllmConfig,
        device: torch.device,
    ) -> None: ...
class RocmSegmentedAttentionBackend(RocmAttentionBackend):
    supported_dtypes: ClassVar[list[torch.dtype]] = ...
    supported_kv_cache_dtypes: ClassVar[list[CacheDType]] = ['auto', 'float16', 'bfloat16', 'fp8', 'fp8_e4m3']
    @staticmethod
    def get_name() -> str: ...
    @staticmethod
    def get_impl_cls() -> type[RocmSegmentedAttentionImpl]: ...
    @staticmethod
    def get_builder_cls() -> type[RocmSegmentedAttentionMetadataBuilder]: ...
    @classmethod
    def get_supported_head_sizes(cls) -> list[int]: ...
    @classmethod
    def supports_attn_type(cls, attn_type: str) -> bool: ...
    @classmethod
    def supports_non_causal(cls) -> bool: ...
    @classmethod
    def supports_sliding_window(cls) -> bool: ...
    @classmethod
    def supports_sink(cls) -> bool: ...
    @classmethod
    def supports_mm_prefix(cls) -> bool: ...
    @classmethod
    def supports_combination(
        cls,
        head_size: int,
        dtype: torch.dtype,
        kv_cache_dtype: CacheDType | None,
        block_size: int | None,
        use_mla: bool,
        has_sink: bool,
        use_sparse: bool,
        use_mm_prefix: bool,
        device_capability: DeviceCapability,
    ) -> str | None: ...
class RocmSegmentedAttentionImpl(RocmAttentionImpl):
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
        attn_type: AttentionType = ...,
        kv_sharing_target_layer_name: int | None = None,
        sinks: torch.Tensor | None = None,
    ) -> None: ...
    def process_weights_after_loading(self, act_dtype: torch.dtype) -> None: ...
    def _autotune_enabled(self) -> bool: ...
    def _get_workspace(self, device: Any) -> Any: ...
    def _split_kv_cache(
        self,
        kv_cache: torch.Tensor,
        num_kv_heads: int | None = None,
        head_size: int | None = None,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
    def forward(
        self,
        layer: torch.nn.Module,  # type: ignore[override]
        query: torch.Tensor,
        key: torch.Tensor | None,
        value: torch.Tensor | None,
        kv_cache: torch.Tensor,
        attn_metadata: RocmAttentionMetadata,
        output: torch.Tensor,
        output_scale: torch.Tensor | None = None,
        output_block_scale: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    def do_kv_cache_update(
        self,
        layer: AttentionLayer,
        key: torch.Tensor,
        value: torch.Tensor,
        kv_cache: torch.Tensor,
        slot_mapping: torch.Tensor,
    ) -> None: ...
    def do_rope_and_kv_cache_update(
        self,
        layer: AttentionLayer,
        query: torch.Tensor,
        key: torch.Tensor,
        value: torch.Tensor,
        positions: torch.Tensor,
        cos_sin_cache: torch.Tensor,
        is_neox: bool,
        kv_cache: torch.Tensor,
        layer_slot_mapping: torch.Tensor,
        query_out: torch.Tensor | None = None,
        key_out: torch.Tensor | None = None,
    ) -> None: ...
    _segmented_attention_warmed_up: bool
    _segmented_attention_config: VllmConfig | None
