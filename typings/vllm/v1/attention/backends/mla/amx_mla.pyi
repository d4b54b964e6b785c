# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.model_executor.layers.linear import ColumnParallelLinear
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import ClassVar
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.attention.mla_attention import (
    MLACommonBackend,
    MLACommonImpl,
    MLACommonMetadata,
    MLACommonMetadataBuilder,
)
from vllm.v1.attention.backend import AttentionLayer, MultipleOf
_MIN_WORK_PER_SPLIT: int
_SPLIT_OCCUPANCY_MULTIPLIER: int
def _block_quant_to_tensor_quant(
    weight: torch.Tensor,
    weight_scale: torch.Tensor,
    block_size: list[int],
) -> tuple[torch.Tensor, torch.Tensor]: ...
def _compute_num_kv_splits(max_seq_len: int, num_threads: int) -> int: ...
def _expand_block_table(block_table: torch.Tensor, block_size: int) -> torch.Tensor: ...
class AMXMLABackend(MLACommonBackend):
    supported_dtypes: ClassVar[list[torch.dtype]] = ...
    @classmethod
    def get_supported_head_sizes(cls) -> list[int]: ...
    @staticmethod
    def get_supported_kernel_block_sizes(kv_cache_spec: Any = None) -> list[int | MultipleOf]: ...
    @classmethod
    def supports_block_size(cls, block_size: int | None) -> bool: ...
    @staticmethod
    def get_name() -> str: ...
    @staticmethod
    def get_impl_cls() -> type[AMXMLAImpl]: ...
    @staticmethod
    def get_builder_cls() -> type[AMXMLAMetadataBuilder]: ...
class AMXMLAMetadataBuilder(MLACommonMetadataBuilder[MLACommonMetadata]):
    def build(
        self,
        common_prefix_len: Any,
        common_attn_metadata: Any,
        fast_build: bool = False,
    ) -> Any: ...
class AMXMLAImpl(MLACommonImpl[MLACommonMetadata]):
    uses_amx_bmm: bool = ...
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
    def process_weights_after_loading(self, act_dtype: torch.dtype) -> None: ...
    def do_kv_cache_update(
        self,
        kv_c_normed: torch.Tensor,
        k_pe: torch.Tensor,
        kv_cache: torch.Tensor,
        slot_mapping: torch.Tensor,
        kv_cache_dtype: str,
        k_scale: torch.Tensor,
        skip_scale: bool = False,
    ) -> None: ...
    def forward_mqa(
        self,
        q: torch.Tensor | tuple[torch.Tensor, torch.Tensor],
        kv_c_and_k_pe_cache: torch.Tensor,
        attn_metadata: MLACommonMetadata,
        layer: AttentionLayer,
    ) -> tuple[torch.Tensor, torch.Tensor | None]: ...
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
    _w_uk_packed: Tensor | None
    _w_uv_packed: Tensor | None
    _w_scale: Tensor | None
