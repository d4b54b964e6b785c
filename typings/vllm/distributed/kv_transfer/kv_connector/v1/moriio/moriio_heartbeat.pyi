# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from logging import Logger
from subprocess import Popen
from typing import Any
logger: Logger
class MoRIIOHeartbeat:
    def __init__(
        self,
        endpoint: str,
        payload: dict[str, Any],
        interval: float,
        max_retries: int = 100,
    ) -> None: ...
    def check_health(self) -> None: ...
    def shutdown(self) -> None: ...
    _process: Popen[str]
def main() -> None: ...
