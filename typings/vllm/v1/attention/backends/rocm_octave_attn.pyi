# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
from dataclasses import dataclass
from typing import ClassVar
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.config.cache import CacheDType
from vllm.platforms.interface import DeviceCapability
from vllm.v1.attention.backend import (
    AttentionBackend,
    AttentionCGSupport,
    AttentionImpl,
    AttentionLayer,
    AttentionMetadataBuilder,
    CommonAttentionMetadata,
    MultipleOf,
)
from vllm.v1.kv_cache_interface import AttentionSpec, KVCacheSpec
from vllm.v1.kv_cache_layout import KVCacheLayout
def _on_rdna4() -> bool: ...
def _kernel_tier() -> str: ...
_DECODE_MAX_QUERY_LEN: int
_KERNEL_HEAD_SIZE: int
_KERNEL_ROPE_DIM: int
def _mid_o_shape(
    num_q: int,
    num_heads: int,
    max_splits: int,
    capture_size: int,
    split_cap: int | None = None,
) -> tuple[tuple[int, int, int, int], int]: ...
def _max_capture_size(vllm_config: VllmConfig) -> int: ...
class RocmOctaveAttentionBackend(AttentionBackend):
    accept_output_buffer: bool = True
    forward_includes_kv_cache_update: bool = False
    supported_dtypes: ClassVar[list[torch.dtype]] = ...
    supported_kv_cache_dtypes: ClassVar[list[CacheDType]] = ['octave_k3v4', 'octave_k3v3', 'octave_k3v3_compact']
    @staticmethod
    def get_name() -> str: ...
    @staticmethod
    def get_impl_cls() -> type[AttentionImpl]: ...
    @staticmethod
    def get_builder_cls() -> type[RocmOctaveMetadataBuilder]: ...
    @staticmethod
    def get_supported_kernel_block_sizes(
        kv_cache_spec: KVCacheSpec | None = None,
    ) -> list[int | MultipleOf]: ...
    @classmethod
    def supports_compute_capability(cls, capability: DeviceCapability) -> bool: ...
    @classmethod
    def get_supported_head_sizes(cls) -> list[int]: ...
    @classmethod
    def supports_attn_type(cls, attn_type: str) -> bool: ...
    @classmethod
    def supported_kv_cache_layouts(cls) -> tuple[KVCacheLayout, ...]: ...
    @classmethod
    def customize_spec(cls, spec: AttentionSpec) -> AttentionSpec: ...
@dataclass
class RocmOctaveMetadata:
    num_actual_tokens: int
    max_query_len: int
    query_start_loc: torch.Tensor
    seq_lens: torch.Tensor
    block_table: torch.Tensor
    slot_mapping: torch.Tensor
    num_decodes: int
    num_decode_tokens: int
    q_to_req: torch.Tensor
    q_to_klen: torch.Tensor
    max_seq_len: int = 0
    uniform_prefill_prefix: int = 0
class RocmOctaveMetadataBuilder(AttentionMetadataBuilder[RocmOctaveMetadata]):
    _cudagraph_support: ClassVar[AttentionCGSupport] = ...
    supports_draft_decode_metadata_update: bool = ...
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
    ) -> RocmOctaveMetadata: ...
    def update_draft_decode_metadata(self, metadata: RocmOctaveMetadata) -> None: ...
    @staticmethod
    def _fill_query_maps(md: RocmOctaveMetadata) -> None: ...
    _q_to_req: Tensor
    _q_to_klen: Tensor
class RocmOctaveAttentionImpl(AttentionImpl):
    def __init__(
        self,
        num_heads: int,
        head_size: int,
        scale: float,
        num_kv_heads: int | None = None,
        alibi_slopes: list[float] | None = None,
        sliding_window: int | None = None,
        kv_cache_dtype: str = 'auto',
        logits_soft_cap: float | None = None,
        attn_type: str = ...,
        kv_sharing_target_layer_name: str | None = None,
        sinks: torch.Tensor | None = None,
        **kwargs: Any,
    ) -> None: ...
    def _signs(self, device: torch.device) -> tuple[torch.Tensor, torch.Tensor]: ...
    def _mid_o_buffer(self, num_q: int, device: torch.device) -> tuple[torch.Tensor, int]: ...
    def do_kv_cache_update(
        self,
        layer: AttentionLayer,
        key: torch.Tensor,
        value: torch.Tensor,
        kv_cache: torch.Tensor,
        slot_mapping: torch.Tensor,
    ) -> None: ...
    def forward(
        self,
        layer: AttentionLayer,
        query: torch.Tensor,
        key: torch.Tensor,
        value: torch.Tensor,
        kv_cache: torch.Tensor,
        attn_metadata: RocmOctaveMetadata,
        output: torch.Tensor | None = None,
        output_scale: torch.Tensor | None = None,
        output_block_scale: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    def _decode(
        self,
        out: torch.Tensor,
        q: torch.Tensor,
        kv_cache: torch.Tensor,
        md: RocmOctaveMetadata,
        q_to_req: torch.Tensor,
        q_to_klen: torch.Tensor,
    ) -> None: ...
    def _prefill(
        self,
        out: torch.Tensor,
        q: torch.Tensor,
        key: torch.Tensor,
        value: torch.Tensor,
        kv_cache: torch.Tensor,
        md: RocmOctaveMetadata,
    ) -> None: ...
    num_kv_heads: int
    kv_sharing_target_layer_name: str | None
    fmt: Any
    _split_cap: int | None
    max_num_kv_splits: int
    _max_capture_size: int
    _k_signs: Tensor | None
    _v_signs: Tensor | None
    _mid_o: Tensor | None
