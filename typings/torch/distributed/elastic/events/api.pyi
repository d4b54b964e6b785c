# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from dataclasses import dataclass, field
from enum import Enum
from typing import Union
EventMetadataValue = str | int | float | bool | None
class EventSource(str, Enum):
    AGENT = 'AGENT'
    WORKER = 'WORKER'
@dataclass
class Event:
    name: str
    source: EventSource
    timestamp: int = 0
    metadata: dict[str, EventMetadataValue] = field(default_factory=dict)
    def __str__(self) -> str: ...
    @staticmethod
    def deserialize(data: Union[str, Event]) -> Event: ...
    def serialize(self) -> str: ...
class NodeState(str, Enum):
    INIT = 'INIT'
    RUNNING = 'RUNNING'
    SUCCEEDED = 'SUCCEEDED'
    FAILED = 'FAILED'
@dataclass
class RdzvEvent:
    name: str
    run_id: str
    message: str
    hostname: str
    pid: int
    node_state: NodeState
    master_endpoint: str = ''
    rank: int | None = None
    local_id: int | None = None
    error_trace: str = ''
    def __str__(self) -> str: ...
    @staticmethod
    def deserialize(data: Union[str, RdzvEvent]) -> RdzvEvent: ...
    def serialize(self) -> str: ...
__all__ = ['EventSource', 'Event', 'NodeState', 'RdzvEvent']
