# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
from typing import Any
from typing_extensions import override
from vllm.v1.kv_offload.base import (
    CanonicalKVCaches,
    OffloadingManager,
    OffloadingMetricMetadata,
    OffloadingSpec,
    OffloadingWorker,
)
from vllm.v1.kv_offload.config import OffloadingConfig
from vllm.v1.kv_offload.cpu.common import CPUOffloadingInfo
from vllm.v1.kv_offload.cpu.gpu_worker import CPUOffloadingWorker
logger: _VllmLogger
_CHUNK_AGE_BUCKETS: tuple[int, int, int, int, int, int, int, int, int, int, int, int]
def _all_workers_barrier() -> None: ...
class CPUOffloadingSpec(OffloadingSpec):
    BLOCK_SIZE_ALIGNMENT: int = ...
    SHARED_REGION_PER_RANK: bool = ...
    @classmethod
    def build_metric_definitions(
        cls,
        extra_config: dict[str, Any],
    ) -> dict[str, OffloadingMetricMetadata]: ...
    def __init__(self, config: OffloadingConfig) -> None: ...
    @classmethod
    @override
    def config_info_keys(cls, extra_config: dict[str, Any]) -> tuple[str, ...]: ...
    @override
    def get_manager(self) -> OffloadingManager: ...
    def _uses_shared_region(self) -> bool: ...
    @property
    def _replicated_prefault_shard(self) -> tuple[int, int] | None: ...
    def create_worker(self, kv_caches: CanonicalKVCaches) -> CPUOffloadingWorker: ...
    @override
    def get_worker(self, kv_caches: CanonicalKVCaches) -> OffloadingWorker: ...
    async_init_pin_pace: float
    num_chunks: int
    kv_bytes_per_chunk: int
    cpu_page_size_per_worker: int
    cpu_info: CPUOffloadingInfo
    _manager: OffloadingManager | None
    _worker: CPUOffloadingWorker | None
    eviction_policy: str
    cache_policy_module_path: str | None
