# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Awaitable
from starlette.datastructures import Headers  # type: ignore[attr-defined, import-not-found, import-untyped]
from starlette.types import ASGIApp, Receive, Scope, Send  # type: ignore[attr-defined, import-not-found, import-untyped]
GUARDED_PREFIX: tuple[str, str, str, str]
class AuthenticationMiddleware:
    def __init__(self, app: ASGIApp, tokens: list[str]) -> None: ...
    def verify_token(self, headers: Headers) -> bool: ...
    def __call__(self, scope: Scope, receive: Receive, send: Send) -> Awaitable[None]: ...
    app: ASGIApp
    api_tokens: list[bytes]
