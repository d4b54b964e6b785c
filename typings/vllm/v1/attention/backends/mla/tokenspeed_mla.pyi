# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.model_executor.layers.linear import ColumnParallelLinear
from vllm.config.parallel import ParallelConfig
from vllm.logger import _VllmLogger
from typing import ClassVar
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config.cache import CacheDType
from vllm.model_executor.layers.attention.mla_attention import (
    MLACommonBackend,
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
_TOKENSPEED_MAX_Q_LEN: int
def _get_workspace(
    device: torch.device,
    num_heads: int,
    kv_lora_rank: int,
    min_split_kv: int,
    max_decode_tokens: int,
) -> torch.Tensor: ...
class TokenspeedMLAMetadataBuilder(MLACommonMetadataBuilder[MLACommonMetadata]):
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
class TokenspeedMLABackend(MLACommonBackend):
    supported_dtypes: ClassVar[list[torch.dtype]] = ...
    supported_kv_cache_dtypes: ClassVar[list[CacheDType]] = ['fp8', 'fp8_e4m3']
    @staticmethod
    def get_supported_kernel_block_sizes(kv_cache_spec: Any = None) -> list[int | MultipleOf]: ...
    @staticmethod
    def get_name() -> str: ...
    @staticmethod
    def get_impl_cls() -> type[TokenspeedMLAImpl]: ...
    @staticmethod
    def get_builder_cls() -> type[TokenspeedMLAMetadataBuilder]: ...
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
class TokenspeedMLAImpl(MLACommonImpl[MLACommonMetadata]):
    can_return_lse_for_decode: bool = True
    supports_dcp: bool = True
    supports_mtp_with_cp_non_trivial_interleave_size: bool = True
    lse_base_on_e: bool = False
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
        attn_metadata: MLACommonMetadata,
        layer: AttentionLayer,
    ) -> tuple[torch.Tensor, torch.Tensor | None]: ...
    _min_split_kv: int
    _max_decode_tokens: int
    softmax_scale: float | None
    output_scale: float | None
    _parallel_config: ParallelConfig
