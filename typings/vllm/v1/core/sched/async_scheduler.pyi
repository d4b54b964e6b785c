# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.config import VllmConfig
from vllm.multimodal import MultiModalRegistry
from vllm.v1.kv_cache_interface import KVCacheConfig
from vllm.v1.structured_output import StructuredOutputManager
from vllm.v1.core.sched.output import SchedulerOutput
from vllm.v1.core.sched.scheduler import Scheduler
class AsyncScheduler(Scheduler):
    def __init__(
        self,
        *args: Any,
        vllm_config: VllmConfig = ...,
        kv_cache_config: KVCacheConfig = ...,
        structured_output_manager: StructuredOutputManager = ...,
        block_size: int = ...,
        hash_block_size: int | None = ...,
        mm_registry: MultiModalRegistry = ...,
        include_finished_set: bool = ...,
        collect_stats: bool = ...,
    ) -> None: ...
    def _update_after_schedule(self, scheduler_output: SchedulerOutput) -> None: ...
    decode_stagger: int
