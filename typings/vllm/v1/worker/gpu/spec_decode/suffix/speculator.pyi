# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._C import device as _torch__C_device  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from triton.language.core import constexpr  # type: ignore[import-not-found, import-untyped]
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
_NUM_LEN_BUCKETS: constexpr
_STATS_HALF_LIFE: int
@triton.jit
def _len_bucket(L: Any) -> Any: ...
@triton.jit
def _bucket(hv: Any, NUM_BUCKETS: tl.constexpr) -> Any: ...
@triton.jit
def _suffix_local_scan_kernel(
    token_ids_ptr: Any,
    token_ids_stride: Any,
    idx_mapping_ptr: Any,
    total_len_ptr: Any,
    num_sampled_ptr: Any,
    scratch_ptr: Any,
    scratch_stride: Any,
    Lp1: Any,
    MAX_DEPTH: tl.constexpr,
    BLOCK: tl.constexpr,
) -> None: ...
@triton.jit
def _corpus_draft(
    row: Any,
    seq_len: Any,
    table_ptr: Any,
    corpus_ptr: Any,
    corpus_len: Any,
    HASH_MUL: tl.constexpr,
    NUM_BUCKETS: tl.constexpr,
    SLOTS: tl.constexpr,
    MAX_DEPTH: tl.constexpr,
    DEPTH_PO2: tl.constexpr,
    K: tl.constexpr,
    K_PO2: tl.constexpr,
) -> tuple[Any, Any, Any]: ...
@triton.jit
def _suffix_finalize_kernel(
    token_ids_ptr: Any,
    token_ids_stride: Any,
    idx_mapping_ptr: Any,
    total_len_ptr: Any,
    num_sampled_ptr: Any,
    last_sampled_ptr: Any,
    scratch_ptr: Any,
    scratch_stride: Any,
    num_blocks: Any,
    Lp1: Any,
    corpus_ptr: Any,
    corpus_len: Any,
    table_ptr: Any,
    drafts_ptr: Any,
    num_valid_ptr: Any,
    stats_ptr: Any,
    last_bucket_ptr: Any,
    last_valid_ptr: Any,
    conf_ptr: Any,
    HAS_CORPUS: tl.constexpr,
    ADAPTIVE: tl.constexpr,
    HASH_MUL: tl.constexpr,
    NUM_BUCKETS: tl.constexpr,
    SLOTS: tl.constexpr,
    MAX_DEPTH: tl.constexpr,
    DEPTH_PO2: tl.constexpr,
    K: tl.constexpr,
    K_PO2: tl.constexpr,
    NB_PO2: tl.constexpr,
) -> None: ...
@triton.jit
def _suffix_observe_kernel(
    idx_mapping_ptr: Any,
    num_sampled_ptr: Any,
    num_rejected_ptr: Any,
    stats_ptr: Any,
    last_bucket_ptr: Any,
    last_valid_ptr: Any,
    K: tl.constexpr,
    K_PO2: tl.constexpr,
) -> None: ...
@triton.jit(do_not_specialize=['num_docs'])
def _suffix_ingest_kernel(
    token_ids_ptr: Any,
    token_ids_stride: Any,
    docs_ptr: Any,
    num_docs: Any,
    total_len_ptr: Any,
    corpus_ptr: Any,
    corpus_len: Any,
    head_ptr: Any,
    doc_seq_ptr: Any,
    head_out_ptr: Any,
    doc_seq_out_ptr: Any,
    table_ptr: Any,
    HASH_MUL: tl.constexpr,
    NUM_BUCKETS: tl.constexpr,
    SLOTS: tl.constexpr,
    BLOCK: tl.constexpr,
) -> None: ...
class SuffixSpeculator(BaseSpeculator):
    def __init__(
        self,
        vllm_config: VllmConfig,
        device: torch.device,
        req_states: RequestState,
    ) -> None: ...
    def add_request(self, req_index: int, new_req_data: NewRequestData) -> None: ...
    def reset_state(self) -> None: ...
    def init_cudagraph_manager(self, cudagraph_mode: CUDAGraphMode) -> None: ...
    def capture(self) -> None: ...
    def on_requests_finished(self, finished_req_ids: Iterable[str]) -> None: ...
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
