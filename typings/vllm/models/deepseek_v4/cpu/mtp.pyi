# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.config import VllmConfig
class DeepSeekV4MTP:
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
