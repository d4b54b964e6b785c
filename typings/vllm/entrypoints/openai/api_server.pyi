# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.entrypoints.launchers.api_server.app_state import init_app_state as init_app_state
from vllm.entrypoints.launchers.api_server.entry import (
    build_and_serve as build_and_serve,
    build_async_engine_client as build_async_engine_client,
    build_async_engine_client_from_engine_args as build_async_engine_client_from_engine_args,
    run_server as run_server,
    run_server_worker as run_server_worker,
)
from vllm.entrypoints.launchers.api_server.routers import (
    register_api_routers as register_api_routers,
)
from vllm.entrypoints.launchers.app import build_app as build_app
from vllm.entrypoints.launchers.launcher import (
    create_server_socket as create_server_socket,
    create_server_unix_socket as create_server_unix_socket,
    setup_server as setup_server,
    validate_api_server_args as validate_api_server_args,
)
from vllm.entrypoints.launchers.render.app_state import (
    init_render_app_state as init_render_app_state,
)
from vllm.entrypoints.launchers.render.entry import (
    build_and_serve_renderer as build_and_serve_renderer,
)
__all__ = [
    'build_async_engine_client',
    'build_async_engine_client_from_engine_args',
    'build_app',
    'init_app_state',
    'init_render_app_state',
    'create_server_socket',
    'create_server_unix_socket',
    'validate_api_server_args',
    'setup_server',
    'build_and_serve',
    'build_and_serve_renderer',
    'run_server',
    'run_server_worker',
    'register_api_routers',
]
