# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from collections.abc import Awaitable
from starlette.types import ASGIApp, Receive, Scope, Send  # type: ignore[attr-defined, import-not-found, import-untyped]
_active_sessions: Any
_total_sessions: Any
_session_duration: Any
class WebSocketMetricsMiddleware:
    def __init__(self, app: ASGIApp) -> None: ...
    def __call__(self, scope: Scope, receive: Receive, send: Send) -> Awaitable[None]: ...
    async def _handle_websocket(self, scope: Scope, receive: Receive, send: Send) -> None: ...
    app: ASGIApp
