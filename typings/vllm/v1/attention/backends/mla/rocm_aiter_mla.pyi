# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.model_executor.layers.linear import ColumnParallelLinear
from torch._C import dtype  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from torch.cuda.streams import Event  # type: ignore[import-not-found, import-untyped]
from typing import Any, Literal
from vllm.logger import _VllmLogger
import functools
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum
from typing import ClassVar, Final
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.config.cache import CacheDType
from vllm.model_executor.layers.attention.mla_attention import (
    MLACommonBackend,
    MLACommonDecodeMetadata,
    MLACommonImpl,
    MLACommonMetadata,
    MLACommonMetadataBuilder,
    MLACommonPrefillMetadata,
    QueryLenSupport,
)
from vllm.triton_utils import tl, triton
from vllm.v1.attention.backend import (
    AttentionCGSupport,
    AttentionLayer,
    CommonAttentionMetadata,
    MultipleOf,
)
from vllm.v1.kv_cache_interface import AttentionSpec, KVCacheSpec
from vllm.platforms.interface import DeviceCapability
logger: _VllmLogger
def _flat_mla_kv_view(cache: torch.Tensor) -> torch.Tensor: ...
def _flat_mla_index_steps(cache: torch.Tensor) -> tuple[int, int]: ...
def _supports_fused_dcp_prefill_config(
    kv_cache_dtype: str | None,
    query_dtype: torch.dtype,
    kv_lora_rank: int,
    qk_nope_head_dim: int,
    qk_rope_head_dim: int,
    v_head_dim: int,
) -> bool: ...
def _segmented_mla_page_size(block_size: int) -> int: ...
def _max_mla_metadata_info(
    infos: Iterable[tuple[tuple[int | tuple[int, ...], torch.dtype], ...]],
) -> list[tuple[tuple[int, ...], torch.dtype]]: ...
@functools.lru_cache(maxsize=1)
def _get_mla_gluon() -> Any: ...
@functools.lru_cache(maxsize=1)
def _fp8_mla_prefill_supported() -> bool: ...
def _asm_fp8_prefill_superseded(prefill_backend: object) -> bool: ...
@functools.lru_cache(maxsize=1)
def _fused_mla_prefill_qkv_supported() -> bool: ...
@functools.lru_cache(maxsize=1)
def _aiter_mla_native_h24_reducer_supported() -> bool: ...
@functools.lru_cache(maxsize=1)
def _aiter_mla_native_h24_metadata_supported() -> bool: ...
def _aiter_mla_native_h24_supported() -> bool: ...
@functools.cache
def _aiter_fp8_mla_decode_drops_v_scale(num_heads: int, qlen: int, q_fp8: bool) -> bool: ...
def _aiter_mla_non_causal_asm_kernels() -> bool: ...
@functools.lru_cache(maxsize=1)
def _gluon_mla_decode_supported() -> bool: ...
_GLUON_MAX_KV_CACHE_BYTES: int
def _gluon_kv_cache_in_bounds(kv_cache_bytes: int | None) -> bool: ...
@functools.lru_cache(maxsize=1)
def _get_segmented_mla_decode() -> Any: ...
@functools.lru_cache(maxsize=1)
def _get_aiter_mla_decode() -> Any: ...
@functools.lru_cache(maxsize=1)
def _segmented_mla_decode_supported() -> bool: ...
def _segmented_dcp_verify_supported(dcp_world_size: int, cp_interleave: int) -> bool: ...
def _segmented_mla_fits_lds(num_heads: int, block_size: int, fp8_kv: bool) -> bool: ...
def _triton_dcp_verify_supported(dcp_world_size: int, cp_interleave: int) -> bool: ...
_DECODE_HEADS_PER_PROGRAM: Final = 16
_BATCH_OCCUPANCY_MULTIPLIER: Final = 4
def _triton_dcp_verify_num_kv_splits(
    max_seq_len: int,
    num_rows: int,
    num_heads: int,
    sm_count: int,
) -> int: ...
def _asm_causal_verify_unsupported(
    decode_num_heads: int,
    mtp_decode_qlen: int,
    kv_cache_dtype: str,
    dcp_world_size: int,
) -> bool: ...
def _triton_verify_num_kv_splits(
    max_seq_len: int,
    num_reqs: int,
    qlen: int,
    num_heads: int,
    sm_count: int,
) -> int: ...
def _reserve_triton_verify_workspace(
    max_num_reqs: int,
    qlens: tuple[int, ...],
    num_heads: int,
    max_seq_len: int,
    kv_lora_rank: int,
    sm_count: int,
) -> None: ...
def _reserve_triton_dcp_verify_workspace(
    max_rows: int,
    num_heads: int,
    max_seq_len: int,
    kv_lora_rank: int,
    sm_count: int,
) -> None: ...
_NATIVE_CPRR_HEADS: Final[tuple[int, int, int, int]] = (16, 32, 64, 128)
_MIN_CPRR_QLEN: Final = 3
class _DCPDecodeRoute(Enum):
    PLAIN = 'plain'
    SEGMENTED = 'segmented'
    CPRR = 'cprr'
    TRITON = 'triton'
