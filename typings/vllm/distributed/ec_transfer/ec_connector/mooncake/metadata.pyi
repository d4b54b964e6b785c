# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from dataclasses import dataclass, field
from vllm.distributed.ec_transfer.ec_connector.base import (
    ECConnectorMetadata,
    ECConnectorWorkerMetadata,
)
from vllm.distributed.ec_transfer.ec_connector.mooncake_store_embedding.data import TensorSpec
@dataclass(slots=True)
class ECMooncakeLoadSpec:
    mm_hash: str
    nbytes: int
    shape: tuple[int, ...]
    dtype: str
    transfer_id: str
    local: bool = False
@dataclass(slots=True)
class ECMooncakePushSpec:
    mm_hash: str
    nbytes: int
    shape: tuple[int, ...]
    dtype: str
    consumer_zmq: str
    transfer_id: str
    request_id: str = ''
@dataclass
class ECMooncakeConnectorMetadata(ECConnectorMetadata):
    loads: list[ECMooncakeLoadSpec] = field(default_factory=list)
    pushes: list[ECMooncakePushSpec] = field(default_factory=list)
    freed: list[str] | None = None
    store_candidates: dict[str, TensorSpec] = field(default_factory=dict)
@dataclass
class ECMooncakeWorkerMetadata(ECConnectorWorkerMetadata):
    loaded: set[str] = field(default_factory=set)
    failed_loads: set[str] = field(default_factory=set)
    reclaimed: set[str] = field(default_factory=set)
    pending_saves: bool = False
    failed_saves: set[str] = field(default_factory=set)
    def aggregate(self, other: ECConnectorWorkerMetadata) -> ECMooncakeWorkerMetadata: ...
