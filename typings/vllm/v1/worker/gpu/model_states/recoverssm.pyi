# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
_any_value: Any
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
from vllm.v1.attention.backends.recoverssm_metadata import RecoverSSMMetadata
from vllm.v1.worker.utils import AttentionGroup
class RecoverSSMState:
    def __init__(self) -> None: ...
    def record_step(
        self,
        attn_metadata: dict[str, Any],
        attn_groups: list[list[AttentionGroup]],
        *,
        for_capture: bool,
    ) -> None: ...
    def commit_step(
        self,
        num_sampled: torch.Tensor | int,
        idx_mapping: torch.Tensor,
        *,
        state_indices: torch.Tensor | None,
        num_accepted_tokens: torch.Tensor,
    ) -> None: ...
    _step: tuple[RecoverSSMMetadata, ...] | None
@triton.heuristics(_any_value)
@triton.jit
def _postprocess_recoverssm_align_kernel(
    idx_mapping_ptr: Any,
    num_sampled_ptr: Any,
    request_indices_ptr: Any,
    num_computed_ptr: Any,
    state_idx_ptr: Any,
    num_accepted_ptr: Any,
    HAS_REQUEST_INDICES: tl.constexpr,
    MAMBA_BLOCK_SIZE: tl.constexpr,
    BLOCK_TABLE_WIDTH: tl.constexpr,
) -> None: ...
