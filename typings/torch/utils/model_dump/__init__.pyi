# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import urllib.parse
import torch.utils.show_pickle
DEFAULT_EXTRA_FILE_SIZE_LIMIT: int
def get_storage_info(storage: Any) -> Any: ...
def hierarchical_pickle(data: Any) -> Any: ...
def get_model_info(
    path_or_file: Any,
    title: Any = None,
    extra_file_size_limit: Any = ...,
) -> dict[Any, Any]: ...
def get_inline_skeleton() -> Any: ...
def burn_in_info(skeleton: Any, info: Any) -> Any: ...
def get_info_and_burn_skeleton(
    path_or_bytesio: Any,
    *,
    title: Any = ...,
    extra_file_size_limit: Any = ...,
) -> Any: ...
def main(argv: Any, *, stdout: Any = None) -> None: ...
__all__ = [
    'get_storage_info',
    'hierarchical_pickle',
    'get_model_info',
    'get_inline_skeleton',
    'burn_in_info',
    'get_info_and_burn_skeleton',
]
