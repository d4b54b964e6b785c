# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.config.cache import CacheConfig
from vllm.config.device import DeviceConfig
from vllm.config.load import LoadConfig
from vllm.config.lora import LoRAConfig
from vllm.config.model import ModelConfig
from vllm.config.observability import ObservabilityConfig
from vllm.config.parallel import ParallelConfig
from vllm.config.scheduler import SchedulerConfig
from vllm.config.speculative import SpeculativeConfig
from vllm.logger import _VllmLogger
from abc import ABC, abstractmethod
from collections.abc import Callable
from concurrent.futures import Future
from functools import cached_property
from typing import Any, Literal, TypeVar, overload
from vllm.config import VllmConfig
from vllm.distributed.ec_transfer.ec_connector.utils import ECOutputAggregator
from vllm.distributed.kv_transfer.kv_connector.utils import KVOutputAggregator
from vllm.distributed.kv_transfer.kv_connector.v1.base import KVConnectorHandshakeMetadata
from vllm.lora.request import LoRARequest
from vllm.tasks import SupportedTask
from vllm.tracing import instrument
from vllm.v1.core.sched.output import GrammarOutput, SchedulerOutput
from vllm.v1.engine import ReconfigureDistributedRequest
from vllm.v1.kv_cache_interface import KVCacheConfig, KVCacheLayerConfig
from vllm.v1.metrics.stats import SchedulerIterationDetails
from vllm.v1.outputs import DraftTokenIds, ModelRunnerOutput
from vllm.v1.worker.worker_base import CompilationTimes, WorkerBase
from vllm.distributed.kv_transfer.kv_connector.base import KVConnectorBase
logger: _VllmLogger
_R = TypeVar('_R')
SLEEP_TAGS: frozenset[str]
FailureCallback = Callable[[], None]
def _check_worker_profile_kwargs(worker_cls: str, kwargs: dict[str, int]) -> None: ...
class Executor(ABC):
    uses_ray: bool = False
    supports_pp: bool = False
    @staticmethod
    def get_class(vllm_config: VllmConfig) -> type[Executor]: ...
    @instrument(span_name='Executor init')
    def __init__(self, vllm_config: VllmConfig) -> None: ...
    @abstractmethod
    def _init_executor(self) -> None: ...
    def initialize_from_config(self, kv_cache_configs: list[KVCacheConfig]) -> None: ...
    def compile_or_warm_up_model(self) -> list[CompilationTimes]: ...
    def extensible_kv_cache_unsupported_reason(
        self,
        layer_configs: list[dict[str, KVCacheLayerConfig]],
    ) -> str | None: ...
    def disable_extensible_kv_cache(self, reason: str) -> None: ...
    def extend_kv_cache(self, num_blocks: int) -> None: ...
    def register_failure_callback(self, callback: FailureCallback) -> Any: ...
    def determine_available_memory(self) -> list[int]: ...
    def get_kv_cache_layer_configs(self) -> list[dict[str, KVCacheLayerConfig]]: ...
    def set_mamba_block_size(self, mamba_block_size: int) -> None: ...
    def get_supported_kv_cache_layouts(self) -> list[list[str]]: ...
    def set_kv_cache_layout(self, layout_name: str, cp_kv_cache_interleave_size: int) -> None: ...
    @overload
    def collective_rpc(
        self,
        method: str | Callable[[WorkerBase], _R],
        timeout: float | None = None,
        args: tuple[Any, ...] = (),
        kwargs: dict[Any, Any] | None = None,
        non_block: Literal[False] = False,
    ) -> list[_R]: ...
    @overload
    def collective_rpc(
        self,
        method: str | Callable[[WorkerBase], _R],
        timeout: float | None = None,
        args: tuple[Any, ...] = (),
        kwargs: dict[Any, Any] | None = None,
        non_block: Literal[True] = True,
    ) -> Future[list[_R]]: ...
    def get_kv_connector_handshake_metadata(
        self,
    ) -> list[dict[tuple[int, int], KVConnectorHandshakeMetadata]]: ...
    @overload
    def execute_model(
        self,
        scheduler_output: SchedulerOutput,
        non_block: Literal[False] = False,
    ) -> ModelRunnerOutput | None: ...
    @overload
    def execute_model(
        self,
        scheduler_output: SchedulerOutput,
        non_block: Literal[True] = True,
    ) -> Future[ModelRunnerOutput | None]: ...
    @overload
    def sample_tokens(
        self,
        grammar_output: GrammarOutput | None,
        non_block: Literal[False] = False,
    ) -> ModelRunnerOutput: ...
    @overload
    def sample_tokens(
        self,
        grammar_output: GrammarOutput | None,
        non_block: Literal[True] = True,
    ) -> Future[ModelRunnerOutput]: ...
    def execute_dummy_batch(self) -> list[SchedulerIterationDetails] | None: ...
    def probe_forward(self) -> None: ...
    def take_draft_token_ids(self) -> DraftTokenIds | None: ...
    def profile(
        self,
        is_start: bool = True,
        profile_prefix: str | None = None,
        *,
        delay_iterations: int | None = None,
        max_iterations: int | None = None,
        profiler_kwargs: dict[Any, Any] | None = None,
    ) -> None: ...
    def save_sharded_state(
        self,
        path: str,
        pattern: str | None = None,
        max_size: int | None = None,
    ) -> None: ...
    @abstractmethod
    def check_health(self) -> None: ...
    def shutdown(self) -> None: ...
    def init_kv_output_aggregator(self, connector: KVConnectorBase) -> None: ...
    def init_ec_output_aggregator(self) -> None: ...
    @cached_property
    def supported_tasks(self) -> tuple[SupportedTask, ...]: ...
    def supports_draft_weight_updates(self) -> bool: ...
    def add_lora(self, lora_request: LoRARequest) -> bool: ...
    def remove_lora(self, lora_id: int) -> bool: ...
    def pin_lora(self, lora_id: int) -> bool: ...
    def list_loras(self) -> set[int]: ...
    def reset_mm_cache(self) -> None: ...
    def reset_encoder_cache(self) -> None: ...
    @property
    def is_sleeping(self) -> bool: ...
    def sleep(self, level: int = 1) -> None: ...
    def wake_up(self, tags: list[str] | None = None) -> None: ...
    def discard(self, tags: tuple[str, ...]) -> None: ...
    def reinitialize_distributed(self, reconfig_request: ReconfigureDistributedRequest) -> None: ...
    @classmethod
    def supports_async_scheduling(cls) -> bool: ...
    vllm_config: VllmConfig
    model_config: ModelConfig
    cache_config: CacheConfig
    lora_config: LoRAConfig | None
    load_config: LoadConfig
    parallel_config: ParallelConfig
    scheduler_config: SchedulerConfig
    device_config: DeviceConfig
    speculative_config: SpeculativeConfig | None
    observability_config: ObservabilityConfig
    sleeping_tags: set[str]
    kv_output_aggregator: KVOutputAggregator | None
    ec_output_aggregator: ECOutputAggregator | None
from vllm.v1.executor.uniproc_executor import (
    ExecutorWithExternalLauncher as _ExecutorWithExternalLauncher,
    UniProcExecutor as _UniProcExecutor,
)
UniProcExecutor = _UniProcExecutor
ExecutorWithExternalLauncher = _ExecutorWithExternalLauncher
