# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.distributed.elastic.events import api as api, handlers as handlers
import logging
from torch.distributed.elastic.events.handlers import get_logging_handler as get_logging_handler
from torch.distributed.elastic.events.api import (
    Event as Event,
    EventMetadataValue as EventMetadataValue,
    EventSource as EventSource,
    NodeState as NodeState,
    RdzvEvent as RdzvEvent,
)
_events_loggers: dict[str, logging.Logger]
def _get_or_create_logger(destination: str = 'null') -> logging.Logger: ...
def record(event: Event, destination: str = 'null') -> None: ...
def record_rdzv_event(event: RdzvEvent) -> None: ...
def construct_and_record_rdzv_event(
    run_id: str,
    message: str,
    node_state: NodeState,
    name: str = '',
    hostname: str = '',
    pid: int | None = None,
    master_endpoint: str = '',
    local_id: int | None = None,
    rank: int | None = None,
) -> None: ...