def _is_row_view_dcp_route(route: _DCPDecodeRoute) -> bool: ...
def _asm_dcp_verify_heads(decode_num_heads: int) -> int: ...
def _select_dcp_decode_route(
    *,
    supports_segmented: bool,
    supports_triton: bool,
    causal: bool,
    max_qo_len: int,
    asm_selected: bool,
) -> _DCPDecodeRoute: ...
def _asm_dcp_verify_configured(
    dcp_world_size: int,
    cp_interleave: int,
    multi_token_decode: bool,
) -> bool: ...
def _aiter_mla_small_head_mode() -> str: ...
def _adaptive_dcp_verify_unsupported_reason(vllm_config: VllmConfig) -> str | None: ...
def _adaptive_varlen_verify_enabled(vllm_config: VllmConfig) -> bool: ...
class AiterMLABackend(MLACommonBackend):
    supported_dtypes: ClassVar[list[torch.dtype]] = ...
    supported_kv_cache_dtypes: ClassVar[list[CacheDType]] = ['auto', 'float16', 'bfloat16', 'fp8', 'fp8_e4m3', 'fp8_e5m2']
    @classmethod
    def get_supported_head_sizes(cls) -> list[int]: ...
    @staticmethod
    def get_supported_kernel_block_sizes(kv_cache_spec: Any = None) -> list[int | MultipleOf]: ...
    @staticmethod
    def get_name() -> str: ...
    @classmethod
    def supports_non_causal(cls) -> bool: ...
    @classmethod
    def validate_configuration(
        cls,
        head_size: int,
        dtype: torch.dtype,
        kv_cache_dtype: CacheDType | None,
        block_size: int | None,
        use_mla: bool,
        has_sink: bool,
        use_sparse: bool,
        use_mm_prefix: bool,
        use_per_head_quant_scales: bool,
        device_capability: DeviceCapability,
        attn_type: str,
        has_sliding_window: bool = False,
        use_non_causal: bool = False,
        use_batch_invariant: bool = False,
        use_kv_connector: bool = False,
        use_pcp: bool = False,
        use_adaptive_verification: bool = False,
        use_dcp: bool = False,
        use_rswa: bool = False,
        use_hisparse: bool = False,
    ) -> list[str]: ...
    @staticmethod
    def get_impl_cls() -> type[AiterMLAImpl]: ...
    @staticmethod
    def get_builder_cls() -> type[AiterMLAMetadataBuilder]: ...
@dataclass(slots=True)
class AiterMLADCPVerifyMetadata:
    row_lens: torch.Tensor
    block_table: torch.Tensor
    qo_indptr: torch.Tensor
    page_size: int
    max_kv_seq_len: int
