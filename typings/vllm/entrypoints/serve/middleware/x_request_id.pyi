# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Awaitable
from starlette.types import ASGIApp, Receive, Scope, Send  # type: ignore[attr-defined, import-not-found, import-untyped]
class XRequestIdMiddleware:
    def __init__(self, app: ASGIApp) -> None: ...
    def __call__(self, scope: Scope, receive: Receive, send: Send) -> Awaitable[None]: ...
    app: ASGIApp
