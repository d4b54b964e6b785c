from collections.abc import Callable
from typing import Any

def perf_report() -> Callable[[Callable[..., Any]], Mark]: ...
