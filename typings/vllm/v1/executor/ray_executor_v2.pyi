# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from _thread import LockType
from threading import Thread
from vllm.config.parallel import ParallelConfig
from vllm.logger import _VllmLogger
from dataclasses import dataclass
from typing import Any
from torch.distributed import TCPStore  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.distributed.device_communicators.shm_broadcast import Handle, MessageQueue
from vllm.v1.executor.multiproc_executor import MultiprocExecutor, WorkerProc
from ray.actor import ActorHandle  # type: ignore[attr-defined, import-not-found, import-untyped]
from ray.types import ObjectRef  # type: ignore[attr-defined, import-not-found, import-untyped]
logger: _VllmLogger
@dataclass(slots=True)
class RayWorkerHandle:
    actor: ActorHandle
    rank: int
    local_rank: int
    node_id: str
    bundle_id_idx: int = -1
    run_ref: ObjectRef | None = None
    def run(self) -> None: ...
class RayWorkerProc(WorkerProc):
    def __init__(
        self,
        vllm_config: VllmConfig,
        rank: int,
        input_shm_handle: Handle,
        is_driver_worker: bool,
        is_driver_node: bool = False,
    ) -> None: ...
    def create_dist_init_method(self) -> str: ...
    def get_node_and_physical_gpu_ids(self) -> tuple[str, list[int]]: ...
    def initialize_worker(
        self,
        local_rank: int,
        env_vars: dict[str, str],
        distributed_init_method: str,
        driver_env_vars: dict[str, str] | None = None,
        assigned_physical_gpu_ids: list[int] | None = None,
    ) -> None: ...
    def _init_message_queues(self, input_shm_handle: Handle, vllm_config: VllmConfig) -> None: ...
    def wait_for_init(self) -> dict[Any, Any]: ...
    def run(self) -> None: ...
    _is_driver_node: bool
    _parallel_config: ParallelConfig
    _init_kwargs: dict[str, object]
    _dist_init_store: TCPStore
    local_rank: int
    peer_response_handles: list[dict[Any, Any]]
class RayExecutorV2(MultiprocExecutor):
    uses_ray: bool = True
    supports_pp: bool = True
    def __init__(self, vllm_config: VllmConfig) -> None: ...
    def _build_runtime_env(self) -> dict[Any, Any]: ...
    @staticmethod
    def _get_actor_resource_kwargs() -> dict[str, Any]: ...
    def _init_executor(self) -> None: ...
    def start_worker_monitor(self, inline: Any = False) -> None: ...
    def _join_monitor_thread(self) -> None: ...
    def shutdown(self) -> None: ...
    shutdown_lock: LockType
    ray_worker_handles: list[RayWorkerHandle]
    driver_env_vars: dict[str, str]
    response_mqs: list[MessageQueue]
    _monitor_thread: Thread
