# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.distributed
from logging import Logger
from dataclasses import dataclass
from typing import Any, Generic, TypeVar
from collections.abc import Callable, Iterable
import torch
import torch.distributed as dist
logger: Logger
T = TypeVar('T')
@dataclass
class SyncPayload(Generic[T]):
    stage_name: str | None
    success: bool
    payload: T
    exception: Exception | None = None
def broadcast(
    data_or_fn: T | Callable[[], T],
    *,
    success: bool = True,
    stage_name: str | None = None,
    rank: int = 0,
    pg: dist.ProcessGroup | None = None,
) -> T: ...
def all_gather(
    data_or_fn: T | Callable[[], T],
    stage_name: str | None = None,
    pg: dist.ProcessGroup | None = None,
) -> list[T]: ...
def all_gather_object_enforce_type(
    pg: dist.ProcessGroup,
    object_list: list[Any],
    obj: Any,
    type_checker: Callable[[Any, Any], bool] = ...,
) -> None: ...
def _summarize_ranks(ranks: Iterable[int]) -> str: ...
def _check_philox_rng_sync(
    generator: torch.Generator,
    group: dist.ProcessGroup,
) -> tuple[dict[Any, set[Any]], str]: ...
def _check_cpu_rng_sync(
    generator: torch.Generator,
    group: dist.ProcessGroup,
) -> tuple[dict[Any, set[Any]], str]: ...
def _check_rng_sync_internal(
    generator: torch.Generator,
    group: dist.ProcessGroup,
) -> tuple[dict[Any, set[Any]], str]: ...
def _desync_table_str(tag: str, value_ranks: dict[Any, set[int]]) -> str: ...
def _check_rng_sync(generator: torch.Generator, group: dist.ProcessGroup) -> str | None: ...
__all__ = ['SyncPayload', 'broadcast', 'all_gather', 'all_gather_object_enforce_type']
