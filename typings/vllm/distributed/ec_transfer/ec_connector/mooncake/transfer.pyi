# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from _thread import LockType
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.logger import _VllmLogger
from dataclasses import dataclass
import torch  # type: ignore[import-not-found, import-untyped]
logger: _VllmLogger
_MOONCAKE_IMPORT_ERROR: ImportError | None
from mooncake.engine import TransferEngine  # type: ignore[attr-defined, import-not-found, import-untyped]
def ensure_mooncake_available() -> None: ...
@dataclass(slots=True)
class _SourceRegistration:
    tensor: torch.Tensor
    nbytes: int
    users: int = 1
class MooncakeTransfer:
    def __init__(self, hostname: str, protocol: str) -> None: ...
    def _ensure_engine(self) -> TransferEngine: ...
    def ensure_ready(self) -> None: ...
    def local_session(self) -> str: ...
    def register_memory(self, tensor: torch.Tensor) -> int: ...
    def unregister_memory(self, tensor: torch.Tensor) -> bool: ...
    @staticmethod
    def _source_range(tensor: torch.Tensor) -> tuple[int, int]: ...
    def acquire_sources(self, tensors: list[torch.Tensor]) -> list[int]: ...
    def release_sources(self, addresses: list[int]) -> bool: ...
    def write(
        self,
        session: str,
        sources: list[int],
        destinations: list[int],
        lengths: list[int],
    ) -> None: ...
    def close(self) -> None: ...
    _hostname: str
    _protocol: str
    _engine: TransferEngine | None
    _engine_lock: LockType
    _source_registrations: dict[int, _SourceRegistration]
    _pending_unregister: dict[int, Tensor]
    _registration_lock: LockType
    _closed: bool
error: Any
