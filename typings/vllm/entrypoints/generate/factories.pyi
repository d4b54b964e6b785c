# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.config import ModelConfig
from vllm.tasks import SupportedTask
def get_generate_invocation_types(
    supported_tasks: tuple[SupportedTask, ...],
    model_config: ModelConfig | None = None,
) -> Any: ...
