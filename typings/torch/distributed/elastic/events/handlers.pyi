# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import logging
_log_handlers: dict[str, logging.Handler]
def get_logging_handler(destination: str = 'null') -> logging.Handler: ...
