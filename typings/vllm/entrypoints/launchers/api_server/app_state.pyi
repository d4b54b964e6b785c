# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from argparse import Namespace
from starlette.datastructures import State  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.engine.protocol import EngineClient
from vllm.tasks import SupportedTask
async def init_app_state(
    engine_client: EngineClient,
    state: State,
    args: Namespace,
    supported_tasks: tuple[SupportedTask, ...] | None = None,
) -> None: ...
