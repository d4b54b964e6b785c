# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from multiprocessing.synchronize import Lock as LockType
from typing import Literal
from vllm.config import VllmConfig
from vllm.multimodal.cache.base import (
    BaseMultiModalProcessorCache,
    BaseMultiModalReceiverCache,
    MultiModalProcessorOnlyCache,
)
def _get_cache_type(vllm_config: VllmConfig) -> Literal[None, 'processor_only', 'lru', 'shm']: ...
def processor_cache_from_config(vllm_config: VllmConfig) -> BaseMultiModalProcessorCache | None: ...
def processor_only_cache_from_config(
    vllm_config: VllmConfig,
) -> MultiModalProcessorOnlyCache | None: ...
def engine_receiver_cache_from_config(
    vllm_config: VllmConfig,
) -> BaseMultiModalReceiverCache | None: ...
def worker_receiver_cache_from_config(
    vllm_config: VllmConfig,
    shared_worker_lock: LockType | None,
) -> BaseMultiModalReceiverCache | None: ...
