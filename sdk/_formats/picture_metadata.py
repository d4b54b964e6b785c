"""Read past damage in an image file's metadata, as viewers do and Pillow does not."""

import contextlib
import re
import struct
import zlib
from collections.abc import Iterator

ORIENTATION = 0x0112
_SHORT = 3
_DESCRIPTIVE_TAGS = (269, 270, 271, 272, 700)  # Four texts that come before the layout, and XMP.
_PNG, _JPEG = b"\x89PNG\r\n\x1a\n", b"\xff\xd8"
_ORIENTING = re.compile(rb"eXIf|(tEX|zTX|iTX)t(exif|Raw profile type exif|XML:com\.adobe\.xmp)\0")
_SEGMENT = re.compile(rb"\xff+([\xc0-\xcf\xdb-\xfe])(..)", re.DOTALL)  # Any before the pixels.
# EXIF and XMP give the orientation. JFIF's and Adobe's segments give the colour space, if whole.
_NEEDED_SEGMENT = re.compile(rb"\xe1|\xe0..JFIF.{10}|\xee..Adobe.{7}", re.DOTALL)


def stripped(data: bytes) -> bytes:
    """A PNG, JPEG or TIFF without the metadata that cannot change what is seen."""
    if data.startswith((b"II*\0", b"MM\0*")):
        return _stripped_tiff(data)
    if data.startswith(_PNG):
        return b"".join(_png_parts(data))
    return b"".join(_jpeg_parts(data)) if data.startswith(_JPEG) else data


def _png_parts(data: bytes) -> Iterator[bytes]:
    yield _PNG
    start = len(_PNG)
    while start < len(data):
        chunk = data[start : start + 12 + int.from_bytes(data[start : start + 4])]
        kind, start = chunk[4:8], start + len(chunk)
        orients = _ORIENTING.match(chunk, 4) and zlib.crc32(chunk[4:-4]).to_bytes(4) == chunk[-4:]
        if not kind[:1].islower() or kind == b"tRNS" or orients:
            yield chunk
        if kind == b"IEND":
            return


def _jpeg_parts(data: bytes) -> Iterator[bytes]:
    yield _JPEG
    start = len(_JPEG)
    while found := _SEGMENT.match(data, start):
        start = found.start(2) + int.from_bytes(found[2])
        segment = data[found.start(1) : start]
        if found[1] < b"\xe0" or _NEEDED_SEGMENT.match(segment):
            yield b"\xff" + segment
    yield data[start:]


def _stripped_tiff(data: bytes) -> bytes:
    order, start, entries = _directory(data)
    kept = [e for e in entries if struct.unpack_from(f"{order}H", e)[0] not in _DESCRIPTIVE_TAGS]
    if kept == entries:
        return data
    table = struct.pack(f"{order}H", len(kept)) + b"".join(kept) + bytes(4)
    return data[:start] + table + data[start + len(table) :]


def orientation(exif: bytes) -> int | None:
    order, _, entries = _directory(exif.removeprefix(b"Exif\0\0"))
    fields = (struct.unpack_from(f"{order}HHIH", entry) for entry in entries)
    return next(
        (value for tag, kind, _, value in fields if (tag, kind) == (ORIENTATION, _SHORT)), None
    )


def _directory(tiff: bytes) -> tuple[str, int, list[bytes]]:
    """The byte order, and the first table of tags. Pillow stops at a tag that is out of bounds."""
    order, start, entries = "<" if tiff.startswith(b"II") else ">", 0, list[bytes]()
    with contextlib.suppress(struct.error):
        (start,) = struct.unpack_from(f"{order}I", tiff, 4)
        for index in range(*struct.unpack_from(f"{order}H", tiff, start)):
            entries += struct.unpack_from("12s", tiff, start + 2 + 12 * index)
    return order, start, entries
