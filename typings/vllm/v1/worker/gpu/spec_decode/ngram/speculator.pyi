# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._C import device as _torch__C_device  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from vllm.config.speculative import SpeculativeConfig
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.triton_utils import tl, triton
from vllm.v1.worker.gpu.input_batch import InputBatch
from vllm.v1.worker.gpu.spec_decode.speculator import BaseSpeculator
from vllm.config.compilation import CUDAGraphMode
from vllm.v1.worker.gpu.dp_utils import DPSyncState
from vllm.v1.worker.gpu.states import RequestState
@triton.jit
def _ngram_scan_kernel(
    token_ids_ptr: Any,
    token_ids_stride: Any,
    idx_mapping_ptr: Any,
    total_len_ptr: Any,
    num_sampled_ptr: Any,
    scratch_ptr: Any,
    scratch_stride: Any,
    L: Any,
    MIN_N: tl.constexpr,
    MAX_N: tl.constexpr,
    MAX_N_PO2: tl.constexpr,
    BLOCK_L: tl.constexpr,
) -> None: ...
@triton.jit
def _ngram_finalize_kernel(
    token_ids_ptr: Any,
    token_ids_stride: Any,
    idx_mapping_ptr: Any,
    total_len_ptr: Any,
    num_sampled_ptr: Any,
    last_sampled_ptr: Any,
    scratch_ptr: Any,
    scratch_stride: Any,
    drafts_ptr: Any,
    L: Any,
    N_BLOCKS: Any,
    K: tl.constexpr,
    K_PO2: tl.constexpr,
    N_BLOCKS_PO2: tl.constexpr,
) -> None: ...
class NgramGPUSpeculator(BaseSpeculator):
    def __init__(
        self,
        vllm_config: VllmConfig,
        device: torch.device,
        req_states: RequestState,
    ) -> None: ...
    def init_cudagraph_manager(self, cudagraph_mode: CUDAGraphMode) -> None: ...
    def capture(self) -> None: ...
    @torch.inference_mode()
    def propose(
        self,
        input_batch: InputBatch,
        attn_metadata: Any,
        slot_mappings: Any,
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
    vllm_config: VllmConfig
    device: _torch__C_device
    req_states: RequestState
    speculative_config: SpeculativeConfig
    num_speculative_steps: int
    min_n: int
    max_n: int
    max_num_reqs: int
    max_model_len: int
    block_l: int
    n_blocks: Any
    scratch: Tensor
    drafts: Tensor
