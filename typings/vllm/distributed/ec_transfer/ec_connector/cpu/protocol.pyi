# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import enum
import msgspec
EC_CONNECTOR_VERSION: int
class XferStatus(enum.IntEnum):
    OK = 0
    NACK_MISSING = 1
    NACK_INCOMPAT = 2
    NACK_VERSION = 3
    NACK_INTERNAL = 4
    NACK_NOT_READY = 5
RETRYABLE_NACKS: frozenset[XferStatus]
EXPECTED_NACKS: frozenset[XferStatus]
class XferReq(msgspec.Struct, tag='req', omit_defaults=True):
    mm_hash: str
    compatibility_hash: str
    session_id: str = ''
    connector_version: int = ...
class XferAck(msgspec.Struct, tag='ack', omit_defaults=True):
    mm_hash: str
    status: XferStatus
    session_id: str = ''
    src_block_indices: list[int] = []
    agent_metadata: bytes = b''
    mem_descriptor: bytes = b''
def compute_ec_compatibility_hash(
    vllm_version: str,
    model: str,
    dtype: str,
    block_size_bytes: int,
) -> str: ...
