"""`sdk.image`."""

import base64
import io
import os
import reprlib
from pathlib import Path
from typing import Protocol

from sdk._types import limits
from sdk._types.errors import InvalidRequestError

# Every server takes these. MPO is a camera's JPEG, with a second picture after it.
_SENT_AS_THEY_ARE = {"PNG": "png", "JPEG": "jpeg", "MPO": "jpeg", "WEBP": "webp"}


class _PillowImage(Protocol):
    def getbands(self) -> tuple[str, ...]: ...


def image(source: str | os.PathLike[str] | bytes | _PillowImage) -> dict[str, object]:
    """An image, as a part of a message's content. It needs the `images` extra.

    The file is read now. The part is OpenAI's `image_url`, with the image in a data URL.

    Args:
        source: A file's path, its bytes, or a Pillow image. PNG, JPEG, WebP, GIF, BMP or TIFF.

    Raises:
        InvalidRequestError: It cannot be read, is no image, or is beyond the limits.
    """
    from sdk._formats import pictures  # Pillow is optional.

    name = "the image"
    if isinstance(source, str | os.PathLike):
        name, source = os.fspath(source), _read(os.fspath(source))
    png = io.BytesIO()
    if isinstance(source, bytes):
        with pictures.opened(source, name) as picture:
            if kind := _SENT_AS_THEY_ARE.get(picture.format or ""):
                return _part(kind, source)
            pictures.as_seen(picture).save(png, "PNG")
    elif pictures.is_picture(source):
        pictures.check_pixels(source, name)
        with pictures.explaining_errors(name):  # Pillow may not have read its file yet.
            pictures.as_seen(source).save(png, "PNG")
    else:
        raise InvalidRequestError(
            f"an image must be a path, bytes or a Pillow image, not {reprlib.repr(source)}"
        )
    pictures.check_bytes(png.tell(), f"{name}, as a PNG,")
    return _part("png", png.getvalue())


def _read(path: str) -> bytes:
    if path.startswith(("http://", "https://", "data:")):
        raise InvalidRequestError(
            "sdk.image takes no URL; give the file's bytes, or put the URL in a part: "
            '{"type": "image_url", "image_url": {"url": ...}}'
        )
    try:
        with Path(path).expanduser().open("rb") as file:
            return file.read(limits.IMAGE_BYTES + 1)
    except (OSError, ValueError, RuntimeError) as error:
        cause = getattr(error, "strerror", None) or error
        raise InvalidRequestError(f"the image {path[:500]} cannot be read ({cause})") from None


def _part(kind: str, data: bytes) -> dict[str, object]:
    url = f"data:image/{kind};base64,{base64.b64encode(data).decode()}"
    return {"type": "image_url", "image_url": {"url": url}}
