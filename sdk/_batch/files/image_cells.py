"""The cells of `--image-column`, as parts of a message."""

import contextlib
import reprlib
from pathlib import Path

import msgspec

from sdk._core.images import image
from sdk._types.errors import InvalidRequestError


def with_images(prompt: object, cell: object, folder: Path) -> list[dict[str, object]]:
    """A user's message, with the cell's images before its text."""
    if not isinstance(prompt, str):
        raise InvalidRequestError("an image column goes with a text, and this row has messages")
    if isinstance(cell, str):
        with contextlib.suppress(msgspec.DecodeError):  # A CSV has a list as JSON.
            cell = msgspec.json.decode(cell, type=list[str])
    if not cell:
        raise InvalidRequestError("the row has no image")
    parts = [_part(each, folder) for each in (cell if isinstance(cell, list) else [cell])]
    return [{"role": "user", "content": [*parts, prompt]}]


def _part(cell: object, folder: Path) -> dict[str, object]:
    if isinstance(cell, dict):  # As Hugging Face's datasets keep an image in Parquet.
        cell = cell.get("bytes") or cell.get("path")
    if isinstance(cell, bytes):
        return image(cell)
    if not isinstance(cell, str):
        raise InvalidRequestError(f"the row's image is {reprlib.repr(cell)}, not a path or bytes")
    if (text := cell.strip()).startswith(("data:", "http://", "https://")):
        return {"type": "image_url", "image_url": {"url": text}}
    return image(folder / text)
