# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
import weakref
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from vllm.tracing import instrument
logger: _VllmLogger
CuTeDSLCompileFn = Callable[[], None]
@dataclass(frozen=True, slots=True)
class CuTeDSLCompileUnit:
    name: str
    key: Hashable
    compile: CuTeDSLCompileFn
_CUTEDSL_WARMUP_PROVIDERS: weakref.WeakSet[object]
def register_cutedsl_warmup_provider(provider: object) -> None: ...
def _iter_cutedsl_warmup_compile_units() -> Iterable[CuTeDSLCompileUnit]: ...
def _collect_unique_compile_units(
    compile_units: Iterable[CuTeDSLCompileUnit],
) -> list[CuTeDSLCompileUnit]: ...
def _compile_cutedsl_warmup_units(compile_units: Iterable[CuTeDSLCompileUnit]) -> int: ...
@instrument(span_name='CuTeDSL warmup')
def cutedsl_warmup() -> None: ...
