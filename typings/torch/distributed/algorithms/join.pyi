# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._C import device
from abc import ABC, abstractmethod
from types import TracebackType
from typing import Any, NamedTuple
import torch
class JoinHook:
    def main_hook(self) -> None: ...
    def post_hook(self, is_last_joiner: bool) -> None: ...
class Joinable(ABC):
    @abstractmethod
    def __init__(self) -> None: ...
    @abstractmethod
    def join_hook(self, **kwargs: Any) -> JoinHook: ...
    @property
    @abstractmethod
    def join_device(self) -> torch.device: ...
    @property
    @abstractmethod
    def join_process_group(self) -> Any: ...
    _join_config: Any
class _JoinConfig(NamedTuple):
    enable: bool
    throw_on_early_termination: bool
    is_first_joinable: bool
    @staticmethod
    def construct_disabled_join_config() -> _JoinConfig: ...
class Join:
    def __init__(
        self,
        joinables: list[Joinable],
        enable: bool = True,
        throw_on_early_termination: bool = False,
        **kwargs: Any,
    ) -> None: ...
    def _set_joinable_configs(self) -> None: ...
    def _extract_dist_info(self) -> None: ...
    def __enter__(self) -> Any: ...
    def __exit__(
        self,
        type: type[BaseException] | None,
        value: BaseException | None,
        traceback: TracebackType | None,
    ) -> None: ...
    def _get_num_nonjoined_procs(self) -> Any: ...
    def _notify_procs_to_terminate(self) -> Any: ...
    @staticmethod
    def notify_join_context(joinable: Joinable) -> Any: ...
    _joinables: list[Joinable]
    _join_hooks: list[JoinHook]
    _enable: bool
    _throw_on_early_termination: bool
    _process_group: Any | None
    _rank: int
    _device: device | None
__all__ = ['JoinHook', 'Joinable', 'Join']
