# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from abc import ABCMeta
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any, ClassVar
from dataclasses import dataclass, field
from functools import cache
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.triton_utils import tl, triton
from vllm.v1.attention.backend import AttentionCGSupport, CommonAttentionMetadata
from vllm.v1.attention.backends.gdn_attn import (
    GDNAttentionBackend,
    GDNAttentionMetadata,
    GDNAttentionMetadataBuilder,
)
from vllm.v1.attention.backends.recoverssm_metadata import (
    RecoverSSMMetadata,
    RecoverSSMPostprocessMetadata,
)
from vllm.v1.kv_cache_interface import MambaSpec
from vllm.models.kimi_k3.nvidia.ops.recoverssm import KDARecoverSSMCommitContext
@cache
def _metadata_launch_pdl() -> bool: ...
@triton.jit(do_not_specialize=['num_spec_decodes', 'batch_size'])
def _stage_spec_decode_metadata_kernel(
    state_indices_ptr: Any,
    query_start_loc_ptr: Any,
    num_accepted_tokens_ptr: Any,
    staged_state_indices_ptr: Any,
    staged_query_start_loc_ptr: Any,
    staged_num_accepted_tokens_ptr: Any,
    state_indices_stride_0: tl.constexpr,
    state_indices_stride_1: tl.constexpr,
    staged_state_indices_stride_0: tl.constexpr,
    staged_state_indices_stride_1: tl.constexpr,
    num_spec_decodes: Any,
    batch_size: Any,
    NUM_STATE_SLOTS: tl.constexpr,
    BLOCK_STATE_SLOTS: tl.constexpr,
    NULL_STATE_ID: tl.constexpr,
    BLOCK_ROWS: tl.constexpr,
    launch_pdl: tl.constexpr,
) -> None: ...
def stage_spec_decode_metadata(
    state_indices: torch.Tensor,
    query_start_loc: torch.Tensor,
    num_accepted_tokens: torch.Tensor,
    staged_state_indices: torch.Tensor,
    staged_query_start_loc: torch.Tensor,
    staged_num_accepted_tokens: torch.Tensor,
    *,
    num_spec_decodes: int,
) -> None: ...
@dataclass(slots=True)
class KDARecoverSSMAlignMetadata:
    block_table: torch.Tensor
    num_computed_tokens: torch.Tensor
    block_size: int
@dataclass(slots=True)
class KDARecoverSSMCommitMetadata:
    state_indices: torch.Tensor
    query_start_loc: torch.Tensor
    request_indices: torch.Tensor | None
    align: KDARecoverSSMAlignMetadata | None
@dataclass
class KimiK3KDAMetadata(GDNAttentionMetadata, RecoverSSMMetadata):
    spec_token_start: int | None = None
    non_spec_token_start: int | None = None
    flashinfer_prefill_query_start_loc: torch.Tensor | None = None
    flashinfer_prefill_seq_order: torch.Tensor | None = None
    recoverssm_commit: KDARecoverSSMCommitMetadata | None = None
    recoverssm_context: KDARecoverSSMCommitContext | None = field(default=None)
    def commit_recoverssm_state(
        self,
        num_accepted_tokens: torch.Tensor,
    ) -> RecoverSSMPostprocessMetadata | None: ...
class KimiK3KDAMetadataBuilder(GDNAttentionMetadataBuilder):
    _cudagraph_support: ClassVar[AttentionCGSupport] = ...
    mamba_aligned_state_indices: torch.Tensor | None = None
    recoverssm_pending: torch.Tensor | None
    recoverssm_request_slots: torch.Tensor | None
    recoverssm_record_rows: torch.Tensor
    def __init__(
        self,
        kv_cache_spec: MambaSpec,
        layer_names: list[str],
        vllm_config: VllmConfig,
        device: torch.device,
    ) -> None: ...
    def _get_recoverssm_context(self) -> KDARecoverSSMCommitContext: ...
    def build(  # type: ignore[override]
        self,
        common_prefix_len: int,
        common_attn_metadata: CommonAttentionMetadata,
        num_accepted_tokens: torch.Tensor | None = None,
        num_decode_draft_tokens_cpu: torch.Tensor | None = None,
        fast_build: bool = False,
    ) -> KimiK3KDAMetadata: ...
    use_flashinfer_prefill: Any | bool
    use_recoverssm: bool
    spec_state_slots: int
    recoverssm_num_accepted_tokens: Tensor | None
    recoverssm_context: KDARecoverSSMCommitContext | None
class KimiK3KDAAttentionBackend(GDNAttentionBackend, metaclass=ABCMeta):
    @staticmethod
    def get_name() -> str: ...
    @staticmethod
    def get_builder_cls() -> type[KimiK3KDAMetadataBuilder]: ...
    @classmethod
    def supports_device_cpu_query_lens_mismatch(cls) -> bool: ...
