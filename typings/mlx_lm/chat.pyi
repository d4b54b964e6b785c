# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
DEFAULT_TEMP: float
DEFAULT_TOP_P: float
DEFAULT_XTC_PROBABILITY: float
DEFAULT_XTC_THRESHOLD: float
DEFAULT_SEED: int
DEFAULT_MAX_TOKENS: int
DEFAULT_PREFILL_STEP_SIZE: int
DEFAULT_MODEL: str
def setup_arg_parser() -> Any: ...
def main() -> None: ...
