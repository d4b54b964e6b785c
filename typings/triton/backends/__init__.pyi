# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from triton.backends import compiler as compiler, driver as driver
from dataclasses import dataclass
from typing import Type, TypeVar, Union
from types import ModuleType
from triton.backends.driver import DriverBase as DriverBase
from triton.backends.compiler import BaseBackend as BaseBackend
from importlib.metadata import entry_points
T = TypeVar('T', bound=Union[BaseBackend, DriverBase])
def _find_concrete_subclasses(module: ModuleType, base_class: Type[T]) -> Type[T]: ...
@dataclass(frozen=True)
class Backend:
    compiler: Type[BaseBackend]
    driver: Type[DriverBase]
def _discover_backends() -> dict[str, Backend]: ...
backends: dict[str, Backend]
