"""Ask a server for the vectors of texts."""

import reprlib

from msgspec import Struct

from sdk._backends.remote import bodies
from sdk._backends.remote.server import Server
from sdk._types.errors import ServerError
from sdk._types.operations import Embed, Embeddings

_TEXTS_PER_REQUEST = 128


class _Vector(Struct):
    embedding: list[float]
    index: int | None = None


class _Vectors(Struct):
    data: list[_Vector]


async def embed(server: Server, model: str, operation: Embed) -> Embeddings:
    vectors = []
    for start in range(0, len(operation.texts), _TEXTS_PER_REQUEST):
        part = operation.texts[start : start + _TEXTS_PER_REQUEST]
        body = {"model": model, **operation.extra_body, "input": part, "encoding_format": "float"}
        text = await server.fetch("POST", server.endpoint.url("/embeddings"), body, repeat=True)
        found = bodies.decode(text, _Vectors, server.endpoint.redact)
        vectors += _in_order(found.data, len(part))
    return Embeddings(vectors)


def _in_order(vectors: list[_Vector], count: int) -> list[list[float]]:
    placed = {at if v.index is None else v.index: v.embedding for at, v in enumerate(vectors)}
    if len(vectors) != count or placed.keys() != set(range(count)):
        indices = reprlib.repr([vector.index for vector in vectors])
        raise ServerError(f"the server answered {count} texts with the vectors {indices}", 200)
    return [placed[index] for index in range(count)]