@dataclass
class AiterMLADecodeMetadata(MLACommonDecodeMetadata):
    paged_kv_indptr: torch.Tensor | None = None
    paged_kv_indices: torch.Tensor | None = None
    paged_kv_last_page_len: torch.Tensor | None = None
    qo_indptr: torch.Tensor | None = None
    attn_out_dtype: torch.dtype = ...
    max_qo_len: int | None = None
    min_kv_seq_len: int = 1
    dcp_route: _DCPDecodeRoute = ...
    dcp_verify: AiterMLADCPVerifyMetadata | None = None
    g_kv_indptr: torch.Tensor | None = None
    cp_world_size: int = 1
    cp_rank: int = 0
    asm_decode_num_heads: int = 0
    padded_num_heads: int = 0
    mla_num_kv_splits: int = 0
    use_gluon_decode: bool = False
    use_gluon_verify: bool = False
    triton_verify_num_kv_splits: int = 0
    triton_verify_real_seq_lens: torch.Tensor | None = None
    triton_verify_qlens: tuple[int, ...] = ()
    fp8_v_scale_fix: bool = False
    has_persistent_metadata: bool = False
    varlen_q_rows: torch.Tensor | None = None
    varlen_o_rows: torch.Tensor | None = None
@dataclass
class AiterMLAMetadata(MLACommonMetadata[AiterMLADecodeMetadata]):
    dcp_context_row_indices: list[torch.Tensor] | None = None
    work_meta_data: torch.Tensor | None = None
    work_indptr: torch.Tensor | None = None
    work_info_set: torch.Tensor | None = None
    reduce_indptr: torch.Tensor | None = None
    reduce_final_map: torch.Tensor | None = None
    reduce_partial_map: torch.Tensor | None = None
    fp8_prefill_qo_indptr: torch.Tensor | None = None
    fp8_prefill_kv_indptr: torch.Tensor | None = None
    fp8_prefill_kv_indices: torch.Tensor | None = None
    fp8_prefill_work_indptr: torch.Tensor | None = None
    fp8_prefill_work_info_set: torch.Tensor | None = None
    fp8_prefill_reduce_indptr: torch.Tensor | None = None
    fp8_prefill_reduce_final_map: torch.Tensor | None = None
    fp8_prefill_reduce_partial_map: torch.Tensor | None = None
    fp8_prefill_max_q_len: int | None = None
    fp8_prefill_num_partial_tiles: int | None = None
    context_chunk_kv_indices: list[torch.Tensor] | None = None
