# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch._C import device as _torch__C_device  # type: ignore[import-not-found, import-untyped]
from typing import Any
from dataclasses import dataclass
import numpy as np
import torch  # type: ignore[import-not-found, import-untyped]
import torch.distributed  # type: ignore[import-not-found, import-untyped]
import torch.nn as nn  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.triton_utils import tl, triton
from vllm.v1.core.sched.output import GrammarOutput
from vllm.v1.outputs import LogprobsTensors
from vllm.v1.worker.gpu.input_batch import InputBatch
from vllm.v1.worker.gpu.sample.output import SamplerOutput
from vllm.distributed.device_communicators.pynccl import PyNcclCommunicator
from vllm.v1.worker.gpu.spec_decode.draft_logits import DraftLogitsCache
@dataclass(slots=True)
class BatchShardMetadata:
    tp_size: int
    num_logits_per_rank: list[int]
    num_local_logits: int
    num_local_reqs: int
    max_num_reqs_per_rank: int
    gathered_src_indices: torch.Tensor
    max_num_logits_per_req: int
    adaptive_verification_enabled: bool
def batch_sharded_sampling_enabled(vllm_config: VllmConfig, target_model: nn.Module) -> bool: ...
def get_tp_pynccl_comm() -> PyNcclCommunicator | None: ...
@triton.jit
def shard_owner(req_idx: Any, NUM_SHARDS: tl.constexpr) -> Any: ...
def shard_owners(num_reqs: int, num_shards: int) -> np.ndarray: ...
@triton.jit
def shard_row(req_idx: Any, NUM_SHARDS: tl.constexpr) -> Any: ...
def shard_rows(num_reqs: int, num_shards: int) -> np.ndarray: ...
@triton.jit(do_not_specialize=['num_reqs', 'local_logits_start', 'max_num_reqs_per_rank'])
def _build_shard_plan_kernel(
    idx_mapping_ptr: Any,
    cu_num_logits_ptr: Any,
    query_start_loc_ptr: Any,
    seq_lens_ptr: Any,
    sorted_logits_indices_ptr: Any,
    gathered_src_indices_ptr: Any,
    local_idx_mapping_ptr: Any,
    local_cu_num_logits_ptr: Any,
    local_logits_indices_ptr: Any,
    local_expanded_idx_mapping_ptr: Any,
    local_expanded_local_pos_ptr: Any,
    local_seq_lens_ptr: Any,
    owners_ptr: Any,
    num_reqs: Any,
    local_logits_start: Any,
    max_num_reqs_per_rank: Any,
    TP_SIZE: tl.constexpr,
    TP_RANK: tl.constexpr,
    PADDED_NUM_REQS: tl.constexpr,
    PADDED_NUM_LOGITS_PER_REQ: tl.constexpr,
) -> None: ...
class BatchSharder:
    def __init__(
        self,
        max_num_reqs: int,
        max_num_logits_per_req: int,
        device: torch.device,
        adaptive_verification_enabled: bool,
        draft_logits: DraftLogitsCache | None = None,
    ) -> None: ...
    def shard_sampler_inputs(
        self,
        input_batch: InputBatch,
        grammar_output: GrammarOutput | None,
    ) -> tuple[InputBatch, torch.Tensor, GrammarOutput | None, BatchShardMetadata]: ...
    tp_rank: int
    tp_size: int
    device: _torch__C_device
    adaptive_verification_enabled: bool
    draft_logits: DraftLogitsCache | None
    _padded_num_reqs: Any
    _padded_num_logits_per_req: Any
    _num_warps: int | Any
def all_to_all_vocab_shards(
    logits_shard: torch.Tensor,
    send_splits: list[int],
    num_local_rows: int,
) -> torch.Tensor: ...
def _shard_grammar_output(
    grammar_output: GrammarOutput,
    local_req_ids: list[str],
) -> GrammarOutput | None: ...
@triton.jit(do_not_specialize=['max_num_logits_per_req', 'num_src_cols', 'packed_stride'])
def _pack_sampler_output_kernel(
    packed_ptr: Any,
    packed_stride: Any,
    sampled_token_ids_ptr: Any,
    sampled_token_ids_stride: Any,
    num_sampled_ptr: Any,
    num_rejected_ptr: Any,
    num_nans_ptr: Any,
    local_cu_num_logits_ptr: Any,
    max_num_logits_per_req: Any,
    num_src_cols: Any,
    BLOCK_SIZE: tl.constexpr,
) -> None: ...
@triton.jit(do_not_specialize=['max_num_logits_per_req', 'gathered_stride'])
def _unpack_gathered_output_kernel(
    gathered_ptr: Any,
    gathered_stride: Any,
    gathered_src_indices_ptr: Any,
    sampled_token_ids_ptr: Any,
    num_sampled_ptr: Any,
    num_rejected_ptr: Any,
    num_nans_ptr: Any,
    max_num_logits_per_req: Any,
    BLOCK_SIZE: tl.constexpr,
) -> None: ...
@triton.jit(do_not_specialize=['max_num_logits_per_req', 'num_logprob_cols', 'num_src_cols', 'send_ids_stride', 'send_logprobs_stride', 'src_ids_stride', 'src_logprobs_stride'])
def _pack_logprobs_kernel(
    send_ids_ptr: Any,
    send_ids_stride: Any,
    send_logprobs_ptr: Any,
    send_logprobs_stride: Any,
    src_ids_ptr: Any,
    src_ids_stride: Any,
    src_logprobs_ptr: Any,
    src_logprobs_stride: Any,
    selected_token_ranks_ptr: Any,
    local_cu_num_logits_ptr: Any,
    max_num_logits_per_req: Any,
    num_logprob_cols: Any,
    num_src_cols: Any,
    BLOCK_SIZE: tl.constexpr,
) -> None: ...
@triton.jit(do_not_specialize=['max_num_logits_per_req', 'num_logprob_cols', 'gathered_ids_stride', 'gathered_logprobs_stride'])
def _unpack_logprobs_kernel(
    gathered_ids_ptr: Any,
    gathered_ids_stride: Any,
    gathered_logprobs_ptr: Any,
    gathered_logprobs_stride: Any,
    gathered_src_indices_ptr: Any,
    cu_num_logits_ptr: Any,
    logprob_token_ids_ptr: Any,
    logprobs_ptr: Any,
    selected_token_ranks_ptr: Any,
    max_num_logits_per_req: Any,
    num_logprob_cols: Any,
    BLOCK_SIZE: tl.constexpr,
) -> None: ...
def _gather_logprobs_tensors(
    local_output: SamplerOutput | None,
    metadata: BatchShardMetadata,
    global_batch: InputBatch,
    local_batch: InputBatch,
    logprobs_dims: tuple[int, int],
    device: torch.device,
) -> LogprobsTensors: ...
def gather_sampler_output(
    local_output: SamplerOutput | None,
    metadata: BatchShardMetadata,
    device: torch.device,
    global_batch: InputBatch,
    local_batch: InputBatch,
    gather_num_nans: bool = False,
    logprobs_dims: tuple[int, int] | None = None,
) -> SamplerOutput: ...
