# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.distributed.kv_transfer.kv_connector.v1 import (
    base as base,
    decode_bench_connector as decode_bench_connector,
)
from vllm.distributed.kv_transfer.kv_connector.v1.base import (
    KVConnectorBase_V1 as KVConnectorBase_V1,
    KVConnectorRole as KVConnectorRole,
    SupportsHMA as SupportsHMA,
    supports_hma as supports_hma,
)
from vllm.distributed.kv_transfer.kv_connector.v1.decode_bench_connector import (
    DecodeBenchConnector as DecodeBenchConnector,
)
__all__ = [
    'KVConnectorRole',
    'KVConnectorBase_V1',
    'supports_hma',
    'SupportsHMA',
    'DecodeBenchConnector',
]
