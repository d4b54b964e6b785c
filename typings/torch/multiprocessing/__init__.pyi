# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.multiprocessing import reductions as reductions
from typing import Any
import torch as torch
from torch.multiprocessing.reductions import init_reductions as init_reductions
from multiprocessing import *
from torch.multiprocessing.spawn import (
    ENV_VAR_PARALLEL_START as ENV_VAR_PARALLEL_START,
    ProcessContext as ProcessContext,
    ProcessExitedException as ProcessExitedException,
    ProcessRaisedException as ProcessRaisedException,
    spawn as spawn,
    SpawnContext as SpawnContext,
    start_processes as start_processes,
)
_sharing_strategy: str
_all_sharing_strategies: set[str]
def set_sharing_strategy(new_strategy: Any) -> None: ...
def get_sharing_strategy() -> Any: ...
def get_all_sharing_strategies() -> Any: ...
def _set_thread_name(name: str) -> None: ...
def _get_thread_name() -> str: ...
from multiprocessing.resource_tracker import ResourceTracker as _RT
__all__ = ['set_sharing_strategy', 'get_sharing_strategy', 'get_all_sharing_strategies']
