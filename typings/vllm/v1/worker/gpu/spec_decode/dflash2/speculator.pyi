# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.config.compilation import CUDAGraphMode
from vllm.triton_utils import tl, triton
from vllm.v1.worker.gpu.spec_decode.dflash.speculator import DFlashSpeculator
from vllm.v1.worker.gpu.spec_decode.draft_logits import DraftLogitsCache
@triton.jit
def _selector_walk_kernel(
    scores_ptr: Any,
    candidate_ptr: Any,
    sample_pos_ptr: Any,
    req_state_ptr: Any,
    temperature_ptr: Any,
    seeds_ptr: Any,
    tokens_ptr: Any,
    realized_scores_ptr: Any,
    num_steps: tl.constexpr,
    top_k: tl.constexpr,
    BLOCK_K: tl.constexpr,
    SAMPLE_PROBABILISTIC: tl.constexpr,
    USE_FP64: tl.constexpr,
) -> None: ...
@triton.jit
def _cache_draft_logits_kernel(
    draft_logits_ptr: Any,
    cached_candidate_ptr: Any,
    candidate_ptr: Any,
    scores_ptr: Any,
    req_state_ptr: Any,
    draft_logits_row_mapping_ptr: Any,
    draft_logits_stride_0: Any,
    draft_logits_stride_1: Any,
    num_steps: tl.constexpr,
    top_k: tl.constexpr,
    BLOCK_K: tl.constexpr,
) -> None: ...
class CandidateSampler:
    def __init__(
        self,
        max_num_reqs: int,
        num_steps: int,
        top_k: int,
        device: torch.device,
    ) -> None: ...
    def sample(
        self,
        candidate_ids: torch.Tensor,
        scores: torch.Tensor,
        num_reqs: int,
        sample_pos: torch.Tensor,
        idx_mapping: torch.Tensor,
        temperature: torch.Tensor,
        seeds: torch.Tensor,
        draft_tokens: torch.Tensor,
        draft_logits: DraftLogitsCache | None,
        use_fp64: bool,
    ) -> None: ...
    def _cache_draft_logits(
        self,
        candidate_ids: torch.Tensor,
        num_sample: int,
        idx_mapping: torch.Tensor,
        draft_logits: DraftLogitsCache,
    ) -> None: ...
    num_steps: int
    top_k: int
    scores: Tensor
    cached_candidate_ids: Tensor
class DFlash2Speculator(DFlashSpeculator):
    _speculator_name: str = ...
    _candidate_top_k_key: str = ...
    def __init__(self, vllm_config: VllmConfig, device: torch.device) -> None: ...
    def draft_logits_spec(self, vllm_config: VllmConfig) -> tuple[torch.dtype, float]: ...
    def _generate_draft(
        self,
        num_reqs: int,
        num_tokens_padded: int,
        attn_metadata: dict[str, Any] | None,
        slot_mappings: dict[str, torch.Tensor] | None,
        num_tokens_across_dp: torch.Tensor | None,
        cudagraph_runtime_mode: CUDAGraphMode = ...,
    ) -> None: ...
    def _prepare_candidates(self, model_output: Any, num_reqs: Any) -> Any: ...
    def _score_candidates(
        self,
        candidate_ids: torch.Tensor,
        unary_logits: torch.Tensor,
        hidden_states: torch.Tensor,
    ) -> torch.Tensor: ...
    top_k: int
    candidate_sampler: CandidateSampler
