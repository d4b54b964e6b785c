# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from _io import TextIOWrapper, _WrappedBuffer
import signal
from subprocess import Popen
from typing import Any
from torch.numa.binding import NumaOptions
IS_WINDOWS: bool
def _get_default_signal() -> signal.Signals: ...
class SubprocessHandler:
    def __init__(
        self,
        entrypoint: str,
        args: tuple[Any, ...],
        env: dict[str, str],
        stdout: str | None,
        stderr: str | None,
        local_rank_id: int,
        numa_options: NumaOptions | None,
    ) -> None: ...
    def _popen(self, args: tuple[Any, ...], env: dict[str, str]) -> Popen: ...
    def close(self, death_sig: signal.Signals | None = None) -> None: ...
    _stdout: TextIOWrapper[_WrappedBuffer] | None
    _stderr: TextIOWrapper[_WrappedBuffer] | None
    local_rank_id: int
    proc: Popen[Any]
__all__ = ['SubprocessHandler']
