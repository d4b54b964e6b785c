# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Literal
from pydantic import Field, model_validator
from vllm.config.utils import CompileFactors, config
OffloadBackend = Literal['auto', 'uva', 'prefetch']
@config
class UVAOffloadConfig:
    cpu_offload_gb: float = Field(default=0)
    cpu_offload_params: set[str] = Field(default_factory=set)
@config
class PrefetchOffloadConfig:
    offload_group_size: int = Field(default=0)
    offload_num_in_group: int = Field(default=1)
    offload_prefetch_step: int = Field(default=1)
    offload_params: set[str] = Field(default_factory=set)
@config
class OffloadConfig:
    offload_backend: OffloadBackend = 'auto'
    uva: UVAOffloadConfig = Field(default_factory=UVAOffloadConfig)
    prefetch: PrefetchOffloadConfig = Field(default_factory=PrefetchOffloadConfig)
    @model_validator(mode='after')
    def validate_offload_config(self) -> OffloadConfig: ...
    def compile_factors(self) -> CompileFactors: ...
