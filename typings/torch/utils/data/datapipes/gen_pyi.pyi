# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from pathlib import Path
from typing import Any
from typing_extensions import deprecated
REPO_ROOT: Path
def __dir__() -> list[str]: ...
@deprecated('`torch.utils.data.datapipes.gen_pyi.materialize_lines` is deprecated and will be removed in the future.')
def materialize_lines(lines: list[str], indentation: int) -> str: ...
@deprecated('`torch.utils.data.datapipes.gen_pyi.gen_from_template` is deprecated and will be removed in the future.')
def gen_from_template(
    dir: str,
    template_name: str,
    output_name: str,
    replacements: list[tuple[str, Any, int]],
) -> None: ...
def find_file_paths(dir_paths: list[str], files_to_exclude: set[str]) -> set[str]: ...
def extract_method_name(line: str) -> str: ...
def extract_class_name(line: str) -> str: ...
def parse_datapipe_file(
    file_path: str,
) -> tuple[dict[str, list[str]], dict[str, str], set[str], dict[str, list[str]]]: ...
def parse_datapipe_files(
    file_paths: set[str],
) -> tuple[dict[str, list[str]], dict[str, str], set[str], dict[str, list[str]]]: ...
def split_outside_bracket(line: str, delimiter: str = ',') -> list[str]: ...
def process_signature(line: str) -> list[str]: ...
def get_method_definitions(
    file_path: str | list[str],
    files_to_exclude: set[str],
    deprecated_files: set[str],
    default_output_type: str,
    method_to_special_output_type: dict[str, str],
    root: str = '',
) -> list[str]: ...
iterDP_file_path: str
iterDP_files_to_exclude: set[str]
iterDP_deprecated_files: set[str]
iterDP_method_to_special_output_type: dict[str, str]
mapDP_file_path: str
mapDP_files_to_exclude: set[str]
mapDP_deprecated_files: set[str]
mapDP_method_to_special_output_type: dict[str, str]
def main() -> None: ...
__all__ = []
