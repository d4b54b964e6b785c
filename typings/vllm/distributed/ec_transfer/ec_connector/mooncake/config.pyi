# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from dataclasses import dataclass
from vllm.config import VllmConfig
_RESERVATION_TTL_SECONDS: int
def _positive_int(name: str, value: object) -> int: ...
def _positive_float(name: str, value: object) -> float: ...
@dataclass(frozen=True, slots=True)
class MooncakeECConfig:
    is_producer: bool
    is_consumer: bool
    protocol: str
    buffer_device: str
    control_host: str
    control_port: int
    control_addr: str
    control_timeout_ms: int
    push_wait_timeout_s: float
    pool_size: int
    cross_encoder_cache: bool = False
    store_max_pending_items: int = 32
    store_max_pending_bytes: int = ...
    store_read_buffer_bytes: int = ...
    @classmethod
    def from_vllm_config(cls, vllm_config: VllmConfig) -> MooncakeECConfig: ...
