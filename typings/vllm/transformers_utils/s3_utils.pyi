# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from botocore.client import BaseClient  # type: ignore[attr-defined, import-not-found, import-untyped]
def _filter_allow(paths: list[str], patterns: list[str]) -> list[str]: ...
def _filter_ignore(paths: list[str], patterns: list[str]) -> list[str]: ...
def glob(
    s3: BaseClient | None = None,
    path: str = '',
    allow_pattern: list[str] | None = None,
) -> list[str]: ...
def list_files(
    s3: BaseClient,
    path: str,
    allow_pattern: list[str] | None = None,
    ignore_pattern: list[str] | None = None,
) -> tuple[str, str, list[str]]: ...
