# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._C import device as _torch__C_device  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.triton_utils import tl, triton
from vllm.v1.worker.gpu.input_batch import InputBatch
from vllm.v1.worker.gpu.spec_decode.speculator import BaseSpeculator
from collections.abc import Iterable
from vllm.config.compilation import CUDAGraphMode
from vllm.v1.core.sched.output import NewRequestData
from vllm.v1.worker.gpu.dp_utils import DPSyncState
from vllm.v1.worker.gpu.states import RequestState
logger: _VllmLogger
_HASH_MUL: int
_BUCKET_SLOTS: int
_PROMPT_CONTEXT: int
_INGEST_BLOCK: int
_NUM_LEN_BUCKETS: Any
_STATS_HALF_LIFE: int
@triton.jit
def _len_bucket(L): ...
@triton.jit
def _bucket(hv, NUM_BUCKETS: tl.constexpr): ...
@triton.jit
def _suffix_local_scan_kernel(token_ids_ptr, token_ids_stride, idx_mapping_ptr, total_len_ptr, num_sampled_ptr, scratch_ptr, scratch_stride, Lp1, MAX_DEPTH: tl.constexpr, BLOCK: tl.constexpr): ...
@triton.jit
def _corpus_draft(row, seq_len, table_ptr, corpus_ptr, corpus_len, HASH_MUL: tl.constexpr, NUM_BUCKETS: tl.constexpr, SLOTS: tl.constexpr, MAX_DEPTH: tl.constexpr, DEPTH_PO2: tl.constexpr, K: tl.constexpr, K_PO2: tl.constexpr): ...
@triton.jit
def _suffix_finalize_kernel(token_ids_ptr, token_ids_stride, idx_mapping_ptr, total_len_ptr, num_sampled_ptr, last_sampled_ptr, scratch_ptr, scratch_stride, num_blocks, Lp1, corpus_ptr, corpus_len, table_ptr, drafts_ptr, num_valid_ptr, stats_ptr, last_bucket_ptr, last_valid_ptr, conf_ptr, HAS_CORPUS: tl.constexpr, ADAPTIVE: tl.constexpr, HASH_MUL: tl.constexpr, NUM_BUCKETS: tl.constexpr, SLOTS: tl.constexpr, MAX_DEPTH: tl.constexpr, DEPTH_PO2: tl.constexpr, K: tl.constexpr, K_PO2: tl.constexpr, NB_PO2: tl.constexpr): ...
@triton.jit
def _suffix_observe_kernel(idx_mapping_ptr, num_sampled_ptr, num_rejected_ptr, stats_ptr, last_bucket_ptr, last_valid_ptr, K: tl.constexpr, K_PO2: tl.constexpr): ...
@triton.jit(do_not_specialize=['num_docs'])
def _suffix_ingest_kernel(token_ids_ptr, token_ids_stride, docs_ptr, num_docs, total_len_ptr, corpus_ptr, corpus_len, head_ptr, doc_seq_ptr, head_out_ptr, doc_seq_out_ptr, table_ptr, HASH_MUL: tl.constexpr, NUM_BUCKETS: tl.constexpr, SLOTS: tl.constexpr, BLOCK: tl.constexpr): ...
class SuffixSpeculator(BaseSpeculator):
    def __init__(self, vllm_config: VllmConfig, device: torch.device, req_states: RequestState): ...
    def add_request(self, req_index: int, new_req_data: NewRequestData) -> None: ...
    def reset_state(self) -> None: ...
    def init_cudagraph_manager(self, cudagraph_mode: CUDAGraphMode) -> None: ...
    def capture(self) -> None: ...
    def on_requests_finished(self, finished_req_ids: Iterable[str]) -> None: ...
    @torch.inference_mode()
    def propose(self, input_batch: InputBatch, attn_metadata: Any, slot_mappings: Any, last_hidden_states: torch.Tensor, aux_hidden_states: list[torch.Tensor] | None, num_sampled: torch.Tensor, num_rejected: torch.Tensor, last_sampled: torch.Tensor, next_prefill_tokens: torch.Tensor, temperature: torch.Tensor, seeds: torch.Tensor, dp_sync_state: DPSyncState | None=None, dummy_run: bool=False, skip_attn_for_dummy_run: bool=False, mm_inputs: tuple[list[torch.Tensor], torch.Tensor] | None=None, is_profile: bool=False, num_speculative_tokens: int | None=None) -> torch.Tensor: ...
    vllm_config: VllmConfig
    device: _torch__C_device
    req_states: RequestState
    num_speculative_steps: int
    max_depth: int
    max_num_reqs: int
    max_model_len: int
    block_l: int
    n_blocks: Any
    scratch: Tensor
    corpus_len: int
    has_corpus: bool
    num_buckets: Any
    corpus: Tensor
    table: Tensor
    corpus_head: Tensor
    doc_seq: Tensor
    num_docs: int
    ingest_out: Tensor
    drafts: Tensor
    num_valid: Tensor
    enable_adaptive_verification: bool
    draft_token_confidence_probs: Tensor
    accept_stats: Tensor
    last_bucket: Tensor
    last_valid: Tensor
    num_steps: int
    new_slots: list[int]
