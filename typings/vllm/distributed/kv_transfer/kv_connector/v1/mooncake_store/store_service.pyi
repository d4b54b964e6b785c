# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from queue import Queue
from vllm.logger import _VllmLogger
from collections.abc import Callable
from typing import Any
from vllm.distributed.kv_transfer.kv_connector.v1.mooncake_store.data import ReqMeta
logger: _VllmLogger
class MooncakeStoreService:
    def __init__(self, store: Any) -> None: ...
    @staticmethod
    def _validate_results(results: list[int], count: int) -> bool: ...
    def check_save_exists(self, keys: list[str]) -> list[int]: ...
    def put(
        self,
        keys: list[str],
        addrs: list[list[int]],
        sizes: list[list[int]],
        replicate_config: Any,
    ) -> list[int]: ...
    def get(self, keys: list[str], addrs: list[list[int]], sizes: list[list[int]]) -> list[int]: ...
    def lookup_exists(
        self,
        keys: list[str],
        exists_fn: Callable[[list[str]], list[int]],
    ) -> list[int]: ...
    store: Any
    save_queue: Queue[ReqMeta | None]
    load_queue: Queue[ReqMeta]
