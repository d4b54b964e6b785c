# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
import torch.nn as nn  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.config.compilation import CUDAGraphMode
from vllm.triton_utils import tl, triton
from vllm.v1.core.sched.output import NewRequestData
from vllm.v1.worker.gpu.dp_utils import DPSyncState
from vllm.v1.worker.gpu.input_batch import InputBatch, InputBuffers
from vllm.v1.worker.gpu.spec_decode.autoregressive.cudagraph_utils import SpeculatorCudaGraphManager
from vllm.v1.worker.gpu.spec_decode.speculator import DraftModelSpeculator
logger: _VllmLogger
class MultiModuleMTPSpeculator(DraftModelSpeculator):
    def __init__(self, vllm_config: VllmConfig, device: torch.device) -> None: ...
    def add_request(self, req_index: int, new_req_data: NewRequestData) -> None: ...
    def load_draft_model(
        self,
        target_model: nn.Module,
        target_attn_layer_names: set[str],
    ) -> nn.Module: ...
    def load_model(self, target_model: nn.Module) -> None: ...
    def init_cudagraph_manager(self, cudagraph_mode: CUDAGraphMode) -> None: ...
    def capture(self) -> None: ...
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
    def compute_draft_logits(
        self,
        hidden_states: torch.Tensor,
        spec_step_idx: int,
    ) -> torch.Tensor: ...
    def get_draft_top_tokens(
        self,
        hidden_states: torch.Tensor,
        spec_step_idx: int,
    ) -> torch.Tensor: ...
    @torch.inference_mode()
    def _run_model(
        self,
        num_tokens: int,
        attn_metadata: dict[str, Any] | None,
        slot_mappings: dict[str, torch.Tensor] | None,
        num_tokens_across_dp: torch.Tensor | None,
        spec_module_idx: int,
        cudagraph_runtime_mode: CUDAGraphMode = ...,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
    def _prepare_inputs(
        self,
        target_hidden_states: torch.Tensor,
        input_batch: InputBatch,
        num_tokens: int,
        max_query_len: int,
        num_sampled: torch.Tensor,
        num_rejected: torch.Tensor,
        last_sampled: torch.Tensor,
        next_prefill_tokens: torch.Tensor,
        mm_inputs: tuple[list[torch.Tensor], torch.Tensor] | None = None,
    ) -> None: ...
    def _generate_drafts(
        self,
        num_reqs: int,
        num_tokens: int,
        attn_metadata: dict[str, Any] | None,
        slot_mappings: dict[str, torch.Tensor] | None,
        num_tokens_across_dp: torch.Tensor | None,
        cudagraph_runtime_mode: CUDAGraphMode = ...,
    ) -> None: ...
    hidden_states: Tensor
    current_draft_step: Tensor
    last_token_indices: Tensor
    inputs_embeds: Tensor | None
    draft_input_id_overrides: Tensor
    num_cached_tokens: Tensor
    cached_draft_input_ids: Tensor
    cached_draft_input_embeds: Tensor | None
    cached_target_hidden_states: Tensor
    cudagraph_manager: SpeculatorCudaGraphManager | None
@triton.jit
def _prepare_input_buffers_kernel(
    last_token_indices_ptr: Any,
    draft_input_ids_ptr: Any,
    draft_positions_ptr: Any,
    draft_seq_lens_ptr: Any,
    target_input_ids_ptr: Any,
    target_positions_ptr: Any,
    cached_draft_input_ids_ptr: Any,
    cached_draft_input_ids_stride0: Any,
    draft_input_id_overrides_ptr: Any,
    draft_input_id_overrides_stride0: Any,
    idx_mapping_ptr: Any,
    last_sampled_ptr: Any,
    next_prefill_tokens_ptr: Any,
    next_prefill_tokens_stride0: Any,
    num_sampled_ptr: Any,
    num_rejected_ptr: Any,
    num_cached_tokens_ptr: Any,
    target_seq_lens_ptr: Any,
    query_start_loc_ptr: Any,
    max_num_reqs: Any,
    num_speculative_steps: Any,
    BLOCK_SIZE: tl.constexpr,
) -> None: ...
def prepare_input_buffers(
    num_reqs: int,
    input_batch: InputBatch,
    cached_draft_input_ids: torch.Tensor,
    num_cached_tokens: torch.Tensor,
    num_sampled: torch.Tensor,
    num_rejected: torch.Tensor,
    last_sampled: torch.Tensor,
    next_prefill_tokens: torch.Tensor,
    draft_input_id_overrides: torch.Tensor,
    input_buffers: InputBuffers,
    last_token_indices: torch.Tensor,
    max_num_reqs: int,
    num_speculative_steps: int,
) -> None: ...
@triton.jit
def _prepare_input_hidden_states_and_embeddings_kernel(
    draft_input_hidden_states_ptr: Any,
    draft_input_hidden_states_stride0: Any,
    target_hidden_states_ptr: Any,
    target_hidden_states_stride0: Any,
    cached_target_hidden_states_ptr: Any,
    cached_target_hidden_states_stride0: Any,
    cached_target_hidden_states_stride1: Any,
    input_embeds_ptr: Any,
    input_embeds_stride0: Any,
    cached_draft_input_embeds_ptr: Any,
    cached_draft_input_embeds_stride0: Any,
    cached_draft_input_embeds_stride1: Any,
    idx_mapping_ptr: Any,
    num_rejected_ptr: Any,
    num_cached_tokens_ptr: Any,
    query_start_loc_ptr: Any,
    num_speculative_steps: Any,
    hidden_size: Any,
    BLOCK_SIZE_Q: tl.constexpr,
    BLOCK_SIZE_H: tl.constexpr,
    USE_INPUT_EMBEDS: tl.constexpr,
) -> None: ...
def prepare_input_hidden_states_and_embeddings(
    num_reqs: int,
    max_query_len: int,
    hidden_states: torch.Tensor,
    target_hidden_states: torch.Tensor,
    cached_target_hidden_states: torch.Tensor | None,
    num_cached_tokens: torch.Tensor,
    input_embeds: torch.Tensor | None,
    cached_draft_input_embeds: torch.Tensor | None,
    input_batch: InputBatch,
    input_buffers: InputBuffers,
    num_rejected: torch.Tensor,
    num_speculative_steps: int,
) -> None: ...
@triton.jit
def _pad_trailing_draft_slots_kernel(
    slot_mappings_ptr: Any,
    slot_mappings_stride0: Any,
    query_start_loc_ptr: Any,
    last_token_indices_ptr: Any,
    PAD_ID: Any,
    BLOCK_SIZE: tl.constexpr,
) -> None: ...
def pad_trailing_draft_slots(
    slot_mappings: torch.Tensor,
    query_start_loc: torch.Tensor,
    last_token_indices: torch.Tensor,
    num_reqs: int,
) -> None: ...
@triton.jit
def _cache_inputs_kernel(
    draft_input_ids_ptr: Any,
    draft_input_embeds_ptr: Any,
    draft_input_embeds_stride0: Any,
    draft_input_hidden_states_ptr: Any,
    draft_input_hidden_states_stride0: Any,
    cached_draft_input_ids_ptr: Any,
    cached_draft_input_ids_stride0: Any,
    cached_draft_input_embeds_ptr: Any,
    cached_draft_input_embeds_stride0: Any,
    cached_draft_input_embeds_stride1: Any,
    cached_target_hidden_states_ptr: Any,
    cached_target_hidden_states_stride0: Any,
    cached_target_hidden_states_stride1: Any,
    idx_mapping_ptr: Any,
    last_token_indices_ptr: Any,
    num_cached_tokens_ptr: Any,
    query_start_loc_ptr: Any,
    num_speculative_steps: Any,
    hidden_size: Any,
    BLOCK_SIZE: tl.constexpr,
    USE_INPUT_EMBEDS: tl.constexpr,
) -> None: ...
def cache_inputs(
    input_buffers: InputBuffers,
    draft_input_embeds: torch.Tensor | None,
    draft_input_hidden_states: torch.Tensor,
    cached_draft_input_ids: torch.Tensor,
    cached_draft_input_embeds: torch.Tensor | None,
    cached_target_hidden_states: torch.Tensor,
    num_cached_tokens: torch.Tensor,
    last_token_indices: torch.Tensor,
    idx_mapping: torch.Tensor,
    num_reqs: int,
    num_speculative_steps: int,
    use_input_embeds: bool,
) -> None: ...
@triton.jit
def _shift_input_ids_kernel(
    input_ids_ptr: Any,
    idx_mapping_ptr: Any,
    query_start_loc_ptr: Any,
    last_token_indices_ptr: Any,
    draft_tokens_ptr: Any,
    BLOCK_SIZE: tl.constexpr,
) -> None: ...
@triton.jit
def _shift_input_embeds_kernel(
    input_embeds_ptr: Any,
    input_embeds_stride0: Any,
    draft_embeds_ptr: Any,
    draft_embeds_stride0: Any,
    idx_mapping_ptr: Any,
    query_start_loc_ptr: Any,
    last_token_indices_ptr: Any,
    hidden_size: Any,
    BLOCK_SIZE_Q: tl.constexpr,
    BLOCK_SIZE_H: tl.constexpr,
) -> None: ...
def update_draft_inputs(
    draft_tokens: torch.Tensor,
    draft_embeds: torch.Tensor | None,
    input_buffers: InputBuffers,
    input_embeds: torch.Tensor | None,
    last_token_indices: torch.Tensor,
    idx_mapping: torch.Tensor,
    num_reqs: int,
) -> None: ...
