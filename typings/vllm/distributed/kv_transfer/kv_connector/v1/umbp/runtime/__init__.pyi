# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.distributed.kv_transfer.kv_connector.v1.umbp.runtime import (
    base as base,
    embedded as embedded,
    factory as factory,
    standalone as standalone,
)
from vllm.distributed.kv_transfer.kv_connector.v1.umbp.runtime.base import (
    IUMBPRuntime as IUMBPRuntime,
    UMBPSchedulerHandle as UMBPSchedulerHandle,
    UMBPWorkerHandle as UMBPWorkerHandle,
)
from vllm.distributed.kv_transfer.kv_connector.v1.umbp.runtime.embedded import (
    EmbeddedRuntime as EmbeddedRuntime,
)
from vllm.distributed.kv_transfer.kv_connector.v1.umbp.runtime.factory import (
    UMBPRuntimeConfig as UMBPRuntimeConfig,
    UMBPRuntimeFactory as UMBPRuntimeFactory,
)
from vllm.distributed.kv_transfer.kv_connector.v1.umbp.runtime.standalone import (
    StandaloneRuntime as StandaloneRuntime,
)
__all__ = [
    'IUMBPRuntime',
    'UMBPSchedulerHandle',
    'UMBPWorkerHandle',
    'UMBPRuntimeConfig',
    'UMBPRuntimeFactory',
    'EmbeddedRuntime',
    'StandaloneRuntime',
]
