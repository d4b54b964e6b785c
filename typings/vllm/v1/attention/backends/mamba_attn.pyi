# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from vllm.config.compilation import CompilationConfig
from vllm.config.speculative import SpeculativeConfig
import abc
from dataclasses import dataclass
from typing import Any, ClassVar, TypeVar
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.v1.attention.backend import (
    AttentionCGSupport,
    AttentionMetadataBuilder,
    CommonAttentionMetadata,
)
from vllm.v1.kv_cache_interface import MambaSpec
M = TypeVar('M', bound=BaseMambaAttentionMetadata)
@dataclass
class BaseMambaAttentionMetadata:
    num_prefills: int
    num_prefill_tokens: int
    num_decodes: int
    num_decode_tokens: int
    num_reqs: int
    has_initial_states_p: torch.Tensor | None
    query_start_loc_p: torch.Tensor | None
    state_indices_tensor_p: torch.Tensor | None
    state_indices_tensor_d: torch.Tensor | None
    query_start_loc_d: torch.Tensor | None
    num_accepted_tokens: torch.Tensor | None
    seq_lens: torch.Tensor
    cu_chunk_seqlen_p: torch.Tensor | None = None
    last_chunk_indices_p: torch.Tensor | None = None
    nums_dict: dict[Any, Any] | None = None
    batch_ptr: torch.Tensor | None = None
    token_chunk_offset_ptr: torch.Tensor | None = None
    write_pos_d: torch.Tensor | None = None
    is_flush_d: torch.Tensor | None = None
    bc_pre_scratch: torch.Tensor | None = None
    replayssm_seq_lens_d: torch.Tensor | None = None
    replayssm_align_block_size: int = 0
    replayssm_scratch: tuple[torch.Tensor, torch.Tensor, torch.Tensor] | None = None
    replayssm_state_indices_d: torch.Tensor | None = None
class BaseMambaAttentionMetadataBuilder(AttentionMetadataBuilder[M], abc.ABC):
    kv_cache_spec: MambaSpec
    metadata_cls: type[M]
    reorder_batch_threshold: int = 1
    _cudagraph_support: ClassVar[AttentionCGSupport] = ...
    supports_update_block_table: bool = True
    needs_causal_conv1d_metadata: bool = True
    def __init__(
        self,
        kv_cache_spec: MambaSpec,
        layer_names: list[str],
        vllm_config: VllmConfig,
        device: torch.device,
    ) -> None: ...
    def bind_mrv2_graph_inputs(
        self,
        state_indices: torch.Tensor,
        num_accepted_tokens: torch.Tensor | None,
    ) -> None: ...
    def build_for_cudagraph_capture(self, common_attn_metadata: CommonAttentionMetadata) -> M: ...
    def build(
        self,
        common_prefix_len: int,
        common_attn_metadata: CommonAttentionMetadata,
        fast_build: bool = False,
        *,
        num_accepted_tokens: torch.Tensor | None = None,
        num_decode_draft_tokens_cpu: torch.Tensor | None = None,
        **kwargs: Any,
    ) -> M: ...
    @staticmethod
    def _compute_chunk_metadata(
        chunk_size: int,
        num_prefills: int,
        num_computed_tokens_p_cpu: torch.Tensor,
        query_start_loc_p_cpu: torch.Tensor,
        checkpoint_offsets_p: list[int] | None = None,
    ) -> tuple[list[int], list[int], list[int], list[int]]: ...
    def _prefill_cpu_metadata(
        self,
        common_attn_metadata: CommonAttentionMetadata,
        num_reqs: int,
        num_prefills: int,
        num_decode_tokens: int,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
    def _build_chunk_metadata_tensors(
        self,
        chunk_size: int,
        common: M,
        common_attn_metadata: CommonAttentionMetadata,
        checkpoint_offsets_p: list[int] | None = None,
    ) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor, torch.Tensor | None]: ...
    def _compute_common_metadata(
        self,
        common_attn_metadata: CommonAttentionMetadata,
        *,
        num_accepted_tokens: torch.Tensor | None = None,
        num_decode_draft_tokens_cpu: torch.Tensor | None = None,
    ) -> M: ...
    def _update_metadata_for_cudagraph_capture(self, metadata: M) -> M: ...
    def update_block_table(
        self,
        metadata: M,
        blk_table: torch.Tensor,
        slot_mapping: torch.Tensor,
    ) -> M: ...
    num_speculative_blocks: int
    checkpoint_alignment: int | None
    speculative_config: SpeculativeConfig | None
    compilation_config: CompilationConfig
    num_spec_tokens: int
    use_spec_decode: bool
    use_replayssm: bool
    replayssm_buffer_len: int
    use_flashinfer_replayssm: bool
    use_replayssm_trackers: bool
    decode_cudagraph_max_bs: int
    state_indices_tensor_d: Tensor
    decode_num_accepted_tokens: Tensor
    decode_bc_pre_scratch: Tensor | None
    decode_replayssm_scratch: tuple[Tensor, Tensor, Tensor] | None
    decode_replayssm_state_indices_d: Tensor | None
    decode_write_pos_d: Tensor
    decode_is_flush_d: Tensor
