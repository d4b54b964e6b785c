# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.logger import _VllmLogger
from vllm.config import VllmConfig
from vllm.v1.kv_cache_interface import KVCacheLayerConfig
from vllm.v1.worker.gpu_worker import Worker
logger: _VllmLogger
class XPUWorker(Worker):
    def __init__(
        self,
        vllm_config: VllmConfig,
        local_rank: int,
        rank: int,
        distributed_init_method: str,
        is_driver_worker: bool = False,
    ) -> None: ...
    def get_kv_cache_layer_configs(self) -> dict[str, KVCacheLayerConfig]: ...
    def init_device(self) -> None: ...
    def _make_model_runner(self) -> Any: ...
    def shutdown(self) -> None: ...
    init_gpu_memory: int
