# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.config import VllmConfig
IHC_SP_MIN_TOKENS: int
def ihc_sequence_parallel_enabled(vllm_config: VllmConfig, supported: bool) -> bool: ...
