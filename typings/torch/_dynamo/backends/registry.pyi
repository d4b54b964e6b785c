# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.fx
from functools import partial
from logging import Logger
import functools
from collections.abc import Callable, Sequence
from importlib.metadata import EntryPoint
from typing import Any, Protocol
import torch
from torch import fx
log: Logger
class CompiledFn(Protocol):
    def __call__(self, *args: torch.Tensor) -> tuple[torch.Tensor, ...]: ...
CompilerFn = Callable[[fx.GraphModule, list[torch.Tensor]], CompiledFn]
_BACKENDS: dict[str, EntryPoint | None]
_COMPILER_FNS: dict[str, CompilerFn]
_BACKEND_TAGS: dict[str, tuple[str, ...]]
_default_backend: str | CompilerFn
def register_backend(
    compiler_fn: CompilerFn | None = None,
    name: str | None = None,
    tags: Sequence[str] = (),
) -> Callable[..., Any]: ...
register_debug_backend: partial[Callable[..., Any]]
register_experimental_backend: partial[Callable[..., Any]]
def lookup_backend(compiler_fn: str | CompilerFn) -> CompilerFn: ...
def list_backends(exclude_tags: Any = ('debug', 'experimental')) -> list[str]: ...
@functools.cache
def _lazy_import() -> None: ...
@functools.cache
def _discover_entrypoint_backends() -> None: ...
def _is_registered_backend(compiler_fn: CompilerFn) -> bool: ...
def set_default_backend(backend: str | CompilerFn | None) -> None: ...
def get_default_backend() -> str | CompilerFn: ...
