# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from _ctypes import Array
from _struct import Struct
from _thread import LockType
from ctypes import c_char
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
from collections.abc import Callable, Generator, Mapping
from contextlib import contextmanager
from enum import IntEnum
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.distributed.ec_transfer.ec_connector.mooncake_store_embedding.data import TensorSpec
logger: _VllmLogger
_UNSAFE_CLIENTS: list[Any]
class _MooncakeErrorCode(IntEnum):
    NO_AVAILABLE_HANDLE = -200
    INVALID_PARAMS = -600
    INVALID_REPLICA = -702
    REPLICA_IS_NOT_READY = -703
    OBJECT_NOT_FOUND = -704
    OBJECT_ALREADY_EXISTS = -705
    LEASE_EXPIRED = -707
    RPC_FAIL = -900
    RPC_TIMEOUT = -901
    TENANT_QUOTA_EXCEEDED = -1700
_SAFE_IO_REJECTIONS: frozenset[_MooncakeErrorCode]
_SAFE_GET_REJECTIONS: frozenset[_MooncakeErrorCode]
_SAFE_PUT_REJECTIONS: frozenset[_MooncakeErrorCode]
_MOONCAKE_TENSOR_OBJECT_MAGIC: int
_MOONCAKE_TENSOR_HEADER: Struct
_MOONCAKE_DTYPE_TO_TORCH_DTYPE: dict[int, str]
_TORCH_DTYPE_TO_MOONCAKE_DTYPE: dict[str, int]
def create_mooncake_embedding_store_client(
    read_buffer_bytes: int = ...,
) -> MooncakeEmbeddingStoreClient: ...
class EmbeddingStoreError(RuntimeError): ...
class EmbeddingStoreOperationError(EmbeddingStoreError): ...
def _batch_get_completed_safely(results: Any, capacities: list[int]) -> bool: ...
class MooncakeEmbeddingStoreClient:
    def __init__(
        self,
        store: Any,
        replicate_config: Any | None = None,
        *,
        read_buffer_bytes: int = ...,
    ) -> None: ...
    def _check_healthy(self) -> None: ...
    def _poison(self, owners: list[Any]) -> None: ...
    @contextmanager
    def _registered_io(
        self,
        buffers: list[tuple[Any, int, int]],
    ) -> Generator[Callable[[int], None]]: ...
    def close(self) -> None: ...
    def exists(self, pool_key: str) -> bool: ...
    def batch_exists(self, keys: list[str]) -> list[bool]: ...
    def load_tensors(
        self,
        expected: Mapping[str, TensorSpec],
        device: torch.device | str,
    ) -> dict[str, torch.Tensor]: ...
    def _load_chunk(
        self,
        expected: dict[str, TensorSpec],
        device: torch.device,
    ) -> dict[str, torch.Tensor]: ...
    def put_tensor(self, pool_key: str, tensor: torch.Tensor) -> None: ...
    def _unregister_buffer(self, addr: int) -> None: ...
    _lifetime_lock: LockType
    _unsafe_owners: list[Any]
    _poisoned: bool
    store: Any
    replicate_config: Any | None
    _read_buffer_bytes: int
    _read_buffer: Tensor | None
    _put_header: Array[c_char] | None
def _validate_mooncake_tensor_metadata(
    pool_key: str,
    metadata: bytes,
    expected: TensorSpec,
) -> None: ...
def _encode_mooncake_tensor_metadata(tensor: torch.Tensor) -> bytes: ...
