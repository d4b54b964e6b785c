# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Iterable
from pathlib import Path
from vllm.v1.kv_offload.async_lookup import AsyncLookupManager
from vllm.v1.kv_offload.base import OffloadKey, ReqContext
class ECFileLookup(AsyncLookupManager):
    def __init__(self, root_dir: Path, namespace_digest: str) -> None: ...
    @staticmethod
    def key(cache_key: str, file_size_bytes: int) -> OffloadKey: ...
    def batch_lookup(self, keys: list[OffloadKey], req_context: ReqContext) -> Iterable[bool]: ...
    _root_dir: Path
    _namespace_digest: str
