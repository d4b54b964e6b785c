# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from msgspec.msgpack import Decoder, Encoder
from vllm.logger import _VllmLogger
PeerAddr = tuple[str, int]
logger: _VllmLogger
_MemDescList = list[tuple[int, int, int]]
_mem_desc_encoder: Encoder
_mem_desc_decoder: Decoder[list[tuple[int, int, int]]]
def serialize_mem_descriptor(descs: _MemDescList) -> bytes: ...
def deserialize_mem_descriptor(payload: bytes) -> _MemDescList: ...
def build_block_descs(
    base_ptr: int,
    num_blocks: int,
    block_size_bytes: int,
    device_id: int = 0,
) -> _MemDescList: ...
