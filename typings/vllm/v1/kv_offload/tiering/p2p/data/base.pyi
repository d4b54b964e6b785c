# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from concurrent.futures import Future
from typing import Literal, NamedTuple
CancelMode = Literal['immediate', 'wait']
class PollResult(NamedTuple):
    done: Sequence[int]
    failed: Sequence[int]
    peer_fault: str | None = None
class DataTransport(ABC):
    def __init__(self, view: memoryview, config_fields: dict[Any, Any] | None = None) -> None: ...
    @property
    def base_addr(self) -> int: ...
    @property
    def num_blocks(self) -> int: ...
    @property
    def block_len(self) -> int: ...
    @property
    def config_fingerprint(self) -> str: ...
    @staticmethod
    def _compute_fingerprint(config_fields: dict[Any, Any] | None) -> str: ...
    @abstractmethod
    def get_agent_metadata(self) -> bytes: ...
    @abstractmethod
    def add_remote_peer(
        self,
        peer_id: str,
        agent_metadata: bytes,
        base_addr: int,
        num_blocks: int,
        block_len: int,
    ) -> None: ...
    def add_remote_peer_async(
        self,
        peer_id: str,
        agent_metadata: bytes,
        base_addr: int,
        num_blocks: int,
        block_len: int,
    ) -> Future[None]: ...
    @abstractmethod
    def remove_remote_peer(self, peer_id: str) -> None: ...
    def poll_retired(self) -> list[int]: ...
    def force_release_retired(self, transfer_ids: Iterable[int]) -> None: ...
    @abstractmethod
    def write_blocks(
        self,
        peer_id: str,
        local_idxs: list[int],
        remote_idxs: list[int],
    ) -> int | None: ...
    @abstractmethod
    def poll(self, peer_id: str | None = None) -> PollResult: ...
    @abstractmethod
    def cancel(self, transfer_ids: Iterable[int], mode: CancelMode = 'immediate') -> list[int]: ...
    @abstractmethod
    def close(self) -> None: ...
    _view: memoryview[int]
    _base_addr: int
    _num_blocks: int
    _block_len: int
    _config_fingerprint: str
