# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from torch.package.glob_group import GlobPattern
class Directory:
    def __init__(self, name: str, is_dir: bool) -> None: ...
    def _get_dir(self, dirs: list[str]) -> Directory: ...
    def _add_file(self, file_path: str) -> None: ...
    def has_file(self, filename: str) -> bool: ...
    def __str__(self) -> Any: ...
    def _stringify_tree(
        self,
        str_list: list[str],
        preamble: str = '',
        dir_ptr: str = ...,
    ) -> None: ...
    name: str
    is_dir: bool
    children: dict[str, Directory]
def _create_directory_from_file_list(
    filename: str,
    file_list: list[str],
    include: GlobPattern = '**',
    exclude: GlobPattern = (),
) -> Directory: ...
__all__ = ['Directory']
