# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.distributed.kv_transfer.kv_connector.v1.umbp import (
    connector as connector,
    data as data,
    runtime as runtime,
    stats as stats,
)
from vllm.distributed.kv_transfer.kv_connector.v1.umbp.connector import (
    UMBPStoreConnector as UMBPStoreConnector,
    UMBPStoreKVEvents as UMBPStoreKVEvents,
)
from vllm.distributed.kv_transfer.kv_connector.v1.umbp.data import (
    BlockIdentityCodec as BlockIdentityCodec,
    BlockTransferPlan as BlockTransferPlan,
    KVLayoutDescriptor as KVLayoutDescriptor,
    KVLayoutPlanner as KVLayoutPlanner,
    KVRange as KVRange,
    KVRegion as KVRegion,
    LoadSpec as LoadSpec,
    RankTopology as RankTopology,
    RequestTracker as RequestTracker,
    TransferJobState as TransferJobState,
    TransferJobStatus as TransferJobStatus,
    UMBPConnectorMetadata as UMBPConnectorMetadata,
    UMBPConnectorWorkerMetadata as UMBPConnectorWorkerMetadata,
    UMBPNamespace as UMBPNamespace,
)
from vllm.distributed.kv_transfer.kv_connector.v1.umbp.runtime import (
    UMBPRuntimeConfig as UMBPRuntimeConfig,
    UMBPRuntimeFactory as UMBPRuntimeFactory,
)
from vllm.distributed.kv_transfer.kv_connector.v1.umbp.stats import (
    UMBPStoreConnectorStats as UMBPStoreConnectorStats,
)
__all__ = [
    'UMBPStoreConnector',
    'UMBPStoreKVEvents',
    'BlockIdentityCodec',
    'BlockTransferPlan',
    'KVLayoutPlanner',
    'KVLayoutDescriptor',
    'KVRange',
    'KVRegion',
    'LoadSpec',
    'RequestTracker',
    'RankTopology',
    'TransferJobState',
    'TransferJobStatus',
    'UMBPConnectorMetadata',
    'UMBPConnectorWorkerMetadata',
    'UMBPNamespace',
    'UMBPRuntimeConfig',
    'UMBPRuntimeFactory',
    'UMBPStoreConnectorStats',
]
