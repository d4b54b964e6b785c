# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from abc import ABCMeta
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
import torch.nn as nn  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.config.compilation import CUDAGraphMode
from vllm.triton_utils import tl, triton
from vllm.v1.worker.gpu.dp_utils import DPSyncState
from vllm.v1.worker.gpu.input_batch import InputBatch, InputBuffers
from vllm.v1.worker.gpu.spec_decode.autoregressive.speculator import AutoRegressiveSpeculator
from vllm.v1.worker.utils import AttentionGroup
class TargetDependentARSpeculator(AutoRegressiveSpeculator, metaclass=ABCMeta):
    def __init__(self, vllm_config: VllmConfig, device: torch.device) -> None: ...
    def init_cudagraph_manager(self, cudagraph_mode: CUDAGraphMode) -> None: ...
    def load_model(self, target_model: nn.Module) -> None: ...
    def _prefill_capture_inputs(self) -> tuple[InputBuffers, list[list[AttentionGroup]]]: ...
    def _prepare_decode_inputs(
        self,
        input_batch: InputBatch,
        num_rejected: torch.Tensor,
        num_reqs: int,
        skip_attn: bool,
        batch_desc: Any,
    ) -> None: ...
    def supports_batch_sharded_draft_logits(self) -> bool: ...
    @torch.inference_mode()
    def propose(
        self,
        input_batch: InputBatch,
        attn_metadata: dict[str, Any],
        slot_mappings: dict[str, torch.Tensor],
        last_hidden_states: torch.Tensor,
        aux_hidden_states: list[torch.Tensor] | None,
        num_sampled: torch.Tensor,
        num_rejected: torch.Tensor,
        last_sampled: torch.Tensor,
        next_prefill_tokens: torch.Tensor,
        temperature: torch.Tensor,
        seeds: torch.Tensor,
        dp_sync_state: DPSyncState | None = None,
        dummy_run: bool = False,
        skip_attn_for_dummy_run: bool = False,
        mm_inputs: tuple[list[torch.Tensor], torch.Tensor] | None = None,
        is_profile: bool = False,
        num_speculative_tokens: int | None = None,
    ) -> torch.Tensor: ...
    @torch.inference_mode()
    def _run_model(
        self,
        num_tokens: int,
        attn_metadata: dict[str, Any] | None,
        slot_mappings: dict[str, torch.Tensor] | None,
        num_tokens_across_dp: torch.Tensor | None,
        cudagraph_runtime_mode: CUDAGraphMode = ...,
        mm_inputs: tuple[list[torch.Tensor], torch.Tensor] | None = None,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
    def _prefill(
        self,
        num_reqs: int,
        num_tokens: int,
        attn_metadata: dict[str, Any] | None,
        slot_mappings: dict[str, torch.Tensor] | None,
        num_tokens_across_dp: torch.Tensor | None,
        cudagraph_runtime_mode: CUDAGraphMode = ...,
        mm_inputs: tuple[list[torch.Tensor], torch.Tensor] | None = None,
        skip_sample: bool = False,
    ) -> None: ...
    def _decode(
        self,
        num_reqs: int,
        num_tokens_padded: int,
        attn_metadata: dict[str, Any] | None,
        slot_mappings: dict[str, torch.Tensor] | None,
        num_tokens_across_dp: torch.Tensor | None,
        cudagraph_runtime_mode: CUDAGraphMode,
        num_speculative_steps: int,
    ) -> None: ...
    hidden_states: Tensor
    sample_src_positions: Tensor
    inputs_embeds: Tensor | None
@triton.jit
def _prepare_prefill_inputs_kernel(
    last_token_indices_ptr: Any,
    draft_current_step_ptr: Any,
    draft_input_ids_ptr: Any,
    draft_positions_ptr: Any,
    draft_query_start_loc_ptr: Any,
    draft_seq_lens_ptr: Any,
    target_input_ids_ptr: Any,
    target_positions_ptr: Any,
    idx_mapping_ptr: Any,
    last_sampled_ptr: Any,
    next_prefill_tokens_ptr: Any,
    num_sampled_ptr: Any,
    num_rejected_ptr: Any,
    query_start_loc_ptr: Any,
    seq_lens_ptr: Any,
    max_num_reqs: Any,
    BLOCK_SIZE: tl.constexpr,
) -> None: ...
def prepare_prefill_inputs(
    last_token_indices: torch.Tensor,
    current_draft_step: torch.Tensor,
    input_buffers: InputBuffers,
    input_batch: InputBatch,
    num_sampled: torch.Tensor,
    num_rejected: torch.Tensor,
    last_sampled: torch.Tensor,
    next_prefill_tokens: torch.Tensor,
    max_num_reqs: Any,
) -> torch.Tensor: ...
@triton.jit
def _prepare_decode_inputs_kernel(
    draft_tokens_ptr: Any,
    draft_tokens_stride: Any,
    target_seq_lens_ptr: Any,
    num_rejected_ptr: Any,
    input_ids_ptr: Any,
    positions_ptr: Any,
    sample_src_positions_ptr: Any,
    query_start_loc_ptr: Any,
    seq_lens_ptr: Any,
    max_model_len: Any,
    max_num_reqs: Any,
    BLOCK_SIZE: tl.constexpr,
    ADVANCE_DRAFT_POSITIONS: tl.constexpr,
) -> None: ...
@triton.jit
def _update_draft_inputs_kernel(
    output_draft_tokens_ptr: Any,
    output_draft_tokens_stride: Any,
    next_input_hidden_states_ptr: Any,
    next_input_hidden_states_stride: Any,
    input_ids_ptr: Any,
    positions_ptr: Any,
    sample_src_positions_ptr: Any,
    seq_lens_ptr: Any,
    draft_tokens_ptr: Any,
    current_draft_step_ptr: Any,
    hidden_states_ptr: Any,
    hidden_states_stride: Any,
    hidden_size: Any,
    max_model_len_ptr: Any,
    num_speculative_steps: Any,
    BLOCK_SIZE: tl.constexpr,
    ADVANCE_DRAFT_POSITIONS: tl.constexpr,
) -> None: ...
def update_draft_inputs(
    draft_tokens: torch.Tensor,
    current_draft_step: torch.Tensor,
    hidden_states: torch.Tensor,
    output_draft_tokens: torch.Tensor,
    next_input_hidden_states: torch.Tensor,
    input_buffers: InputBuffers,
    sample_src_positions: torch.Tensor,
    num_reqs: int,
    max_model_len: torch.Tensor,
    num_speculative_steps: int,
    advance_draft_positions: bool = True,
) -> None: ...
