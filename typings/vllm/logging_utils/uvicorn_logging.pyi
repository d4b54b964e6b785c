# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import logging
from typing import Literal
from urllib.parse import urlparse
class UvicornAccessLogFilter(logging.Filter):
    def __init__(self, excluded_paths: list[str] | None = None) -> None: ...
    def filter(self, record: logging.LogRecord) -> bool: ...
    excluded_paths: set[str]
def create_uvicorn_log_config(
    excluded_paths: list[str] | None = None,
    log_level: str = 'info',
    formatter: Literal['text', 'json'] = 'text',
) -> dict[Any, Any]: ...
