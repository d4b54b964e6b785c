# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
from collections.abc import Callable
from typing import Any, ClassVar, NamedTuple
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from vllm.config import CUDAGraphMode, VllmConfig
from vllm.v1.kv_cache_interface import KVCacheConfig
from vllm.v1.worker.gpu.block_table import BlockTables
from vllm.v1.worker.gpu.cudagraph_utils import BatchExecutionDescriptor, CudaGraphManager
from vllm.v1.worker.gpu.dp_utils import DPSyncState
from vllm.v1.worker.gpu.input_batch import InputBatch, InputBuffers
from vllm.v1.worker.gpu.model_states.interface import ModelState
from vllm.v1.worker.gpu.spec_decode.speculator import DraftModelSpeculator
from vllm.v1.worker.utils import AttentionGroup
from vllm.models.hy_v4.common.dfly_target_reuse import HYV4DFlyTargetReuse
from vllm.models.hy_v4.nvidia.attention import HYV4MLAAttention
from vllm.models.hy_v4.nvidia.dfly import HYV4DFlyForCausalLM
logger: _VllmLogger
class DFlyProposeInputs(NamedTuple):
    query_start_loc: torch.Tensor
    positions: torch.Tensor
    idx_mapping: torch.Tensor
    num_sampled: torch.Tensor
    num_rejected: torch.Tensor
    last_sampled: torch.Tensor
    last_hidden_states: torch.Tensor
    temperature: torch.Tensor
    seeds: torch.Tensor
class HYV4DFlyQueryModel(nn.Module):
    def __init__(
        self,
        model: HYV4DFlyForCausalLM,
        draft_tokens: torch.Tensor,
        sample_fn: Callable[[int, torch.Tensor], torch.Tensor],
    ) -> None: ...
    def forward(
        self,
        input_ids: torch.Tensor,
        positions: torch.Tensor,
        target_hidden: torch.Tensor,
        active: torch.Tensor,
    ) -> torch.Tensor: ...
    model: HYV4DFlyForCausalLM
    query_width: int
    sample_fn: Callable[[int, Tensor], Tensor]
class HYV4DFlySpeculator(DraftModelSpeculator):
    can_reuse_target_attn_metadata: bool = ...
    draft_model_cls: ClassVar[type[HYV4DFlyForCausalLM]]
    attention_cls: ClassVar[type[HYV4MLAAttention]]
    def __init__(self, vllm_config: VllmConfig, device: torch.device) -> None: ...
    def load_draft_model(
        self,
        target_model: nn.Module,
        target_attn_layer_names: set[str],
    ) -> nn.Module: ...
    @property
    def attn_vllm_config(self) -> VllmConfig: ...
    def set_attn(
        self,
        model_state: ModelState,
        kv_cache_config: KVCacheConfig,
        block_tables: BlockTables,
        target_input_buffers: InputBuffers,
        target_attn_groups: list[list[AttentionGroup]],
        kernel_block_sizes: list[int],
    ) -> None: ...
    def init_cudagraph_manager(self, cudagraph_mode: CUDAGraphMode) -> None: ...
    @torch.inference_mode()
    def capture(self) -> None: ...
    def _dummy_propose_inputs(self) -> DFlyProposeInputs: ...
    def _prepare_query(
        self,
        inputs: DFlyProposeInputs,
        num_reqs: int,
        padded_batch: int,
        write_slots: bool,
    ) -> None: ...
    def _sample_step(self, step: int, hidden: torch.Tensor) -> torch.Tensor: ...
    def _query_attention_state(
        self,
        desc: BatchExecutionDescriptor,
        seq_lens_cpu_upper_bound: torch.Tensor,
    ) -> tuple[dict[str, Any] | None, dict[str, torch.Tensor]]: ...
    def _run_query_model(
        self,
        count: int,
        metadata: dict[str, Any] | None,
        slots: dict[str, torch.Tensor] | None,
        cg_mode: CUDAGraphMode,
    ) -> None: ...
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
    _draft_vllm_config: VllmConfig
    uses_mrope: bool
    target_hidden_states: Tensor
    active_requests: Tensor
    source_rows: Tensor
    anchors: Tensor
    mrope_positions: Tensor | None
    _step_cols: Tensor
    query_model: HYV4DFlyQueryModel | None
    cudagraph_manager: CudaGraphManager | None
    reuse: HYV4DFlyTargetReuse | None
    _storage_validated: bool
    _slot_mappings: Tensor | None
