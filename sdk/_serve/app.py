"""The ASGI application: its routes, and what every request passes on its way to one."""

import asyncio
import time
import traceback
from collections.abc import Callable, Coroutine
from dataclasses import dataclass

from starlette.middleware.cors import CORSMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.routing import Route, Router
from starlette.types import ASGIApp, Receive, Scope, Send

from sdk._api.model import Model, client_of
from sdk._core.telemetry.spans import continue_trace
from sdk._openai.extension import COUNT_ROUTE, SCORE_ROUTE
from sdk._serve.connections import max_connections
from sdk._serve.errors import PathHider, Refusal
from sdk._serve.exchange import HttpExchange
from sdk._serve.guards import MAX_REQUESTS, Access, Capacity, spare_bytes
from sdk._serve.metrics import ServerMetrics
from sdk._serve.routes import Routes

_Handler = Callable[[HttpExchange], Coroutine[object, object, None]]


def make_app(model: Model, name: str, access: Access, max_requests: int = MAX_REQUESTS) -> ASGIApp:
    routes, capacity = Routes(model, name), Capacity(max_requests, max_connections(), spare_bytes())
    identity = client_of(model).backend.identity
    adapters = {source: adapter for adapter, source in identity.adapters.items()}
    paths = PathHider(adapters | {identity.name: name})
    table: dict[str, tuple[str, _Handler]] = {
        "/v1/chat/completions": ("POST", routes.chat),
        "/v1/completions": ("POST", routes.complete),
        "/v1/embeddings": ("POST", routes.embed),
        "/v1/rerank": ("POST", routes.rerank),
        f"/v1{COUNT_ROUTE}": ("POST", routes.count_tokens),
        f"/v1{SCORE_ROUTE}": ("POST", routes.score),
        "/v1/models": ("GET", routes.models),
        "/v1/models/{name:path}": ("GET", routes.models),
        "/health": ("GET", routes.health),
        "/metrics": ("GET", routes.prometheus),
    }

    async def unknown(exchange: HttpExchange) -> None:
        known = ", ".join(path for path in table if "{" not in path and "/sdk/" not in path)
        message = f"there is no route {exchange.request.url.path[:200]}; this server has {known}"
        raise Refusal(404, "unknown_route", message)

    def endpoint(path: str, method: str | None, handler: _Handler) -> ASGIApp:
        return _Endpoint(path, method, handler, access, capacity, routes.metrics, paths)

    router = Router(
        [Route(path, endpoint(path, *entry)) for path, entry in table.items()],
        redirect_slashes=False,
        default=endpoint("other", None, unknown),
    )
    if not access.origins:
        return router
    return CORSMiddleware(router, access.origins, ("GET", "POST"), allow_headers=("*",))


@dataclass(frozen=True)
class _Endpoint:
    path: str
    method: str | None
    handler: _Handler
    access: Access
    capacity: Capacity
    metrics: ServerMetrics
    paths: PathHider

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        exchange, began = HttpExchange(Request(scope, receive), send), time.monotonic()
        try:
            await self._answer(exchange)
        except ClientDisconnect:
            pass
        except asyncio.CancelledError:  # uvicorn's, when the time to drain is up.
            refusal = Refusal(503, "shutting_down", "the server is shutting down")
            await exchange.send_error(refusal, self.paths)
        except Exception as error:
            # Its frames hold it and the prompt, in a cycle that could wait long for the collector.
            traceback.clear_frames(error.__traceback__)
            await exchange.send_error(error, self.paths)
        finally:
            if self.path not in ("/health", "/metrics"):
                self.metrics.count_request(self.path, exchange.status, time.monotonic() - began)

    async def _answer(self, exchange: HttpExchange) -> None:
        request = exchange.request
        if self.path != "/health":  # An orchestrator's probe has no key.
            self.access.check(request.headers)
        if self.method not in (None, "GET" if request.method == "HEAD" else request.method):
            message = f"{self.path} takes {self.method}"
            raise Refusal(405, "method_not_allowed", message, {"allow": str(self.method)})
        if self.method != "POST":
            await self.handler(exchange)
            return
        with self.capacity.admitted() as share:
            await exchange.read_body(share)
            with continue_trace(request.headers):
                await exchange.until_disconnect(self.handler(exchange))
