# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import ClassVar
from collections.abc import Mapping
from typing_extensions import override
from vllm.distributed.kv_transfer.kv_connector.v1.offloading.common import ReqId
from vllm.distributed.kv_transfer.kv_connector.v1.offloading.events import OffloadingEventsTracker
from vllm.distributed.kv_transfer.kv_connector.v1.offloading.state import (
    RequestOffloadState,
    SchedulerOffloadConfig,
)
from vllm.distributed.kv_transfer.kv_connector.v1.offloading.store_triggers.base import (
    StoreJobSink,
    StoreTriggerHandler,
)
from vllm.v1.core.sched.output import SchedulerOutput
from vllm.v1.kv_offload.base import StoreTrigger
class OnHandoffStoreHandler(StoreTriggerHandler):
    trigger: ClassVar[StoreTrigger] = ...
    def __init__(
        self,
        config: SchedulerOffloadConfig,
        events_tracker: OffloadingEventsTracker,
    ) -> None: ...
    @override
    def first_live_chunk_idx(
        self,
        req_status: RequestOffloadState,
        config_group_idx: int,
    ) -> int | None: ...
    @override
    def build_store_jobs(
        self,
        scheduler_output: SchedulerOutput,
        req_states: Mapping[ReqId, RequestOffloadState],
        sink: StoreJobSink,
    ) -> None: ...
    def _build_aligned_boundary_store_jobs(
        self,
        handoffs: dict[str, list[tuple[int, int, int]]],
        req_states: Mapping[ReqId, RequestOffloadState],
        sink: StoreJobSink,
    ) -> None: ...
    def _build_partial_tail_store_jobs(
        self,
        handoffs: dict[str, list[tuple[int, int, int]]],
        req_states: Mapping[ReqId, RequestOffloadState],
        sink: StoreJobSink,
    ) -> None: ...
    _cow_source_groups: frozenset[int]
