# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.distributed.kv_transfer.kv_connector.v1.nixl import (
    base_scheduler as base_scheduler,
    base_worker as base_worker,
    connector as connector,
    metadata as metadata,
    pull_scheduler as pull_scheduler,
    pull_worker as pull_worker,
    push_scheduler as push_scheduler,
    push_worker as push_worker,
    scheduler as scheduler,
    stats as stats,
    worker as worker,
)
from vllm.distributed.kv_transfer.kv_connector.v1.nixl.base_scheduler import (
    NixlBaseConnectorScheduler as NixlBaseConnectorScheduler,
)
from vllm.distributed.kv_transfer.kv_connector.v1.nixl.base_worker import (
    NixlBaseConnectorWorker as NixlBaseConnectorWorker,
)
from vllm.distributed.kv_transfer.kv_connector.v1.nixl.connector import (
    NixlBaseConnector as NixlBaseConnector,
    NixlConnector as NixlConnector,
    NixlPullConnector as NixlPullConnector,
    NixlPushConnector as NixlPushConnector,
)
from vllm.distributed.kv_transfer.kv_connector.v1.nixl.metadata import (
    NixlAgentMetadata as NixlAgentMetadata,
    NixlConnectorMetadata as NixlConnectorMetadata,
    NixlHandshakePayload as NixlHandshakePayload,
)
from vllm.distributed.kv_transfer.kv_connector.v1.nixl.pull_scheduler import (
    NixlPullConnectorScheduler as NixlPullConnectorScheduler,
)
from vllm.distributed.kv_transfer.kv_connector.v1.nixl.pull_worker import (
    NixlPullConnectorWorker as NixlPullConnectorWorker,
)
from vllm.distributed.kv_transfer.kv_connector.v1.nixl.push_scheduler import (
    NixlPushConnectorScheduler as NixlPushConnectorScheduler,
)
from vllm.distributed.kv_transfer.kv_connector.v1.nixl.push_worker import (
    NixlPushConnectorWorker as NixlPushConnectorWorker,
)
from vllm.distributed.kv_transfer.kv_connector.v1.nixl.scheduler import (
    NixlConnectorScheduler as NixlConnectorScheduler,
)
from vllm.distributed.kv_transfer.kv_connector.v1.nixl.stats import (
    NixlKVConnectorStats as NixlKVConnectorStats,
)
from vllm.distributed.kv_transfer.kv_connector.v1.nixl.worker import (
    NixlConnectorWorker as NixlConnectorWorker,
)
__all__ = [
    'NixlAgentMetadata',
    'NixlBaseConnector',
    'NixlBaseConnectorScheduler',
    'NixlBaseConnectorWorker',
    'NixlConnector',
    'NixlConnectorMetadata',
    'NixlConnectorScheduler',
    'NixlConnectorWorker',
    'NixlHandshakePayload',
    'NixlKVConnectorStats',
    'NixlPullConnector',
    'NixlPullConnectorScheduler',
    'NixlPullConnectorWorker',
    'NixlPushConnector',
    'NixlPushConnectorScheduler',
    'NixlPushConnectorWorker',
]
