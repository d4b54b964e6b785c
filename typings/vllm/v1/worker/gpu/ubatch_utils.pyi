# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from threading import Barrier
from torch._C import device as _torch__C_device  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from torch.cuda.streams import Stream  # type: ignore[import-not-found, import-untyped]
from vllm.config.parallel import ParallelConfig
from vllm.logger import _VllmLogger
from vllm.v1.worker.ubatch_utils import SMControlContextManager
from collections.abc import Callable
from typing import Any, NamedTuple
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.forward_context import ForwardContext
from vllm.v1.kv_cache_interface import KVCacheConfig
from vllm.v1.worker.gpu.input_batch import InputBatch
from vllm.v1.worker.gpu.model_states.interface import ModelState
from vllm.v1.worker.ubatch_utils import UBatchSlice, UBatchSlices
from vllm.v1.worker.utils import AttentionGroup
from vllm.v1.worker.gpu.cudagraph_utils import BatchExecutionDescriptor
from vllm.v1.worker.gpu.dp_utils import DPSyncState
logger: _VllmLogger
class UBatchState(NamedTuple):
    slices: UBatchSlices
    forward_contexts: list[ForwardContext]
def create_ubatch_slices(
    input_batch: InputBatch,
    num_ubatches: int,
    uniform_token_count: int | None = None,
) -> UBatchSlices: ...
def _slice_input_batch(
    input_batch: InputBatch,
    ubatch_slice: UBatchSlice,
    query_start_loc_buf: torch.Tensor,
    seq_lens_buf: torch.Tensor,
    dcp_local_seq_lens_buf: torch.Tensor | None = None,
    *,
    dcp_size: int = 1,
    dcp_rank: int = 0,
    cp_interleave: int = 1,
) -> InputBatch: ...
def _slice_query_start_loc(
    query_start_loc: torch.Tensor,
    out: torch.Tensor,
    req_start: int,
    req_stop: int,
    tok_start: int,
    num_tokens_padded: int,
) -> torch.Tensor: ...
def _slice_seq_lens(
    seq_lens: torch.Tensor,
    out: torch.Tensor,
    query_start_loc: torch.Tensor,
    req_start: int,
    req_stop: int,
    tok_stop: int,
) -> torch.Tensor: ...
def slice_model_inputs(model_inputs: dict[str, Any], token_slice: slice) -> dict[str, Any]: ...
def merge_ubatch_outputs(outputs: list[Any]) -> Any: ...
class UBatchRunner:
    def __init__(
        self,
        vllm_config: VllmConfig,
        device: torch.device,
        model_state: ModelState,
        attn_groups: list[list[AttentionGroup]],
        kv_cache_config: KVCacheConfig,
        max_num_reqs: int,
    ) -> None: ...
    def prepare(
        self,
        input_batch: InputBatch,
        block_tables: tuple[torch.Tensor, ...],
        slot_mappings: torch.Tensor,
        batch_desc: BatchExecutionDescriptor,
        dp_sync_state: DPSyncState | None = None,
        for_capture: bool = False,
    ) -> UBatchState: ...
    def _make_forward_contexts(
        self,
        ubatch_slices: UBatchSlices,
        attn_metadata: list[dict[str, Any]],
        slot_mappings_by_layer: list[dict[str, torch.Tensor]],
        is_padding: list[torch.Tensor | None],
    ) -> list[ForwardContext]: ...
    def run(self, model: Any, model_inputs: dict[str, Any], ubatch_state: UBatchState) -> Any: ...
    def begin_capturable_run(
        self,
        model: Any,
        model_inputs: dict[str, Any],
        ubatch_state: UBatchState,
        for_capture: bool = False,
    ) -> Callable[[], Any]: ...
    def abort_pending_run(self) -> None: ...
    vllm_config: VllmConfig
    parallel_config: ParallelConfig
    num_ubatches: int
    dcp_size: int
    dcp_rank: int
    cp_interleave: int
    device: _torch__C_device
    model_state: ModelState
    attn_groups: list[list[AttentionGroup]]
    kv_cache_config: KVCacheConfig
    ubatch_query_start_loc: list[Tensor]
    ubatch_seq_lens: list[Tensor]
    ubatch_dcp_local_seq_lens: list[Tensor | None]
    comm_stream: Stream
    capture_stream: Stream
    ready_barrier: Barrier
    _pending_finish: Callable[[], Any] | None
    sm_control: SMControlContextManager
def maybe_build_ubatch_runner(
    vllm_config: VllmConfig,
    device: torch.device,
    model_state: ModelState,
    attn_groups: list[list[AttentionGroup]],
    kv_cache_config: KVCacheConfig,
    max_num_reqs: int,
) -> UBatchRunner | None: ...
