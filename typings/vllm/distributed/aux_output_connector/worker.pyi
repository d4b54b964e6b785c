# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from _thread import LockType
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
import numpy as np
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.distributed.aux_output_connector.connector import (
    AuxOutputConnectorMetadata,
    AuxRequestOutput,
)
from vllm.distributed.aux_output_connector.routed_experts import RoutedExpertsBuffer
from vllm.distributed.aux_output_connector.store import BackgroundBlockObjectStore
from vllm.model_executor.layers.fused_moe.routed_experts_capturer import RoutedExpertsCapturer
from vllm.v1.kv_cache_interface import KVCacheConfig
from vllm.v1.worker.gpu.input_batch import InputBatch
@dataclass(slots=True)
class _WorkerRequestState:
    aux_output_keys: list[str] = field(default_factory=list)
    pending_blocks: list[tuple[int, np.ndarray]] = field(default_factory=list)
    capture_cursor: int | None = None
    buffer_start: int = 0
    scheduled_cursor: int = 0
    emit_cursor: int = 0
    pending_outputs: int = 0
    finished: bool = False
@dataclass(slots=True)
class PendingAuxOutput:
    connector: AuxOutputWorkerConnector
    request_ids: list[str]
    token_starts: np.ndarray
    query_start_loc: np.ndarray
    routed_experts_gpu: torch.Tensor
    routed_experts: np.ndarray | None = None
    num_sampled: np.ndarray | None = None
    num_rejected: np.ndarray | None = None
    def enqueue_cpu_copy(self, num_sampled: np.ndarray, num_rejected: np.ndarray) -> None: ...
    def process_output(self) -> dict[str, AuxRequestOutput]: ...
class AuxOutputWorkerConnector:
    def __init__(self, *, vllm_config: VllmConfig, model: torch.nn.Module) -> None: ...
    def initialize_output_storage(self, kv_cache_config: KVCacheConfig) -> None: ...
    def prepare_output(self, input_batch: InputBatch) -> PendingAuxOutput | None: ...
    def process_output(self, pending: PendingAuxOutput) -> dict[str, AuxRequestOutput]: ...
    def _commit_output(self, pending: PendingAuxOutput) -> dict[str, AuxRequestOutput]: ...
    def _publish_blocks(
        self,
        batches: list[tuple[_WorkerRequestState, list[tuple[int, np.ndarray]]]],
        retain_keys: Sequence[str] = (),
        release_keys: Sequence[str] = (),
    ) -> None: ...
    def _teardown(self, request_ids: Iterable[str]) -> None: ...
    def begin_step(self, metadata: AuxOutputConnectorMetadata | None) -> None: ...
    def close(self) -> None: ...
    _capturer: RoutedExpertsCapturer
    _vllm_config: VllmConfig
    _store: BackgroundBlockObjectStore | None
    _buffer: RoutedExpertsBuffer | None
    _requests: dict[str, _WorkerRequestState]
    _generation: int
    _step_metadata: AuxOutputConnectorMetadata | None
    _pending_outputs: list[PendingAuxOutput]
    _lock: LockType
    _max_concurrent_batches: int
def get_aux_output_connector(
    model: torch.nn.Module,
    vllm_config: VllmConfig,
) -> AuxOutputWorkerConnector: ...
