# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable
from torch._C import device as _torch__C_device, dtype as _torch__C_dtype  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from types import ModuleType
from typing import Literal
from vllm.logger import _VllmLogger
from dataclasses import dataclass
from typing import Any, ClassVar
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.config.cache import CacheDType
from vllm.model_executor.warmup.cutedsl_warmup import CuTeDSLCompileUnit
from vllm.platforms.interface import DeviceCapability
from vllm.v1.attention.backend import (
    AttentionBackend,
    AttentionCGSupport,
    AttentionImpl,
    AttentionLayer,
    AttentionMetadata,
    AttentionMetadataBuilder,
    AttentionType,
    CommonAttentionMetadata,
    MultipleOf,
)
from vllm.v1.kv_cache_interface import AttentionSpec, KVCacheLayout, KVCacheSpec
logger: _VllmLogger
_B12X_SUPPORTED_PAGE_SIZES: tuple[int, int]
_B12X_PREFERRED_PAGE_SIZE: int
_MIN_PAGED_TILE_Q: int
_B12X_FP8_KV_CACHE_DTYPES: tuple[CacheDType, ...]
_B12X_SUPPORTED_KV_CACHE_DTYPES: tuple[CacheDType, ...]
def _max_page_table_width(
    max_model_len: int,
    block_size: int,
    max_num_batched_tokens: int,
    is_hybrid: bool,
) -> int: ...
def _kv_page_size(key_cache: torch.Tensor, value_cache: torch.Tensor) -> int: ...
def _capture_alloc_forbidden() -> bool: ...
def _ensure_i32_contiguous(tensor: torch.Tensor, name: str) -> torch.Tensor: ...
def _dtype_from_cache_config(kv_cache_dtype: str, vllm_config: VllmConfig) -> torch.dtype: ...
def _is_b12x_fp8_kv_cache(kv_cache_dtype: str) -> bool: ...
class B12xPagedAttentionBackend(AttentionBackend):
    @classmethod
    def customize_spec(cls, spec: AttentionSpec) -> AttentionSpec: ...
    supported_dtypes: ClassVar[list[torch.dtype]] = ...
    supported_kv_cache_dtypes: ClassVar[list[CacheDType]] = ...
    forward_includes_kv_cache_update: bool = False
    @staticmethod
    def get_name() -> str: ...
    @classmethod
    def get_impl_cls(cls) -> type[B12xPagedAttentionImpl]: ...
    @staticmethod
    def get_builder_cls() -> type[B12xPagedMetadataBuilder]: ...
    @staticmethod
    def get_supported_kernel_block_sizes(kv_cache_spec: Any = None) -> list[int | MultipleOf]: ...
    @classmethod
    def supports_block_size(cls, block_size: int | None) -> bool: ...
    @classmethod
    def get_preferred_block_size(cls, default_block_size: int) -> int: ...
    @classmethod
    def get_supported_head_sizes(cls) -> list[int]: ...
    @classmethod
    def supports_sink(cls) -> bool: ...
    @classmethod
    def supports_sliding_window(cls) -> bool: ...
    @classmethod
    def supports_compute_capability(cls, capability: DeviceCapability) -> bool: ...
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
    @classmethod
    def supported_kv_cache_layouts(cls) -> tuple[KVCacheLayout, ...]: ...
@dataclass
class B12xPagedMetadata(AttentionMetadata):
    num_actual_tokens: int
    max_query_len: int
    query_start_loc: torch.Tensor
    max_seq_len: int
    seq_lens: torch.Tensor
    block_table: torch.Tensor
    slot_mapping: torch.Tensor
    causal: bool = True
class B12xPagedMetadataBuilder(AttentionMetadataBuilder[B12xPagedMetadata]):
    _cudagraph_support: ClassVar[AttentionCGSupport] = ...
    supports_update_block_table: bool = True
    @classmethod
    def get_cudagraph_support(
        cls,
        vllm_config: VllmConfig,
        kv_cache_spec: KVCacheSpec,
    ) -> AttentionCGSupport: ...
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
    ) -> B12xPagedMetadata: ...
    def update_block_table(
        self,
        metadata: B12xPagedMetadata,
        blk_table: torch.Tensor,
        slot_mapping: torch.Tensor,
    ) -> B12xPagedMetadata: ...
class B12xPagedAttentionImpl(AttentionImpl[B12xPagedMetadata]):
    can_return_lse_for_decode: bool = False
    supports_dcp: bool = False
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
        kv_sharing_target_layer_name: str | None = None,
        sinks: torch.Tensor | None = None,
    ) -> None: ...
    def _compile_paged_extend_entry(self, page_size: int) -> None: ...
    def get_cutedsl_warmup_compile_units(self) -> tuple[CuTeDSLCompileUnit, ...]: ...
    def process_weights_after_loading(self, act_dtype: torch.dtype) -> None: ...
    def _prepare_fp8_descales(
        self,
        layer: AttentionLayer,
        num_reqs: int,
        device: torch.device,
    ) -> tuple[torch.Tensor | None, torch.Tensor | None]: ...
    def _kv_cache_views(self, kv_cache: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]: ...
    def _select_plan(
        self,
        attn_metadata: B12xPagedMetadata,
        total_q: int,
        q_capacity: int,
        num_reqs: int,
        page_size: int,
    ) -> Any: ...
    def forward(
        self,
        layer: AttentionLayer,
        query: torch.Tensor,
        key: torch.Tensor,
        value: torch.Tensor,
        kv_cache: torch.Tensor,
        attn_metadata: B12xPagedMetadata,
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
    output_head_size: int
    num_kv_heads: int
    num_queries_per_kv: int
    attn_type: Literal[AttentionType.DECODER]
    kv_sharing_target_layer_name: str | None
    window_left: int
    _sinks_source: Tensor | None
    sinks: Tensor | None
    device: _torch__C_device
    dtype: Literal['auto'] | Literal['half'] | Literal['float16'] | Literal['bfloat16'] | Literal['float'] | Literal['float32'] | _torch__C_dtype
    kv_torch_dtype: _torch__C_dtype
    _max_num_seqs: int
    _extend_q_capacities: tuple[int, ...]
    _paged_attention: ModuleType
    _create_decode_plan: Callable[..., Any]
    _verify_q_per_req: int
    _create_verify_plan: Callable[..., Any]
    _create_extend_plan: Callable[..., Any]
    _decode_plans: dict[tuple[int, int], Any]
    _verify_plans: dict[tuple[int, int], Any]
    _extend_plans: dict[tuple[int, int, int], Any]
    _scratch_nbytes: int