_FP8_PREFILL_TILE_Q: int
class AiterMLAMetadataBuilder(MLACommonMetadataBuilder[AiterMLAMetadata]):
    _cudagraph_support: ClassVar[AttentionCGSupport] = ...
    query_len_support: ClassVar[QueryLenSupport] = ...
    supports_non_causal_multi_token_decode: ClassVar[bool] = True
    _decode_causal: bool = True
    supports_non_causal_multi_token_dcp: ClassVar[bool] = True
    @staticmethod
    def _uniform_padded_mtp_qo_len(
        qo_len: torch.Tensor,
        max_qo_len: int,
        num_decode_tokens: int,
    ) -> int: ...
    @property
    def _varlen_right_align(self) -> bool: ...
    @classmethod
    def get_varlen_cudagraph_max_query_len(
        cls: type[AiterMLAMetadataBuilder],
        vllm_config: VllmConfig,
        kv_cache_spec: KVCacheSpec,
    ) -> int | None: ...
    def __init__(
        self,
        kv_cache_spec: AttentionSpec,
        layer_names: list[str],
        vllm_config: VllmConfig,
        device: torch.device,
    ) -> None: ...
    def _init_fp8_prefill_ps_buffers(
        self,
        max_num_reqs: int,
        max_prefill_qlen: int,
        max_num_batched_tokens: int,
        attn_out_dtype: torch.dtype,
        device: torch.device,
    ) -> None: ...
    def _build_fp8_prefill_ps_metadata(
        self,
        metadata: AiterMLAMetadata,
        common_attn_metadata: CommonAttentionMetadata,
    ) -> None: ...
    def _build_dcp_verify_row_view(
        self,
        qlen: int,
        block_table: torch.Tensor,
        dcp_tot_seq_lens: torch.Tensor,
    ) -> AiterMLADCPVerifyMetadata: ...
    def _fill_dcp_verify_page_table(
        self,
        row_block_table: torch.Tensor,
        block_table: torch.Tensor,
        num_reqs: int,
        qlen: int,
        page_size: int,
    ) -> None: ...
    def _flat_page_index_steps(self) -> tuple[int, int]: ...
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
    ) -> AiterMLADecodeMetadata: ...
    def _build_context_chunk_kv_indices(self, prefill: Any) -> list[torch.Tensor]: ...
    def _fill_varlen_rows(
        self,
        query_start_loc_device: torch.Tensor,
        qo_lens_device: torch.Tensor,
        num_reqs: int,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
    def build(
        self,
        common_prefix_len: int,
        common_attn_metadata: CommonAttentionMetadata,
        fast_build: bool = False,
    ) -> AiterMLAMetadata: ...
    _asm_dcp_verify: bool
    _asm_dcp_verify_heads: int
    _supports_segmented_dcp_verify: bool
    _use_triton_dcp_verify: bool
    _mla_max_split_per_batch: int
    _supports_fused_dcp_prefill: bool
    decode_attn_out_dtype: Literal['auto'] | Literal['half'] | Literal['float16'] | Literal['bfloat16'] | Literal['float'] | Literal['float32'] | dtype
    dcp_rank: int
    _mtp_decode_qlen: int
    _varlen_decode_qlen: int
    _varlen_row_req: Tensor
    _varlen_row_pos: Tensor
    _varlen_row_ids: Tensor
    _varlen_q_rows: Tensor
    _varlen_o_rows: Tensor
    kernel_block_size: int
    _flat_index_layer: str
    _flat_index_steps: tuple[int, int] | None
    _dcp_verify_page_size: int
    paged_kv_last_page_len: Tensor
    paged_kv_indices: Tensor
    _decode_num_heads: int
    _num_attention_heads: int
    _kv_cache_dtype_str: str | Any
    _kv_cache_bytes: None | int
    _supports_fused_gather: Any | bool
    _mla_q_dtype: Any | Literal['auto'] | Literal['half'] | Literal['float16'] | Literal['bfloat16'] | Literal['float'] | Literal['float32'] | dtype
    _mla_kv_dtype: Any
    _padded_decode_num_heads: int
    _mla_work_meta_data: Tensor
    _mla_work_indptr: Tensor
    _mla_work_info_set: Tensor
    _mla_reduce_indptr: Tensor
    _mla_reduce_final_map: Tensor
    _mla_reduce_partial_map: Tensor
    _fp8_prefill_enabled: Any | bool
    _g_kv_indptr_buf: Tensor | None
    _dcp_verify_buffers: AiterMLADCPVerifyMetadata | None
    _graph_seq_lens: Tensor | None
    paged_kv_indptr: Tensor
    qo_indptr: Tensor
    _decode_indptr_block: Any
    _fp8_v_scale_fix_qlens: frozenset[int]
    _use_triton_verify: bool
    _triton_verify_max_seq_len: int
    _sm_count: int
    _triton_verify_qlens: tuple[int, ...]
    fp8_ps_work_metadata: Tensor
    fp8_ps_work_indptr: Tensor
    fp8_ps_work_info: Tensor
    fp8_ps_reduce_indptr: Tensor
    fp8_ps_reduce_final_map: Tensor
    fp8_ps_reduce_partial_map: Tensor
    _fp8_ps_device_outputs: tuple[Tensor, Tensor, Tensor, Tensor, Tensor]
    _fp8_ps_staging: list[tuple[Tensor, ...]]
    _fp8_ps_staging_free: list[Event]
    _fp8_ps_slot: int
@triton.jit
def _expand_page_indices_kernel(
    page_indices: Any,
    block_table: Any,
    block_table_stride_0: Any,
    block_table_stride_1: Any,
    cu_num_tokens: Any,
    num_real_tokens: Any,
    KERNEL_BLOCK_SIZE: tl.constexpr,
    BLOCK_SIZE: tl.constexpr,
    CLAMP_TAIL: tl.constexpr = False,
    HAS_START_OFFSETS: tl.constexpr = False,
    start_offsets: Any = None,
    PAGE_STRIDE: tl.constexpr = 0,
    ROW_STRIDE: tl.constexpr = 1,
) -> None: ...
@triton.jit(do_not_specialize=['num_reqs'])
def _build_decode_indptr_kernel(
    seq_lens: Any,
    query_start_loc: Any,
    graph_seq_lens: Any,
    kv_indptr: Any,
    qo_indptr: Any,
    num_reqs: Any,
    buf_len: Any,
    pad_qo_len: Any,
    varlen_q_rows: Any,
    varlen_o_rows: Any,
    varlen_o_rows_len: Any,
    PAD: tl.constexpr,
    VARLEN: tl.constexpr,
    BLOCK: tl.constexpr,
    ROW_W: tl.constexpr,
    ROW_P2: tl.constexpr,
) -> None: ...
class AiterMLAHelper:
    _AITER_MIN_MLA_HEADS: Final = 16
    _AITER_MAX_PADDED_MLA_HEADS: Final = 128
    _ASM_PADDED_MAX_PS_QLEN: Final = 4
    _AITER_UNSUPPORTED_HEADS: ClassVar[tuple[int, ...]] = ()
    _AITER_FP8_NON_CAUSAL_QLEN2_HEADS: ClassVar[tuple[int, ...]] = (32, 64, 96, 128)
    @staticmethod
    def qo_indptr_for_uniform_qlen(
        num_reqs: int,
        qlen: int,
        device: torch.device,
        dtype: torch.dtype = ...,
    ) -> torch.Tensor: ...
    @staticmethod
    def check_num_heads_validity(num_heads: int) -> None: ...
    @staticmethod
    def is_valid_num_heads(num_heads: int) -> bool: ...
    @staticmethod
    def is_valid_fp8_prefill_num_heads(num_heads: int) -> bool: ...
    @staticmethod
    def has_fp8_non_causal_qlen2_kernel(num_heads: int) -> bool: ...
    @staticmethod
    def get_actual_mla_num_heads(num_heads: int) -> int: ...
    @staticmethod
    def resolve_padded_mla_num_heads(
        num_heads: int,
        max_qlen: int,
        *,
        dcp: bool,
        non_causal: bool,
        q_dtype: torch.dtype,
        kv_dtype: torch.dtype,
        v_head_dim: int,
    ) -> int: ...
    @staticmethod
    def get_fp8_prefill_num_heads(num_heads: int) -> int: ...
    @staticmethod
    def get_mla_padded_q(
        num_heads: int,
        q: torch.Tensor,
        target_heads: int | None = None,
    ) -> torch.Tensor: ...
    @staticmethod
    def get_mla_unpadded_o(
        num_heads: int,
        o: torch.Tensor,
        target_heads: int | None = None,
    ) -> torch.Tensor: ...
    @staticmethod
    def _get_mla_unpadded_heads(
        num_heads: int,
        tensor: torch.Tensor,
        target_heads: int | None = None,
    ) -> torch.Tensor: ...
    @staticmethod
    def get_mla_unpadded_lse(
        num_heads: int,
        lse: torch.Tensor,
        target_heads: int | None = None,
    ) -> torch.Tensor: ...
    @staticmethod
    def use_gluon_decode(
        num_heads: int,
        max_qo_len: int,
        kv_cache_dtype: str,
        kv_cache_bytes: int | None = None,
    ) -> bool: ...
    @staticmethod
    def use_gluon_verify(
        num_heads: int,
        max_qo_len: int,
        kv_cache_dtype: str,
        dcp_world_size: int = 1,
        causal: bool = True,
        kv_cache_bytes: int | None = None,
    ) -> bool: ...
    @staticmethod
    def dcp_local_verify_row_lens(
        tot_seq_lens: torch.Tensor,
        qlen: int,
        dcp_world_size: int,
        dcp_rank: int,
        cp_interleave: int,
    ) -> torch.Tensor: ...
class AiterMLAImpl(MLACommonImpl[AiterMLAMetadata]):
    can_return_lse_for_decode: bool = True
    supports_dcp: bool = True
    lse_base_on_e: bool = True
    @property
    def _decode_num_heads(self) -> int: ...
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
    def decode_query_padded_num_heads(self, attn_metadata: AiterMLAMetadata) -> int | None: ...
    def _concat_k_nope_k_pe(self, k_nope: torch.Tensor, k_pe: torch.Tensor) -> torch.Tensor: ...
    def _can_fuse_context_gather(
        self,
        q: torch.Tensor,
        prefill_metadata: MLACommonPrefillMetadata,
        kv_c_and_k_pe_cache: torch.Tensor,
    ) -> bool: ...
    def _gather_context_chunk(
        self,
        chunk: Any,
        kv_c_and_k_pe_cache: torch.Tensor,
        kv_indices: torch.Tensor,
        k_scale: torch.Tensor,
        out_dtype: torch.dtype,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
    def _compute_prefill_context(
        self,
        q: torch.Tensor,
        kv_c_and_k_pe_cache: torch.Tensor,
        attn_metadata: MLACommonMetadata,
        k_scale: torch.Tensor,
    ) -> Any: ...
    def _context_parallel_compute_prefill_context(
        self,
        q: torch.Tensor,
        kv_c_and_k_pe_cache: torch.Tensor,
        attn_metadata: MLACommonMetadata,
        k_scale: torch.Tensor,
        dcp_world_size: int,
        fused_mla_kv_concat_fn: Callable[[torch.Tensor, torch.Tensor, bool], tuple[torch.Tensor, torch.Tensor]] | None = None,
    ) -> Any: ...
    def _flash_attn_varlen_diff_headdims(
        self,
        q: Any,
        k: Any,
        v: Any,
        return_softmax_lse: Any = False,
        softmax_scale: Any = None,
        **kwargs: Any,
    ) -> Any: ...
    def _mla_fp8_prefill_attn(
        self,
        q: torch.Tensor,
        k: torch.Tensor,
        v: torch.Tensor,
        attn_metadata: AiterMLAMetadata,
        out: torch.Tensor,
    ) -> None: ...
    def forward_mha(
        self,
        q: torch.Tensor,
        kv_c_normed: torch.Tensor,
        k_pe: torch.Tensor,
        kv_c_and_k_pe_cache: torch.Tensor,
        attn_metadata: MLACommonMetadata,
        k_scale: torch.Tensor,
        output: torch.Tensor,
        output_scale: torch.Tensor | None = None,
    ) -> None: ...
    def _forward_segmented_dcp_verify(
        self,
        q_nope: torch.Tensor,
        q_pe: torch.Tensor,
        verify: AiterMLADCPVerifyMetadata,
        kv_c_and_k_pe_cache: torch.Tensor,
        layer: AttentionLayer,
        out_dtype: torch.dtype,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
    def _forward_triton_dcp_verify(
        self,
        q_mla: torch.Tensor,
        verify: AiterMLADCPVerifyMetadata,
        kv_c_and_k_pe_cache: torch.Tensor,
        layer: AttentionLayer,
        out_dtype: torch.dtype,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
    def _forward_triton_verify(
        self,
        q_mla: torch.Tensor,
        decode: AiterMLADecodeMetadata,
        kv_c_and_k_pe_cache: torch.Tensor,
        layer: AttentionLayer,
    ) -> torch.Tensor: ...
    def forward_mqa(
        self,
        q: torch.Tensor | tuple[torch.Tensor, torch.Tensor],
        kv_c_and_k_pe_cache: torch.Tensor,
        attn_metadata: AiterMLAMetadata,
        layer: AttentionLayer,
    ) -> tuple[torch.Tensor, torch.Tensor | None]: ...
    def _forward_mqa(
        self,
        q: torch.Tensor | tuple[torch.Tensor, torch.Tensor],
        kv_c_and_k_pe_cache: torch.Tensor,
        attn_metadata: AiterMLAMetadata,
        layer: AttentionLayer,
    ) -> tuple[torch.Tensor, torch.Tensor | None]: ...
    _sm_count: int
    _triton_verify_warmed_up: bool
    _fp8_prefill_enabled: bool
    _fused_prefill_qkv: bool
    _mla_prefill_ps_asm_fwd: Any
    _mla_reduce_v1: Any
    _fp8_prefill_one_scale: Tensor | None
    _use_fused_mla_kv_concat: bool
