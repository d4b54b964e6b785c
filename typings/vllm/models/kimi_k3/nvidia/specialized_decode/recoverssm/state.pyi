# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.models.kimi_k3.nvidia.kda_metadata import KimiK3KDAMetadataBuilder
from vllm.v1.worker.gpu.model_states.recoverssm import RecoverSSMState
from vllm.v1.worker.utils import AttentionGroup
from vllm.models.kimi_k3.nvidia.specialized_decode.recoverssm.context import (
    KDADeferredCommitContext,
    KDARecoverSSMDeferred,
)
class DeferredRecoverSSMState(RecoverSSMState):
    def __init__(self, max_num_reqs: int, device: torch.device) -> None: ...
    def add_request(self, req_index: int) -> None: ...
    def bind(
        self,
        attn_groups: list[list[AttentionGroup]],
        idx_mapping: torch.Tensor | None,
    ) -> None: ...
    pending: Tensor
def install_model_state(state: Any) -> None: ...
class _DeferredStepCommit:
    def __init__(
        self,
        context: KDADeferredCommitContext,
        deferred: KDARecoverSSMDeferred,
    ) -> None: ...
    def commit(self, *args: Any, **kwargs: Any) -> None: ...
    context: KDADeferredCommitContext
    deferred: KDARecoverSSMDeferred
def install_builder(builder: KimiK3KDAMetadataBuilder, pending: torch.Tensor) -> None: ...
def _spec_sequence_masks_cpu(
    builder: KimiK3KDAMetadataBuilder,
    m: Any,
    num_decode_draft_tokens_cpu: torch.Tensor,
) -> torch.Tensor: ...
def _build_deferred(
    builder: KimiK3KDAMetadataBuilder,
    m: Any,
    context: KDADeferredCommitContext,
    num_spec_decodes: int,
    spec_request_indices: torch.Tensor | None,
    num_decode_draft_tokens_cpu: torch.Tensor,
    state_indices: torch.Tensor,
) -> KDARecoverSSMDeferred: ...
def install_layers(layers: Any) -> None: ...
def deferred_recoverssm_verify(
    self: Any,
    m: Any,
    mixed_qkv: torch.Tensor,
    raw_g: torch.Tensor,
    raw_beta: torch.Tensor,
    conv_weight: torch.Tensor,
    query_start_loc: torch.Tensor,
    out: torch.Tensor | None,
) -> torch.Tensor: ...
