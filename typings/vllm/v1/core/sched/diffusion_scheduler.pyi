# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.config import VllmConfig
from vllm.multimodal import MultiModalRegistry
from vllm.v1.kv_cache_interface import KVCacheConfig
from vllm.v1.structured_output import StructuredOutputManager
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from vllm.v1.core.sched.async_scheduler import AsyncScheduler
from vllm.v1.core.sched.output import SchedulerOutput
from vllm.v1.core.sched.scheduler import Scheduler
from vllm.v1.engine import EngineCoreOutputs
from vllm.v1.outputs import DraftTokenIds, LogprobsTensors, ModelRunnerOutput
from vllm.v1.request import Request
def diffusion_canvas_width(request: Request, canvas_length: int) -> int: ...
def _read_in_flight(request: Request, width: int) -> bool: ...
def _hold_prompt_scores(
    scores: dict[Any, Any],
    held: dict[Any, Any],
    emitting: set[str],
) -> dict[Any, Any]: ...
class DiffusionScheduler(Scheduler):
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
    def update_from_output(
        self,
        scheduler_output: SchedulerOutput,
        model_runner_output: ModelRunnerOutput,
    ) -> dict[int, EngineCoreOutputs]: ...
    def update_draft_token_ids(self, draft_token_ids: DraftTokenIds) -> None: ...
    _held_logprobs: dict[str, LogprobsTensors | None]
    _held_token_id_logprobs: dict[str, Tensor]
class DiffusionAsyncScheduler(DiffusionScheduler, AsyncScheduler):
    def schedule(self, throttle_prefills: bool = False) -> SchedulerOutput: ...
