"""Image files, read within limits, for `sdk.image` and the worker alike. It needs Pillow."""

import contextlib
import io
import warnings
from collections.abc import Iterator
from typing import TypeGuard

from sdk._formats import picture_metadata
from sdk._types import limits
from sdk._types.errors import InvalidRequestError

try:
    from PIL import Image, UnidentifiedImageError
except ImportError as error:
    raise InvalidRequestError("images need Pillow; install the `images` extra") from error

# Pillow reads dozens more, one of them by running Ghostscript.
FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF")
_UPRIGHT: dict[object, Image.Transpose] = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
"""By EXIF's orientation. `exif_transpose` also writes every tag again, and fails on an odd one."""


@contextlib.contextmanager
def opened(data: bytes, name: str) -> Iterator[Image.Image]:
    """Only its header has been read. Any error in reading the rest is explained too."""
    check_bytes(len(data), name)
    with explaining_errors(name):
        picture = Image.open(io.BytesIO(picture_metadata.stripped(data)), formats=FORMATS)
        check_pixels(picture, name)
        yield picture


@contextlib.contextmanager
def explaining_errors(name: str) -> Iterator[None]:
    """Pillow's warnings are of size, which has a limit here, and of metadata."""
    try:
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", module=r"PIL\.")
            yield
    except InvalidRequestError:
        raise
    except UnidentifiedImageError:
        raise InvalidRequestError(
            f"{name} is not an image in {', '.join(FORMATS[:-1])} or {FORMATS[-1]}; convert it"
        ) from None
    except Image.DecompressionBombError:
        raise InvalidRequestError(
            f"{name} has more than the limit of {limits.IMAGE_PIXELS:,} pixels; scale it down"
        ) from None
    except Exception as error:  # Each of Pillow's decoders has its own.
        raise InvalidRequestError(f"{name} is a damaged image ({error})") from None


def is_picture(value: object) -> TypeGuard[Image.Image]:
    return isinstance(value, Image.Image)


def check_bytes(size: int, name: str) -> None:
    if size > limits.IMAGE_BYTES:
        raise InvalidRequestError(
            f"{name} has more than the limit of {limits.IMAGE_BYTES:,} bytes; scale it down"
        )


def check_pixels(picture: Image.Image, name: str) -> None:
    if not 0 < picture.width * picture.height <= limits.IMAGE_PIXELS:
        raise InvalidRequestError(
            f"{name} is {picture.width:,} by {picture.height:,}; "
            f"it must have from 1 to {limits.IMAGE_PIXELS:,} pixels"
        )
    if picture.mode in ("F", "I"):
        raise InvalidRequestError(
            f"{name} has 32-bit pixels, whose white could be any number; convert it to 8 or 16 bits"
        )


def as_seen(picture: Image.Image) -> Image.Image:
    """In RGB, as a viewer shows it: upright, and white where it is transparent."""
    picture.load()  # It turns a TIFF upright by itself.
    if (turn := _turn_upright(picture)) is not None:
        picture = picture.transpose(turn)
    if picture.mode.startswith("I;16"):  # `convert` would clip nearly every value to white.
        picture, clear = picture.convert("I"), picture.info.pop("transparency", None)
        picture.info = {}
        table = [255 if value == clear else value // 257 for value in range(2**16)]
        picture = picture.point(table, "L")
    if picture.has_transparency_data:
        paper = Image.new("RGBA", picture.size, "white")
        picture = Image.alpha_composite(paper, picture.convert("RGBA"))
    picture = picture.convert("RGB")
    picture.info = {}  # Or the next reader would turn it again.
    return picture


def _turn_upright(picture: Image.Image) -> Image.Transpose | None:
    with contextlib.suppress(Exception):  # Pillow has many for damaged EXIF.
        return _UPRIGHT[picture.getexif()[picture_metadata.ORIENTATION]]
    exif = picture.info.get("exif")
    return _UPRIGHT.get(picture_metadata.orientation(exif)) if isinstance(exif, bytes) else None
