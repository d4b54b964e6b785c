# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing_extensions import Self
from vllm.logger import _VllmLogger
from functools import cached_property
from typing import Literal
from pydantic import Field, field_validator, model_validator
from vllm.config.utils import CompileFactors, config
logger: _VllmLogger
DetailedTraceModules = Literal['model', 'worker', 'all']
@config
class ObservabilityConfig:
    show_hidden_metrics_for_version: str | None = None
    @cached_property
    def show_hidden_metrics(self) -> bool: ...
    otlp_traces_endpoint: str | None = None
    collect_detailed_traces: list[DetailedTraceModules] | None = None
    per_request_spec_decode_metrics: Literal['none', 'summary', 'detailed'] = 'none'
    kv_cache_metrics: bool = False
    kv_cache_metrics_sample: float = Field(default=0.01)
    custom_histogram_buckets: dict[str, list[float]] | None = None
    cudagraph_metrics: bool = False
    enable_layerwise_nvtx_tracing: bool = False
    enable_mfu_metrics: bool = False
    enable_mm_processor_stats: bool = False
    enable_logging_iteration_details: bool = False
    jit_monitor_mode: Literal['warn', 'error'] = 'warn'
    jit_monitor_verbose: bool = False
    @cached_property
    def collect_model_forward_time(self) -> bool: ...
    @cached_property
    def collect_model_execute_time(self) -> bool: ...
    def compile_factors(self) -> CompileFactors: ...
    @field_validator('show_hidden_metrics_for_version')
    @classmethod
    def _validate_show_hidden_metrics_for_version(cls, value: str | None) -> str | None: ...
    @field_validator('otlp_traces_endpoint')
    @classmethod
    def _validate_otlp_traces_endpoint(cls, value: str | None) -> str | None: ...
    @field_validator('custom_histogram_buckets', mode='before')
    @classmethod
    def _reject_bool_histogram_bounds(cls, value: object) -> object: ...
    @field_validator('custom_histogram_buckets')
    @classmethod
    def _validate_custom_histogram_buckets(
        cls,
        value: dict[str, list[float]] | None,
    ) -> dict[str, list[float]] | None: ...
    @model_validator(mode='after')
    def _validate_tracing_config(self) -> Self: ...
