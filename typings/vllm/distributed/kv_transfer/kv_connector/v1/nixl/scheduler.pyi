# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.distributed.kv_transfer.kv_connector.v1.nixl.pull_scheduler import (
    NixlPullConnectorScheduler as NixlPullConnectorScheduler,
)
NixlConnectorScheduler = NixlPullConnectorScheduler
__all__ = ['NixlConnectorScheduler', 'NixlPullConnectorScheduler']
