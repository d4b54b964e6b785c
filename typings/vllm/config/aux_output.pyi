# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from pydantic import Field
from vllm.config.utils import CompileFactors, config
@config
class AuxOutputConfig:
    enable_return_routed_experts: bool = False
    max_bytes: int | None = Field(default=None)
    @property
    def enabled(self) -> bool: ...
    def compile_factors(self) -> CompileFactors: ...
