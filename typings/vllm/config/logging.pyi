# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
_any_value: Any
from typing import Literal
from pydantic import Field
from vllm.config.utils import config
LogLevel = Literal['CRITICAL', 'ERROR', 'WARNING', 'INFO', 'DEBUG', 'NOTSET']
LogFormatter = Literal['text', 'json']
@config
class LoggingConfig:
    log_level: LogLevel = Field(default_factory=_any_value)
    formatter: LogFormatter = 'text'
    configure_logging: bool = Field(default_factory=_any_value)
    pylogging_config_file: str | None = Field(default_factory=_any_value)
