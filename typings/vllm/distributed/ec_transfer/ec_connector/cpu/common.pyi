# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from dataclasses import dataclass, field
from vllm.distributed.ec_transfer.ec_connector.base import (
    ECConnectorMetadata,
    ECConnectorWorkerMetadata,
)
from vllm.distributed.ec_transfer.ec_connector.cpu.ec_shared_region import ECSharedRegion
from vllm.config import VllmConfig
@dataclass
class ECCPUConnectorMetadata(ECConnectorMetadata):
    saves: dict[str, list[int]] = field(default_factory=dict)
    loads: dict[str, tuple[int, list[int], tuple[int, int]]] = field(default_factory=dict)
@dataclass
class ECCPUWorkerMetadata(ECConnectorWorkerMetadata):
    completed_saves: list[str] = field(default_factory=list)
    completed_loads: list[int] = field(default_factory=list)
    def aggregate(self, other: ECConnectorWorkerMetadata) -> ECConnectorWorkerMetadata: ...
def create_ec_shared_region(vllm_config: VllmConfig) -> ECSharedRegion: ...
