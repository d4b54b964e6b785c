# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from multiprocessing.shared_memory import SharedMemory
from vllm.logger import _VllmLogger
from vllm.multimodal.inputs import MultiModalKwargsItem
from vllm.v1.serial_utils import MsgpackDecoder, MsgpackEncoder
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from contextlib import contextmanager
from dataclasses import dataclass
from multiprocessing.synchronize import Lock as LockType
from typing import Any
from unittest.mock import patch
logger: _VllmLogger
class SingleWriterShmRingBuffer:
    def __init__(
        self,
        data_buffer_size: int,
        name: str | None = None,
        create: bool = False,
    ) -> None: ...
    def handle(self) -> tuple[int, Any]: ...
    def clear(self) -> None: ...
    def get_auth_secret(self) -> bytes: ...
    def _init_auth_secret(self) -> None: ...
    def close(self) -> None: ...
    def __del__(self) -> None: ...
    def int2byte(self, integer: int) -> bytes: ...
    def byte2int(self, byte_data: bytes) -> int: ...
    def allocate_buf(self, size: int) -> tuple[int, int]: ...
    @contextmanager
    def access_buf(self, address: int) -> Any: ...
    def free_buf(
        self,
        is_free_fn: Callable[[int, memoryview], bool],
        nbytes: int | None = None,
    ) -> Iterable[int]: ...
    data_buffer_size: int
    is_writer: bool
    ID_NBYTES: int
    ID_MAX: int
    SIZE_NBYTES: int
    MD_SIZE: int
    AUTH_SECRET_BYTES: int
    DATA_OFFSET: int
    monotonic_id_end: int
    monotonic_id_start: int
    data_buffer_start: int
    data_buffer_end: int
    metadata: dict[int, int]
    shared_memory: SharedMemory
class ObjectSerde(ABC):
    @abstractmethod
    def serialize(self, value: Any) -> tuple[Any, int, bytes, int]: ...
    @abstractmethod
    def deserialize(self, data: memoryview) -> Any: ...
class MsgpackSerde(ObjectSerde):
    def __init__(self) -> None: ...
    def serialize(self, value: Any) -> tuple[bytes | list[bytes], int, bytes, int]: ...
    def deserialize(self, data_view: memoryview) -> Any: ...
    encoder: MsgpackEncoder
    tensor_decoder: MsgpackDecoder
    mm_decoder: MsgpackDecoder
    _mm_kwargs_item_cls: type[MultiModalKwargsItem]
@dataclass(slots=True)
class ShmObjectStorageHandle:
    max_object_size: int
    n_readers: int
    ring_buffer_handle: tuple[int, str]
    serde_class: type[ObjectSerde]
    reader_lock: LockType | None
class SingleWriterShmObjectStorage:
    def __init__(
        self,
        max_object_size: int,
        n_readers: int,
        ring_buffer: SingleWriterShmRingBuffer,
        serde_class: type[ObjectSerde] = ...,
        reader_lock: LockType | None = None,
    ) -> None: ...
    def clear(self) -> None: ...
    def copy_to_buffer(
        self,
        data: bytes | list[bytes],
        data_bytes: int,
        metadata: bytes,
        md_bytes: int,
        data_view: memoryview,
    ) -> None: ...
    def _validate_monotonic_id(
        self,
        address: int,
        monotonic_id: int,
        buf_metadata: tuple[int, int],
    ) -> None: ...
    def _verify_reader_signature(
        self,
        address: int,
        monotonic_id: int,
        signature: list[int] | None,
        key: str | None,
    ) -> None: ...
    def verify_signature(
        self,
        key: str | None,
        address: int,
        monotonic_id: int,
        signature: list[int] | None,
    ) -> None: ...
    def _make_signature(self, key: str, address: int, monotonic_id: int) -> bytes: ...
    def increment_writer_flag(self, id: int) -> None: ...
    def increment_reader_flag(self, data_view: memoryview) -> None: ...
    def free_unused(self) -> None: ...
    def is_cached(self, key: str) -> bool: ...
    def get_cached(self, key: str) -> tuple[int, int]: ...
    def release_touches(self) -> None: ...
    def get_signature(self, key: str) -> list[int]: ...
    def put(self, key: str, value: Any) -> tuple[int, int]: ...
    def get(
        self,
        address: int,
        monotonic_id: int,
        signature: list[int] | None = None,
        key: str | None = None,
    ) -> Any: ...
    def touch(
        self,
        key: str,
        address: int = 0,
        monotonic_id: int = 0,
        signature: list[int] | None = None,
    ) -> None: ...
    def close(self) -> None: ...
    def handle(self) -> ShmObjectStorageHandle: ...
    @staticmethod
    def create_from_handle(handle: ShmObjectStorageHandle) -> SingleWriterShmObjectStorage: ...
    def default_is_free_check(self, id: int, buf: memoryview) -> bool: ...
    max_object_size: int
    n_readers: int
    serde_class: type[ObjectSerde]
    ser_de: ObjectSerde
    ring_buffer: SingleWriterShmRingBuffer
    is_writer: bool
    flag_bytes: int
    key_index: dict[str, tuple[int, int]]
    id_index: dict[int, str]
    writer_flag: dict[int, int]
    _touched: set[int]
    _reader_lock: LockType | None
