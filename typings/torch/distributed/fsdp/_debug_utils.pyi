# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn
from logging import Logger
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum
import torch
logger: Logger
class SimpleProfiler:
    class Type(str, Enum):
        ALL = 'all'
        ALLGATHER = 'all_gather'
        ALLGATHER_OBJ = 'all_gather_object'
        RESHARDING = 'resharding'
        H2D = 'H2D'
        D2H = 'D2H'
    results: dict[str, float] = ...
    profiling: set[str] = ...
    @classmethod
    def reset(cls) -> None: ...
    @classmethod
    @contextmanager
    def profile(cls, profile_type: str) -> Iterator[None]: ...
    @classmethod
    def dump_and_reset(cls, msg: str) -> None: ...
def _get_sharded_module_tree_with_module_name_to_fqns(
    model: torch.nn.Module,
) -> tuple[str, dict[str, list[str]]]: ...
