# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
from vllm.config import VllmConfig
logger: _VllmLogger
def free_before_shutdown(vllm_config: VllmConfig) -> None: ...
