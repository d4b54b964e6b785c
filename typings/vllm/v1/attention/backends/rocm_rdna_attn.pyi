# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.cuda  # type: ignore[import-not-found, import-untyped]
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch import Tensor, device  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.v1.kv_cache_interface import AttentionSpec
from vllm.logger import _VllmLogger
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, ClassVar
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config.cache import CacheDType
from vllm.v1.attention.backend import AttentionCGSupport, AttentionType, CommonAttentionMetadata
from vllm.v1.attention.backends.triton_attn import (
    TritonAttentionBackend,
    TritonAttentionImpl,
    TritonAttentionMetadata,
    TritonAttentionMetadataBuilder,
)
from vllm.v1.attention.ops.rocm_rdna_hip import KernelVariant
from vllm.v1.kv_cache_interface import KVCacheLayout
from vllm.platforms.interface import DeviceCapability
logger: _VllmLogger
def _on_gfx1151() -> bool: ...
_Built = tuple[Any, tuple[torch.Tensor, torch.Tensor, torch.Tensor, torch.Tensor]]
_SCRATCH: dict[tuple[KernelVariant, torch.device], tuple[int, Any]]
_SCRATCH_BUDGET: int
_PREFILL_SCRATCH: dict[tuple[Any, ...], tuple[torch.Tensor, torch.Tensor, torch.Tensor]]
MM_RANGES_CAPACITY: int
_MM_RANGES: dict[tuple[torch.device, int], torch.Tensor]
def mm_ranges_buffer(device: torch.device, rows: int) -> torch.Tensor: ...
_SIDE_STREAMS: dict[torch.device, torch.cuda.Stream]
def _side_stream(device: torch.device) -> torch.cuda.Stream: ...
def mm_query_overlap(md: CommonAttentionMetadata) -> tuple[bool, int]: ...
def mm_decode_ranges(md: CommonAttentionMetadata) -> list[list[tuple[int, int]]] | None: ...
@dataclass
class RocmRdnaMetadata(TritonAttentionMetadata):
    query_start_loc_cpu: torch.Tensor | None = None
    seq_lens_cpu: torch.Tensor | None = None
    num_decodes: int = 0
    num_decode_tokens: int = 0
    plans: dict[Any, Any] = field(default_factory=dict)
    mm_future_keys: bool = False
    mm_reach: int = -1
    mm_ranges_decode: torch.Tensor | None = None
class RocmRdnaMetadataBuilder(TritonAttentionMetadataBuilder):
    _cudagraph_support: ClassVar[AttentionCGSupport] = ...
    def __init__(
        self,
        *args: Any,
        kv_cache_spec: AttentionSpec = ...,
        layer_names: list[str] = ...,
        vllm_config: VllmConfig = ...,
        device: device = ...,
    ) -> None: ...
    def build(
        self,
        common_prefix_len: int,
        common_attn_metadata: CommonAttentionMetadata,
        fast_build: bool = False,
    ) -> RocmRdnaMetadata: ...
    def _mm_ranges_decode(self, md: CommonAttentionMetadata) -> torch.Tensor | None: ...
    _mm_rows: int
class RocmRdnaAttentionBackend(TritonAttentionBackend):
    supported_dtypes: ClassVar[list[torch.dtype]] = ...
    supported_kv_cache_dtypes: ClassVar[list[CacheDType]] = ['auto', 'float16', 'bfloat16']
    @staticmethod
    def get_name() -> str: ...
    @staticmethod
    def get_impl_cls() -> type[RocmRdnaAttentionImpl]: ...
    @staticmethod
    def get_builder_cls() -> type[RocmRdnaMetadataBuilder]: ...
    @classmethod
    def get_supported_head_sizes(cls) -> list[int]: ...
    @classmethod
    def supports_head_size(cls, head_size: int) -> bool: ...
    @classmethod
    def get_preferred_block_size(cls, default_block_size: int) -> int: ...
    @classmethod
    def supports_mm_prefix(cls) -> bool: ...
    @classmethod
    def supports_sink(cls) -> bool: ...
    @classmethod
    def supports_non_causal(cls) -> bool: ...
    @classmethod
    def supports_rswa(cls) -> bool: ...
    @classmethod
    def supports_batch_invariance(cls) -> bool: ...
    @classmethod
    def supports_kv_connector(cls) -> bool: ...
    @classmethod
    def supports_device_cpu_query_lens_mismatch(cls) -> bool: ...
    @classmethod
    def supports_attn_type(cls, attn_type: str) -> bool: ...
    @classmethod
    def supports_compute_capability(cls, capability: DeviceCapability) -> bool: ...
    @classmethod
    def supported_kv_cache_layouts(cls) -> tuple[KVCacheLayout, ...]: ...
class RocmRdnaAttentionImpl(TritonAttentionImpl):
    def __init__(
        self,
        *args: Any,
        num_heads: int = ...,
        head_size: int = ...,
        scale: float = ...,
        num_kv_heads: int = ...,
        alibi_slopes: list[float] | None = ...,
        sliding_window: int | None = ...,
        kv_cache_dtype: str = ...,
        logits_soft_cap: float | None = ...,
        attn_type: AttentionType | str = ...,
        kv_sharing_target_layer_name: int | None = ...,
        sinks: Tensor | None = ...,
        use_alibi_sqrt: bool = ...,
        chunk_lookback: int = ...,
    ) -> None: ...
    def _reject(self, reason: str) -> None: ...
    def _served_window(self, kwargs: dict[Any, Any]) -> int | None: ...
    def _served_tensors(
        self,
        kv_cache: torch.Tensor,
        kwargs: dict[Any, Any],
        head_sizes: tuple[int, ...] | None,
    ) -> bool: ...
    def _prepare(self, kv_cache: torch.Tensor, **kwargs: Any) -> _Built | None: ...
    def forward(
        self,
        layer: torch.nn.Module,  # type: ignore[override]
        query: torch.Tensor,
        key: torch.Tensor,
        value: torch.Tensor,
        kv_cache: torch.Tensor,
        attn_metadata: TritonAttentionMetadata,
        output: torch.Tensor,
        output_scale: torch.Tensor | None = None,
        output_block_scale: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    def _serve_mixed(
        self,
        kv_cache: torch.Tensor,
        md: TritonAttentionMetadata,
        kwargs: dict[Any, Any],
    ) -> bool: ...
    def _serve_prefill(
        self,
        kv_cache: torch.Tensor,
        md: RocmRdnaMetadata,
        kwargs: dict[Any, Any],
    ) -> bool: ...
    def _prepare_prefill(
        self,
        kv_cache: torch.Tensor,
        md: TritonAttentionMetadata,
        kwargs: dict[Any, Any],
        first: int = 0,
    ) -> Callable[[], None] | None: ...
    def _plan(
        self,
        md: RocmRdnaMetadata,
        block_size: int,
        win: int,
        first: int,
        q: torch.Tensor,
    ) -> tuple[Any, torch.Tensor, int, torch.Tensor]: ...
    def _launch(self, built: _Built, kv_cache: torch.Tensor, kwargs: dict[Any, Any]) -> None: ...
    _variant: KernelVariant | None
    _built: _Built | None
    _rejected: str | None
    kernel_calls: int
    fallback_calls: int
    prefill_calls: int
    _max_seqs: int
    _cap: int
