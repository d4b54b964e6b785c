"""Reach a model on a server."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Annotated

from msgspec import Meta, convert

from sdk._api.model import AsyncModel, Model, client_of
from sdk._api.vllm_client import VllmClient
from sdk._core.arguments import embed_operation
from sdk._types.checking import check_value
from sdk._types.lazy import LazyModule
from sdk._types.options import Seconds, Text

# The client is imported on first use, to keep `import sdk` quick.
if TYPE_CHECKING:
    import httpx

    from sdk._backends.remote.backend import RemoteBackend
else:
    httpx = LazyModule("httpx")

_Retries = Annotated[int, Meta(ge=0, le=100, description="a whole number from 0 to 100")]


class RemoteModel(Model):
    """A model on an OpenAI-compatible server, from `sdk.connect`."""

    if TYPE_CHECKING:
        _backend: RemoteBackend

    @property
    def aio(self) -> "AsyncRemoteModel":
        """The same calls, for asyncio."""
        return AsyncRemoteModel(self)

    @property
    def vllm(self) -> VllmClient:
        """The routes that only vLLM's server has."""
        return VllmClient(self._backend)

    def embed(
        self,
        texts: Sequence[str],
        *,
        timeout: float | None = None,
        extra_body: Mapping[str, object] | None = None,
    ) -> list[list[float]]:
        """A vector for each text, in their order. A lone string is one text."""
        return self._client.run(embed_operation(texts, timeout, extra_body)).vectors


class AsyncRemoteModel(AsyncModel):
    """`model.aio` of a `RemoteModel`."""

    async def embed(
        self,
        texts: Sequence[str],
        *,
        timeout: float | None = None,  # noqa: ASYNC109
        extra_body: Mapping[str, object] | None = None,
    ) -> list[list[float]]:
        """See `RemoteModel.embed`."""
        operation = embed_operation(texts, timeout, extra_body)
        return (await client_of(self._model).arun(operation)).vectors


def connect(
    url: str,
    model: str | None = None,
    *,
    api_key: str | None = None,
    timeout: float | None = 600,
    retries: int = 2,
    headers: Mapping[str, str] | None = None,
    http_client: "httpx.Client | httpx.AsyncClient | None" = None,
) -> RemoteModel:
    """Use a model on an OpenAI-compatible server. With no `model`, take its only one.

    `api_key` defaults to the variable `SDK_API_KEY`. `timeout` is the seconds allowed to a call
    that sets none of its own. `http_client` is an httpx client of either kind.
    """
    from sdk._backends.remote.backend import RemoteBackend
    from sdk._backends.remote.endpoint import Endpoint
    from sdk._backends.remote.server import Server

    name = None if model is None else convert(check_value("model", model, Text), str)
    server = Server(
        Endpoint(url, api_key, headers),
        http_client,
        timeout=None
        if timeout is None
        else convert(check_value("timeout", timeout, Seconds), float),
        retries=convert(check_value("retries", retries, _Retries), int),
    )
    return RemoteModel(RemoteBackend(server, name))
