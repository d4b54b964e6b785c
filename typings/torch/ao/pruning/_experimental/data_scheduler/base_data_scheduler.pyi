# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import abc
from torch.ao.pruning._experimental.data_sparsifier import BaseDataSparsifier
class BaseDataScheduler:
    def __init__(
        self,
        data_sparsifier: Any,
        schedule_param: str,
        last_epoch: Any = -1,
        verbose: Any = False,
    ) -> None: ...
    @abc.abstractmethod
    def get_schedule_param(self) -> Any: ...
    def __repr__(self) -> Any: ...
    def state_dict(self) -> dict[Any, Any]: ...
    def load_state_dict(self, state_dict: Any) -> None: ...
    def get_last_param(self) -> dict[str, Any | None]: ...
    def step(self) -> None: ...
    data_sparsifier: BaseDataSparsifier
    schedule_param: str
    base_param: dict[str, Any | None]
    last_epoch: Any
    _step_count: int
    verbose: Any
    _get_sp_called_within_step: bool
    _last_param: dict[str, Any | None]
__all__ = ['BaseDataScheduler']
