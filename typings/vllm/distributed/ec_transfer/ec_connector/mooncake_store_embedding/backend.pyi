# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from _thread import LockType
from torch.storage import UntypedStorage  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
from collections.abc import Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.distributed.ec_transfer.ec_connector.mooncake_store_embedding.data import TensorSpec
from vllm.distributed.ec_transfer.ec_connector.mooncake_store_embedding.store_client import (
    MooncakeEmbeddingStoreClient,
)
logger: _VllmLogger
@dataclass(slots=True)
class _StoreSave:
    tensor: torch.Tensor | None
    ready_event: torch.Event | None
    storage_ptr: int
    def release(self) -> None: ...
class MooncakeEmbeddingStoreBackend:
    def __init__(
        self,
        store_client: MooncakeEmbeddingStoreClient,
        namespace: str,
        *,
        max_pending_items: int,
        max_pending_bytes: int,
    ) -> None: ...
    def save_output(self, identifier: str, tensor: torch.Tensor) -> None: ...
    def resolve_inputs(
        self,
        expected_tensors: Mapping[str, TensorSpec],
        encoder_cache: dict[str, torch.Tensor],
        device: torch.device | str,
    ) -> set[str]: ...
    def _enqueue_save(self, identifier: str, tensor: torch.Tensor) -> bool: ...
    def _save(self, pool_key: str, save: _StoreSave) -> None: ...
    def reap(self) -> None: ...
    def shutdown(self) -> None: ...
    store_client: MooncakeEmbeddingStoreClient
    namespace: str
    max_pending_items: int
    max_pending_bytes: int
    _executor: ThreadPoolExecutor
    _pending: dict[str, tuple[Future[None], _StoreSave]]
    _pending_storages: dict[int, tuple[UntypedStorage, int]]
    _pending_lock: LockType
    _pending_bytes: int
    _step_candidates: set[str]
    _closed: bool
    _fatal_error: BaseException | None
def _record_tensor_ready_event(tensor: torch.Tensor) -> torch.Event | None: ...
