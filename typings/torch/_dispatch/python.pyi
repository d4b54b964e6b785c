# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import unittest.mock
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from typing import TypeVar
from typing_extensions import ParamSpec
import torch
import torch._C
import torch._ops
import torch.utils._python_dispatch
from torch._C import DispatchKey
no_python_dispatcher = torch._C._DisablePythonDispatcher
enable_python_dispatcher = torch._C._EnablePythonDispatcher
enable_pre_dispatch = torch._C._EnablePreDispatch
CROSSREF_FUNCTIONALIZE: bool
_P = ParamSpec('_P')
_T = TypeVar('_T')
_R = TypeVar('_R')
def all_py_loaded_overloads() -> Iterator[torch._ops.OpOverload]: ...
@contextmanager
def suspend_functionalization() -> Generator[None, None, None]: ...
def check_tensor_metadata_matches(
    nv: torch.Tensor,
    rv: torch.Tensor,
    desc: Callable[[], str],
) -> None: ...
def check_metadata_matches(n: object, r: object, desc: Callable[[], str]) -> None: ...
class Lit:
    def __init__(self, s: str) -> None: ...
    def __repr__(self) -> str: ...
    s: str
def _fmt(a: object) -> object: ...
def make_crossref_functionalize(
    op: torch._ops.OpOverload[_P, _T],
    final_key: DispatchKey,
) -> Callable[_P, _T] | DispatchKey: ...
@contextmanager
def enable_crossref_functionalize() -> Generator[None, None, None]: ...
__all__ = ['enable_python_dispatcher', 'no_python_dispatcher', 'enable_pre_dispatch']
