# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.v1.kv_offload.base import LoadStoreSpec, OffloadKey
class FSLoadStoreSpec(LoadStoreSpec):
    def __init__(self, keys: list[OffloadKey]) -> None: ...
    keys: list[OffloadKey]
