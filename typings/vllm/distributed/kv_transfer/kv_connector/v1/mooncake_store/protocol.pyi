# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.distributed.kv_transfer.kv_connector.v1.mooncake_store.data import MooncakeLookupResult
LOOKUP_MSG: bytes
RESET_MSG: bytes
RESP_OK: bytes
RESP_ERR: bytes
TAIL_KEY_BOUNDARY_ENTRY_SIZE: int
def encode_lookup_response(result: MooncakeLookupResult) -> bytes: ...
def decode_lookup_response(payload: bytes) -> MooncakeLookupResult: ...
