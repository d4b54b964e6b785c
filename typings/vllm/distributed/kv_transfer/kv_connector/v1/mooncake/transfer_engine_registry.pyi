# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
from dataclasses import dataclass
from typing import Any
logger: _VllmLogger
@dataclass(frozen=True, slots=True)
class SharedMooncakeTransferEngine:
    engine: Any
    hostname: str
    rpc_port: int
    protocol: str
_SHARED: SharedMooncakeTransferEngine | None
def register_shared_transfer_engine(
    *,
    engine: Any,
    hostname: str,
    rpc_port: int,
    protocol: str,
) -> None: ...
def get_shared_transfer_engine() -> SharedMooncakeTransferEngine | None: ...
def clear_shared_transfer_engine(engine: Any) -> None: ...
