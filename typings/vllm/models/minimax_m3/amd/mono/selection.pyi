# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.config import VllmConfig
KEY: str
DECODE: str
DRAFTER: str
ALL: frozenset[str]
def enabled_monokernels(vllm_config: VllmConfig) -> frozenset[str]: ...
