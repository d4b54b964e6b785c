# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
from argparse import Namespace
from fastapi import FastAPI  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.tasks import SupportedTask
logger: _VllmLogger
def init_entrypoints_middleware(
    args: Namespace,
    app: FastAPI,
    supported_tasks: tuple[SupportedTask, ...],
) -> None: ...
