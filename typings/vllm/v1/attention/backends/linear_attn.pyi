# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from abc import ABCMeta
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import ClassVar
from dataclasses import dataclass
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config import CompilationConfig, VllmConfig
from vllm.model_executor.layers.mamba.checkpoint import (
    MambaPrefillCheckpointBuilder,
    MambaPrefillCheckpointMetadata,
)
from vllm.v1.attention.backend import (
    AttentionBackend,
    AttentionCGSupport,
    AttentionMetadataBuilder,
    CommonAttentionMetadata,
)
from vllm.v1.kv_cache_interface import KVCacheSpec, MambaSpec
class LinearAttentionBackend(AttentionBackend, metaclass=ABCMeta):
    @staticmethod
    def get_name() -> str: ...
    @staticmethod
    def get_builder_cls() -> type[LinearAttentionMetadataBuilder]: ...
    @classmethod
    def is_ssm(cls) -> bool: ...
@dataclass
class LinearAttentionMetadata:
    num_prefills: int
    num_prefill_tokens: int
    num_decodes: int
    num_decode_tokens: int
    query_start_loc: torch.Tensor
    seq_lens: torch.Tensor
    state_indices_tensor: torch.Tensor
class LinearAttentionMetadataBuilder(AttentionMetadataBuilder[LinearAttentionMetadata]):
    kv_cache_spec: MambaSpec
    reorder_batch_threshold: int = 1
    _cudagraph_support: ClassVar[AttentionCGSupport] = ...
    def __init__(
        self,
        kv_cache_spec: MambaSpec,
        layer_names: list[str],
        vllm_config: VllmConfig,
        device: torch.device,
    ) -> None: ...
    def build(
        self,
        common_prefix_len: int,
        common_attn_metadata: CommonAttentionMetadata,
        fast_build: bool = False,
    ) -> LinearAttentionMetadata: ...
    num_speculative_blocks: int
class BailingLinearAttentionBackend(LinearAttentionBackend, metaclass=ABCMeta):
    @staticmethod
    def get_name() -> str: ...
    @staticmethod
    def get_builder_cls() -> type[BailingLinearAttentionMetadataBuilder]: ...
@dataclass
class BailingLinearAttentionMetadata(LinearAttentionMetadata):
    state_indices_tensor_d: torch.Tensor | None = None
    state_indices_tensor_p: torch.Tensor | None = None
    num_accepted_tokens: torch.Tensor | None = None
    query_start_loc_d: torch.Tensor | None = None
    checkpoint: MambaPrefillCheckpointMetadata | None = None
class BailingLinearAttentionMetadataBuilder(LinearAttentionMetadataBuilder):
    supports_spec_decode_metadata: bool = ...
    supports_update_block_table: bool = False
    @classmethod
    def get_cudagraph_support(
        cls,
        vllm_config: VllmConfig,
        kv_cache_spec: KVCacheSpec,
    ) -> AttentionCGSupport: ...
    def __init__(
        self,
        kv_cache_spec: MambaSpec,
        layer_names: list[str],
        vllm_config: VllmConfig,
        device: torch.device,
    ) -> None: ...
    def build_for_cudagraph_capture(
        self,
        common_attn_metadata: CommonAttentionMetadata,
    ) -> BailingLinearAttentionMetadata: ...
    def build(
        self,
        common_prefix_len: int,
        common_attn_metadata: CommonAttentionMetadata,
        fast_build: bool = False,
        *,
        num_accepted_tokens: torch.Tensor | None = None,
        num_decode_draft_tokens_cpu: torch.Tensor | None = None,
    ) -> BailingLinearAttentionMetadata: ...
    compilation_config: CompilationConfig
    num_spec_tokens: int
    use_spec_decode: bool
    decode_cudagraph_max_bs: int
    decode_state_indices_tensor: Tensor
    decode_legacy_state_indices_tensor: Tensor
    decode_query_start_loc: Tensor
    decode_num_accepted_tokens: Tensor
    checkpoint_builder: MambaPrefillCheckpointBuilder
