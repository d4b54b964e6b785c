# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.distributed.kv_transfer.kv_connector.v1.lmcache_integration import (
    multi_process_adapter as multi_process_adapter,
    vllm_v1_adapter as vllm_v1_adapter,
)
from vllm.distributed.kv_transfer.kv_connector.v1.lmcache_integration.multi_process_adapter import (
    LMCacheMPSchedulerAdapter as LMCacheMPSchedulerAdapter,
    LMCacheMPWorkerAdapter as LMCacheMPWorkerAdapter,
    LoadStoreOp as LoadStoreOp,
    ParallelStrategy as ParallelStrategy,
)
__all__ = [
    'vllm_v1_adapter',
    'multi_process_adapter',
    'LMCacheMPSchedulerAdapter',
    'LMCacheMPWorkerAdapter',
    'LoadStoreOp',
    'ParallelStrategy',
]
