# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
import importlib.metadata
from importlib.util import find_spec
logger: _VllmLogger
def maybe_run_omni() -> bool: ...
def main() -> None: ...
