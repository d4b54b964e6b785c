# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from argparse import Namespace
from fastapi import FastAPI  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.config import ModelConfig
from vllm.tasks import SupportedTask
def register_api_routers(
    args: Namespace,
    app: FastAPI,
    supported_tasks: tuple[SupportedTask, ...],
    model_config: ModelConfig | None = None,
) -> None: ...
