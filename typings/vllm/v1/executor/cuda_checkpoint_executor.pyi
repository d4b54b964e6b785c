# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from _thread import RLock
from vllm.logger import _VllmLogger
from concurrent.futures import Future
from multiprocessing.process import BaseProcess
from typing import Any
from vllm.v1.executor.multiproc_executor import MultiprocExecutor
logger: _VllmLogger
def _serialized(method: Any): ...
def _validate_nccl_checkpoint(worker: Any, suspended: Any) -> None: ...
class CUDACheckpointExecutor(MultiprocExecutor):
    def __init__(self, vllm_config: Any, monitor_workers: Any = True) -> None: ...
    def _record(self, **event: Any) -> None: ...
    def collective_rpc(
        self,
        method: Any,
        timeout: Any = None,
        args: Any = (),
        kwargs: Any = None,
        non_block: Any = False,
        unique_reply_rank: Any = None,
        kv_output_aggregator: Any = None,
        ec_output_aggregator: Any = None,
    ) -> Any: ...
    def check_health(self) -> None: ...
    @staticmethod
    def _ensure_worker_termination(worker_procs: list[BaseProcess]) -> None: ...
    def _close_checkpoint(self) -> None: ...
    def _stop_failed(self) -> None: ...
    @_serialized
    def sleep(self, level: Any = 1) -> None: ...
    @_serialized
    def wake_up(self, tags: Any = None) -> None: ...
    @_serialized
    def shutdown(self) -> None: ...
    _checkpoint_lock: RLock
    _checkpoint: Any | None
    _checkpoint_active: bool
    _checkpoint_flashinfer: Any | bool
    _use_nccl_suspend: Any
