# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from logging import Logger
from dataclasses import dataclass
from typing import Any, TypeVar
from collections.abc import Callable
_ARTIFACT_NAME: str
log: Logger
R = TypeVar('R')
@dataclass(frozen=True)
class CompileEvent:
    op: str
    dsl: str
    outcome: str
    compiled: bool
    wall_ms: float
    key: str
    hits: int
    misses: int
    def as_dict(self) -> dict[str, Any]: ...
def _listening() -> bool: ...
def _emit(event: CompileEvent) -> None: ...
def _json_payload(event: CompileEvent) -> str: ...
def _format_key(
    args: tuple[Any, ...],
    kwargs: dict[Any, Any],
    key_fn: Callable[..., Any] | None,
) -> str: ...
def _make_wrapper(
    fn: Callable[..., R],
    op: str,
    dsl: str,
    key_fn: Callable[..., str] | None,
    sample: Callable[[], tuple[int | None, int | None]],
) -> Callable[..., R]: ...
def _cache_info_sampler(fn: Any) -> Callable[[], tuple[int | None, int | None]]: ...
def instrument_cutedsl_compile(
    op: str,
    *,
    key_fn: Callable[..., str] | None = None,
) -> Callable[[Callable[..., R]], Callable[..., R]]: ...
def _triton_cache_size(kernel: Any) -> int | None: ...
class InstrumentedTritonKernel:
    def __init__(self, kernel: Any, op: str, key_fn: Callable[..., str] | None) -> None: ...
    @property
    def jit_kernel(self) -> Any: ...
    def _sample(self) -> tuple[int | None, int | None]: ...
    def __getitem__(self, grid: Any) -> Callable[..., Any]: ...
    def __getattr__(self, name: str) -> Any: ...
    _kernel: Any
    _op: str
    _key_fn: Callable[..., str] | None
def instrument_triton_kernel(
    op: str,
    *,
    key_fn: Callable[..., str] | None = None,
) -> Callable[[Any], InstrumentedTritonKernel]: ...
def _helion_cache_size(kernel: Any) -> int | None: ...
class InstrumentedHelionKernel:
    def __init__(self, kernel: Any, op: str, key_fn: Callable[..., str] | None) -> None: ...
    @property
    def helion_kernel(self) -> Any: ...
    def _sample(self) -> tuple[int | None, int | None]: ...
    def __call__(self, *args: Any, **kwargs: Any) -> Any: ...
    def __getattr__(self, name: str) -> Any: ...
    _kernel: Any
    _wrapped: Callable[..., Any]
def instrument_helion_kernel(
    op: str,
    *,
    key_fn: Callable[..., str] | None = None,
) -> Callable[[Any], InstrumentedHelionKernel]: ...
def instrumented_cutedsl_cache(
    op: str,
    *,
    key_fn: Callable[..., str] | None = None,
) -> Callable[[Callable[..., R]], Callable[..., R]]: ...
def instrumented_triton_cache(
    op: str,
    *,
    key_fn: Callable[..., str] | None = None,
) -> Callable[[Callable[..., R]], InstrumentedTritonKernel]: ...
def instrumented_helion_kernel(
    op: str,
    *,
    aot: bool = False,
    key_fn: Callable[..., str] | None = None,
    **settings: object,
) -> Callable[[Callable[..., R]], InstrumentedHelionKernel]: ...
__all__ = [
    'CompileEvent',
    'InstrumentedHelionKernel',
    'InstrumentedTritonKernel',
    'instrument_cutedsl_compile',
    'instrument_helion_kernel',
    'instrument_triton_kernel',
    'instrumented_cutedsl_cache',
    'instrumented_helion_kernel',
    'instrumented_triton_cache',
]
