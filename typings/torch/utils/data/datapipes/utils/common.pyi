# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable, Iterable
from io import IOBase
from typing import Any
DILL_AVAILABLE: bool
def validate_input_col(
    fn: Callable[..., Any],
    input_col: int | tuple[Any, ...] | list[Any] | None,
) -> None: ...
def _is_local_fn(fn: Any) -> Any: ...
def _check_unpickable_fn(fn: Callable[..., Any]) -> None: ...
def match_masks(name: str, masks: str | list[str]) -> bool: ...
def get_file_pathnames_from_root(
    root: str,
    masks: str | list[str],
    recursive: bool = False,
    abspath: bool = False,
    non_deterministic: bool = False,
) -> Iterable[str]: ...
def get_file_binaries_from_pathnames(
    pathnames: Iterable[Any],
    mode: str,
    encoding: str | None = None,
) -> Any: ...
def validate_pathname_binary_tuple(data: tuple[str, IOBase]) -> None: ...
_iter_deprecated_functional_names: dict[str, dict[Any, Any]]
_map_deprecated_functional_names: dict[str, dict[Any, Any]]
def _deprecation_warning(
    old_class_name: str,
    *,
    deprecation_version: str,
    removal_version: str,
    old_functional_name: str = '',
    old_argument_name: str = '',
    new_class_name: str = '',
    new_functional_name: str = '',
    new_argument_name: str = '',
    deprecate_functional_name_only: bool = False,
) -> None: ...
class StreamWrapper:
    session_streams: dict[Any, int] = {}
    debug_unclosed_streams: bool = False
    def __init__(self, file_obj: Any, parent_stream: Any = None, name: Any = None) -> None: ...
    @classmethod
    def close_streams(cls, v: Any, depth: Any = 0) -> None: ...
    def __getattr__(self, name: Any) -> Any: ...
    def close(self, *args: Any, **kwargs: Any) -> None: ...
    def autoclose(self) -> None: ...
    def __dir__(self) -> Any: ...
    def __del__(self) -> None: ...
    def __iter__(self) -> Any: ...
    def __next__(self) -> Any: ...
    def __repr__(self) -> str: ...
    def __getstate__(self) -> Any: ...
    def __setstate__(self, obj: Any) -> None: ...
    file_obj: Any
    child_counter: int
    parent_stream: Any
    close_on_last_child: bool
    name: Any
    closed: bool
__all__ = [
    'validate_input_col',
    'StreamWrapper',
    'get_file_binaries_from_pathnames',
    'get_file_pathnames_from_root',
    'match_masks',
    'validate_pathname_binary_tuple',
]
