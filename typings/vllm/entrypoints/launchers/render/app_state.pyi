# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from argparse import Namespace
from starlette.datastructures import State  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.config import VllmConfig
async def init_render_app_state(vllm_config: VllmConfig, state: State, args: Namespace) -> None: ...
