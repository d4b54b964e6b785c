"""Ask a server for the vectors of texts."""

import reprlib
from collections.abc import Mapping, Sequence
from concurrent.futures import Future
from typing import TypedDict

from msgspec import Struct, convert

from sdk._backends.remote import bodies
from sdk._backends.remote.server import Server
from sdk._types.checking import check_options, check_text
from sdk._types.errors import InvalidRequestError, ServerError
from sdk._types.options import Fields, Seconds

_TEXTS_PER_REQUEST = 128


class _Declared(TypedDict):
    timeout: Seconds
    extra_body: Fields


class _Options(Struct):
    timeout: float | None = None
    extra_body: dict[str, object] = {}


class _Vector(Struct):
    embedding: list[float]
    index: int | None = None


class _Vectors(Struct):
    data: list[_Vector]


def embed(
    server: Server, model: str, texts: object, given: Mapping[str, object]
) -> Future[list[list[float]]]:
    inputs = _check_texts(texts)
    options = convert(check_options(given, _Declared), _Options)

    async def run() -> list[list[float]]:
        vectors = []
        for start in range(0, len(inputs), _TEXTS_PER_REQUEST):
            part = inputs[start : start + _TEXTS_PER_REQUEST]
            body = {"model": model, **options.extra_body, "input": part, "encoding_format": "float"}
            text = await server.fetch("POST", server.endpoint.url("/embeddings"), body, repeat=True)
            found = bodies.decode(text, _Vectors, server.endpoint.redact)
            vectors += _in_order(found.data, len(part))
        return vectors

    return server.start(run, options.timeout)


def _check_texts(texts: object) -> list[str]:
    if isinstance(texts, bytes | bytearray) or not isinstance(texts, Sequence):
        raise InvalidRequestError(f"texts must be a list of strings, not {reprlib.repr(texts)}")
    given = [texts] if isinstance(texts, str) else texts
    checked = [check_text(text, f"texts[{index}]") for index, text in enumerate(given)]
    if "" in checked:
        raise InvalidRequestError(f"texts[{checked.index('')}] is empty, so it has no vector")
    return checked


def _in_order(vectors: list[_Vector], count: int) -> list[list[float]]:
    placed = {at if v.index is None else v.index: v.embedding for at, v in enumerate(vectors)}
    if len(vectors) != count or placed.keys() != set(range(count)):
        indices = reprlib.repr([vector.index for vector in vectors])
        raise ServerError(f"the server answered {count} texts with the vectors {indices}", 200)
    return [placed[index] for index in range(count)]
