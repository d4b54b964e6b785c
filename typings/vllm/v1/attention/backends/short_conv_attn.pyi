# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from abc import ABCMeta
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import ClassVar
from dataclasses import dataclass
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.model_executor.layers.mamba.checkpoint import (
    MambaPrefillCheckpointBuilder,
    MambaPrefillCheckpointMetadata,
)
from vllm.v1.attention.backend import AttentionBackend, AttentionCGSupport, CommonAttentionMetadata
from vllm.v1.attention.backends.mamba_attn import (
    BaseMambaAttentionMetadata,
    BaseMambaAttentionMetadataBuilder,
)
from vllm.v1.kv_cache_interface import MambaSpec
class ShortConvAttentionBackend(AttentionBackend, metaclass=ABCMeta):
    @staticmethod
    def get_name() -> str: ...
    @staticmethod
    def get_builder_cls() -> type[ShortConvAttentionMetadataBuilder]: ...
    @classmethod
    def is_ssm(cls) -> bool: ...
    @classmethod
    def supports_batch_invariance(cls) -> bool: ...
@dataclass
class ShortConvAttentionMetadata(BaseMambaAttentionMetadata):
    checkpoint: MambaPrefillCheckpointMetadata | None = None
class ShortConvAttentionMetadataBuilder(BaseMambaAttentionMetadataBuilder[ShortConvAttentionMetadata]):
    metadata_cls = ShortConvAttentionMetadata
    def __init__(
        self,
        kv_cache_spec: MambaSpec,
        layer_names: list[str],
        vllm_config: VllmConfig,
        device: torch.device,
    ) -> None: ...
    def _checkpoint_rows(self, num_reqs: int, num_prefills: int) -> list[int]: ...
    def build(
        self,
        common_prefix_len: int,
        common_attn_metadata: CommonAttentionMetadata,
        fast_build: bool = False,
        **kwargs: Any,
    ) -> ShortConvAttentionMetadata: ...
    def update_block_table(
        self,
        metadata: ShortConvAttentionMetadata,
        blk_table: torch.Tensor,
        slot_mapping: torch.Tensor,
    ) -> ShortConvAttentionMetadata: ...
    checkpoint_builder: MambaPrefillCheckpointBuilder
@dataclass
class PleShortConvAttentionMetadata(ShortConvAttentionMetadata):
    num_spec_decodes: int = 0
    num_spec_decode_tokens: int = 0
    num_actual_tokens: int = 0
    spec_query_len: int = 1
    max_prefill_query_len: int = 0
    query_start_loc: torch.Tensor | None = None
    state_indices_tensor: torch.Tensor | None = None
    has_initial_states_d: torch.Tensor | None = None
    non_spec_query_start_loc: torch.Tensor | None = None
    spec_query_start_loc: torch.Tensor | None = None
    spec_state_indices_tensor: torch.Tensor | None = None
    spec_sequence_masks: torch.Tensor | None = None
    spec_token_indx: torch.Tensor | None = None
    non_spec_token_indx: torch.Tensor | None = None
    num_decode_draft_tokens_cpu: torch.Tensor | None = None
class PleShortConvAttentionBackend(ShortConvAttentionBackend, metaclass=ABCMeta):
    @staticmethod
    def get_name() -> str: ...
    @staticmethod
    def get_builder_cls() -> type[PleShortConvAttentionMetadataBuilder]: ...
    @classmethod
    def supports_batch_invariance(cls) -> bool: ...
class PleShortConvAttentionMetadataBuilder(ShortConvAttentionMetadataBuilder):
    metadata_cls = PleShortConvAttentionMetadata
    _cudagraph_support: ClassVar[AttentionCGSupport] = ...
    reorder_batch_threshold: int = 1
    supports_update_block_table: bool = ...
    needs_causal_conv1d_metadata: bool = ...
    def __init__(
        self,
        kv_cache_spec: MambaSpec,
        layer_names: list[str],
        vllm_config: VllmConfig,
        device: torch.device,
    ) -> None: ...
    def _checkpoint_rows(self, num_reqs: int, num_prefills: int) -> list[int]: ...
    def _build_non_spec_metadata(
        self,
        common_prefix_len: int,
        common_attn_metadata: CommonAttentionMetadata,
        fast_build: bool,
        num_decode_draft_tokens_cpu: torch.Tensor | None,
        **kwargs: Any,
    ) -> PleShortConvAttentionMetadata: ...
    def build(
        self,
        common_prefix_len: int,
        common_attn_metadata: CommonAttentionMetadata,
        fast_build: bool = False,
        *,
        num_accepted_tokens: torch.Tensor | None = None,
        num_decode_draft_tokens_cpu: torch.Tensor | None = None,
        **kwargs: Any,
    ) -> PleShortConvAttentionMetadata: ...
    def build_for_cudagraph_capture(
        self,
        common_attn_metadata: CommonAttentionMetadata,
    ) -> PleShortConvAttentionMetadata: ...
    num_spec: int
    use_full_cuda_graph: bool
    decode_cudagraph_max_tokens: int
    spec_state_indices_tensor: Tensor
    spec_sequence_masks: Tensor
    spec_query_start_loc: Tensor
    num_accepted_tokens: Tensor
    has_initial_states_d: Tensor
