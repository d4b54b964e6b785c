# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import logging
from pathlib import Path
JSON_FORMAT: str
class NewLineFormatter(logging.Formatter):
    def __init__(
        self,
        fmt: Any,
        datefmt: Any = None,
        style: Any = '%',
        *,
        log_level: str | None = None,
    ) -> None: ...
    def format(self, record: Any) -> Any: ...
    use_relpath: bool
    root_dir: Path
class ColoredFormatter(NewLineFormatter):
    COLORS: dict[str, str] = ...
    GREY: str = ...
    PROCESS_PREFIX_COLOR: str = ...
    PROCESS_PREFIX_RESET: str = ...
    RESET: str = ...
    def __init__(
        self,
        fmt: Any,
        datefmt: Any = None,
        style: Any = '%',
        *,
        log_level: str | None = None,
    ) -> None: ...
    def format(self, record: Any) -> Any: ...
