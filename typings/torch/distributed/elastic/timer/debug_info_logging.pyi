# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from logging import Logger
logger: Logger
def log_debug_info_for_expired_timers(
    run_id: str,
    expired_timers: dict[int, list[str]],
) -> None: ...
__all__ = ['log_debug_info_for_expired_timers']
