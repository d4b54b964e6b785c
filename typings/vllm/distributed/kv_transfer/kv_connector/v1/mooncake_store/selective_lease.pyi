# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
from collections.abc import Callable, Sequence
from typing import Any, Protocol
from vllm.distributed.kv_transfer.kv_connector.v1.mooncake_store.data import (
    ChunkedTokenDatabase,
    MooncakeLookupResult,
)
from vllm.v1.core.kv_cache_utils import BlockHash
from vllm.v1.kv_cache_interface import KVCacheGroup
logger: _VllmLogger
_LEASE_ROUNDS: int
class _LeaseFailedError(Exception): ...
class _RecordOperation(Protocol):
    def __call__(
        self,
        operation: str,
        duration_seconds: float,
        num_keys: int,
        *,
        num_bytes: int = 0,
        status: str = 'ok',
        num_failed_keys: int = 0,
    ) -> None: ...
class SelectiveLookupLease:
    def __init__(
        self,
        store: Any,
        token_dbs: Sequence[ChunkedTokenDatabase],
        kv_cache_groups: Sequence[KVCacheGroup],
        lookup_key_prefixes: Sequence[Sequence[str]],
        record_operation: _RecordOperation,
    ) -> None: ...
    @staticmethod
    def _check_supported(store: Any) -> None: ...
    def probe(self, keys: list[str]) -> list[int]: ...
    def lease_hit(
        self,
        block_hashes: Sequence[BlockHash],
        hit: MooncakeLookupResult,
        load_masks: tuple[list[bool], ...],
        exists_set: set[tuple[int, bytes]],
        longest_hit: Callable[[set[tuple[int, bytes]]], tuple[MooncakeLookupResult, tuple[list[bool], ...]]],
    ) -> MooncakeLookupResult: ...
    def loaded_keys(
        self,
        block_hashes: Sequence[BlockHash],
        hit: MooncakeLookupResult,
        load_masks: tuple[list[bool], ...],
    ) -> tuple[list[str], list[tuple[int, bytes]]]: ...
    def _lease(
        self,
        block_hashes: Sequence[BlockHash],
        hit: MooncakeLookupResult,
        load_masks: tuple[list[bool], ...],
    ) -> set[tuple[int, bytes]]: ...
    def _record_lease_error(self, start: float, num_keys: int, num_failed: int) -> None: ...
    store: Any
    token_dbs: Sequence[ChunkedTokenDatabase]
    kv_cache_groups: Sequence[KVCacheGroup]
    lookup_key_prefixes: Sequence[Sequence[str]]
    record_operation: _RecordOperation
