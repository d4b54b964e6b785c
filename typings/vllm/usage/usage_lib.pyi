# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
from enum import StrEnum
from typing import Any
logger: _VllmLogger
_config_home: str
_USAGE_STATS_JSON_PATH: str
_USAGE_STATS_DO_NOT_TRACK_PATH: str
_USAGE_STATS_ENABLED: bool | None
_USAGE_STATS_SERVER: str
_GLOBAL_RUNTIME_DATA: dict[str, str | int | bool]
_USAGE_ENV_VARS_TO_COLLECT: list[str]
def set_runtime_usage_data(key: str, value: str | int | bool) -> None: ...
def is_usage_stats_enabled() -> Any: ...
def _get_current_timestamp_ns() -> int: ...
def _detect_cloud_provider() -> str: ...
class UsageContext(StrEnum):
    UNKNOWN_CONTEXT = 'UNKNOWN_CONTEXT'
    LLM_CLASS = 'LLM_CLASS'
    API_SERVER = 'API_SERVER'
    OPENAI_API_SERVER = 'OPENAI_API_SERVER'
    OPENAI_BATCH_RUNNER = 'OPENAI_BATCH_RUNNER'
    ENGINE_CONTEXT = 'ENGINE_CONTEXT'
class UsageMessage:
    def __init__(self) -> None: ...
    def report_usage(
        self,
        model_architecture: str,
        usage_context: UsageContext,
        extra_kvs: dict[str, Any] | None = None,
    ) -> None: ...
    def _report_usage_worker(
        self,
        model_architecture: str,
        usage_context: UsageContext,
        extra_kvs: dict[str, Any],
    ) -> None: ...
    def _report_tpu_inference_usage(self) -> bool: ...
    def _report_usage_once(
        self,
        model_architecture: str,
        usage_context: UsageContext,
        extra_kvs: dict[str, Any],
    ) -> None: ...
    def _report_continuous_usage(self) -> None: ...
    def _send_to_server(self, data: dict[str, Any]) -> None: ...
    def _write_to_file(self, data: dict[str, Any]) -> None: ...
    uuid: str
    provider: str | None
    num_cpu: int | None
    cpu_type: str | None
    cpu_family_model_stepping: str | None
    total_memory: int | None
    architecture: str | None
    platform: str | None
    xpu_runtime: str | None
    cuda_runtime: str | None
    gpu_count: int | None
    gpu_type: str | None
    gpu_memory_per_device: int | None
    env_var_json: str | None
    model_architecture: str | None
    vllm_version: str | None
    context: str | None
    log_time: int | None
    source: str | None
usage_message: UsageMessage
