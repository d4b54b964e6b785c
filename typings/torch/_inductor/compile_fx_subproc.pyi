# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import functools
from typing_extensions import final, override
from torch._inductor.compile_worker.subproc_pool import AnyPool
from torch._inductor.compile_fx_ext import (
    _OutOfProcessFxCompile,
    _WireProtocolPickledInput,
    _WireProtocolPickledOutput,
)
from collections.abc import Mapping
from concurrent.futures import Future
@final
class _SubprocessFxCompile(_OutOfProcessFxCompile):
    @override
    def _send_to_child_async(
        self,
        input: _WireProtocolPickledInput,
    ) -> Future[_WireProtocolPickledOutput]: ...
    @staticmethod
    @functools.cache
    def process_pool() -> AnyPool: ...
    @classmethod
    def _run_in_child_subprocess(
        cls,
        pickled_input: _WireProtocolPickledInput,
        extra_env: Mapping[str, str | None] | None,
    ) -> _WireProtocolPickledOutput: ...
