# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.model_executor.layers.linear import ColumnParallelLinear
from vllm.logger import _VllmLogger
from dataclasses import dataclass
from typing import Any, ClassVar
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config.cache import CacheDType
from vllm.model_executor.layers.attention.mla_attention import (
    MLACommonBackend,
    MLACommonDecodeMetadata,
    MLACommonImpl,
    MLACommonMetadata,
    MLACommonMetadataBuilder,
    QueryLenSupport,
)
from vllm.platforms.interface import DeviceCapability
from vllm.v1.attention.backend import AttentionCGSupport, AttentionLayer, MultipleOf
from vllm.config import VllmConfig
from vllm.v1.kv_cache_interface import AttentionSpec
logger: _VllmLogger
def _trtllm_gen_mla_decode_supports_num_heads(num_heads: int) -> bool: ...
def _select_mla_decode_backend(num_heads: int) -> str | None: ...
FLASHINFER_MLA_WORKSPACE_BUFFER_SIZE: int
FLASHINFER_MLA_LSE_WORKSPACE_BUFFER_SIZE: int
_fi_workspace: torch.Tensor | None
def _get_workspace_buffer(return_lse: bool) -> torch.Tensor: ...
_fi_multi_ctas_kv_counter: torch.Tensor | None
def _get_multi_ctas_kv_counter_buffer(min_bytes: int, device: torch.device) -> torch.Tensor: ...
@dataclass
class FlashInferMLADecodeMetadata(MLACommonDecodeMetadata):
    flattened_block_table: torch.Tensor | None = None
    flattened_seq_lens: torch.Tensor | None = None
    flattened_row_req: torch.Tensor | None = None
    query_len: int = 0
    query_start_loc: torch.Tensor | None = None
    max_query_len: int = 1
@dataclass
class FlashInferMLAMetadata(MLACommonMetadata[FlashInferMLADecodeMetadata]): ...
class FlashInferMLAMetadataBuilder(MLACommonMetadataBuilder[FlashInferMLAMetadata]):
    _cudagraph_support: ClassVar[AttentionCGSupport] = ...
    query_len_support: ClassVar[QueryLenSupport] = ...
    supports_non_causal_multi_token_decode: ClassVar[bool] = True
    supports_non_causal_multi_token_dcp: ClassVar[bool] = True
    def __init__(
        self,
        kv_cache_spec: AttentionSpec,
        layer_names: list[str],
        vllm_config: VllmConfig,
        device: torch.device,
    ) -> None: ...
    def _build_decode(
        self,
        block_table_tensor: torch.Tensor,
        seq_lens_device: torch.Tensor,
        max_seq_len: int,
        query_start_loc_cpu: torch.Tensor,
        query_start_loc_device: torch.Tensor,
        num_decode_tokens: int,
        max_query_len: int,
        dcp_tot_seq_lens_device: torch.Tensor | None,
    ) -> FlashInferMLADecodeMetadata: ...
class FlashInferMLABackend(MLACommonBackend):
    supported_dtypes: ClassVar[list[torch.dtype]] = ...
    supported_kv_cache_dtypes: ClassVar[list[CacheDType]] = ['auto', 'float16', 'bfloat16', 'fp8', 'fp8_e4m3']
    @staticmethod
    def get_supported_kernel_block_sizes(kv_cache_spec: Any = None) -> list[int | MultipleOf]: ...
    @staticmethod
    def get_name() -> str: ...
    @staticmethod
    def get_impl_cls() -> type[FlashInferMLAImpl]: ...
    @staticmethod
    def get_builder_cls() -> type[FlashInferMLAMetadataBuilder]: ...
    @classmethod
    def supports_compute_capability(cls, capability: DeviceCapability) -> bool: ...
    @classmethod
    def supports_non_causal(cls) -> bool: ...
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
class FlashInferMLAImpl(MLACommonImpl[FlashInferMLAMetadata]):
    can_return_lse_for_decode: bool = True
    supports_dcp: bool = True
    lse_base_on_e: bool = True
    def __init__(
        self,
        num_heads: int,
        head_size: int,
        scale: float,
        num_kv_heads: int,
        alibi_slopes: list[float] | None,
        sliding_window: int | None,
        kv_cache_dtype: str,
        logits_soft_cap: float | None,
        attn_type: str,
        kv_sharing_target_layer_name: str | None,
        *,
        q_lora_rank: int | None = ...,
        kv_lora_rank: int = ...,
        qk_nope_head_dim: int = ...,
        qk_rope_head_dim: int = ...,
        qk_head_dim: int = ...,
        v_head_dim: int = ...,
        kv_b_proj: ColumnParallelLinear = ...,
        indexer: object | None = ...,
        q_pad_num_heads: int | None = ...,
    ) -> None: ...
    def forward_mqa(
        self,
        q: torch.Tensor | tuple[torch.Tensor, torch.Tensor],
        kv_c_and_k_pe_cache: torch.Tensor,
        attn_metadata: FlashInferMLAMetadata,
        layer: AttentionLayer,
    ) -> tuple[torch.Tensor, torch.Tensor | None]: ...
    def _flattened_decode_metadata(
        self,
        attn_metadata: FlashInferMLAMetadata,
        num_rows: int,
    ) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]: ...
    bmm1_scale: float | None
    bmm2_scale: float | None
    _mla_counter_max_batch: int
    _mla_counter_bytes: int | None
