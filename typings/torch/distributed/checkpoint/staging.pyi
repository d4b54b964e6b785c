# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._C import Stream, device
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from datetime import timedelta
from typing import Any
from typing_extensions import deprecated, Protocol, runtime_checkable
import torch
from torch.distributed import ProcessGroup
from torch.distributed.checkpoint._pg_transport import PGTransport
from torch.distributed.checkpoint._state_dict_stager import StateDictStager
from torch.distributed.checkpoint.metadata import STATE_DICT_TYPE
@runtime_checkable
class AsyncStager(Protocol):
    _synchronize_after_execute: bool = True
    @property
    def should_synchronize_after_execute(self) -> bool: ...
    def stage(self, state_dict: STATE_DICT_TYPE) -> Future[STATE_DICT_TYPE] | STATE_DICT_TYPE: ...
    @deprecated('`synchronize_staging` is deprecated and will be removed in future versions.Please use staging_future from AsyncSaveResponse instead.')
    def synchronize_staging(self) -> None: ...
    def close(self) -> None: ...
@dataclass
class StagingOptions:
    use_pinned_memory: bool = True
    use_shared_memory: bool = True
    use_async_staging: bool = True
    use_non_blocking_copy: bool = True
class DefaultStager(AsyncStager):
    def __init__(self, config: StagingOptions = ...) -> None: ...
    def stage(
        self,
        state_dict: STATE_DICT_TYPE,
        **kwargs: Any,
    ) -> STATE_DICT_TYPE | Future[STATE_DICT_TYPE]: ...
    def _stage(self, state_dict: STATE_DICT_TYPE, **kwargs: Any) -> STATE_DICT_TYPE: ...
    def close(self) -> None: ...
    def synchronize_staging(self) -> None: ...
    _config: StagingOptions
    _state_dict_stager: StateDictStager
    _staging_executor: ThreadPoolExecutor | None
    _staging_stream: Stream | None
    _staging_future: Future[dict[str, Any]] | None
class BlockingAsyncStager(AsyncStager):
    _synchronize_after_execute: bool = False
    def __init__(self, cache_staged_state_dict: bool = False, type_check: bool = False) -> None: ...
    def stage(self, state_dict: STATE_DICT_TYPE) -> STATE_DICT_TYPE: ...
    def synchronize_staging(self) -> None: ...
    def close(self) -> None: ...
    cache_staged_state_dict: bool
    type_check: bool
    state_dict_cache: dict[str, Any] | None
class _ReplicationStager(AsyncStager):
    _synchronize_after_execute: bool = False
    def __init__(
        self,
        pg: ProcessGroup,
        timeout: timedelta = ...,
        device: torch.device = ...,
        storage_dir: str | None = None,
    ) -> None: ...
    def stage(self, state_dict: STATE_DICT_TYPE) -> Future[STATE_DICT_TYPE] | STATE_DICT_TYPE: ...
    def _persist_state_dict(
        self,
        state_dict: STATE_DICT_TYPE,
        current_rank: int,
        partner_rank: int,
    ) -> None: ...
    def _get_persisted_path(self, current_rank: int, partner_rank: int) -> str: ...
    def synchronize_staging(self) -> None: ...
    def close(self) -> None: ...
    _pg: ProcessGroup
    _timeout: timedelta
    _device: device
    _transport: PGTransport
    _storage_dir: str
__all__ = ['AsyncStager', 'BlockingAsyncStager', 'DefaultStager', 'StagingOptions']
