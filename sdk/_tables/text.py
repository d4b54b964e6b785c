"""A text file, in whichever encoding it was saved."""

import codecs
import contextlib
import io
import logging
import re
from collections.abc import Callable, Generator, Iterator

from sdk._tables.encoding import WINDOW, detect
from sdk._tables.snapshot import Snapshot
from sdk._types.errors import InvalidRequestError

log = logging.getLogger("sdk")

ROW_LIMIT = 16 * 2**20
"""Characters."""
BLOCK = 2**16

_BINARY = {
    b"PK\x03\x04": "a workbook or a zip archive; use --format xlsx, or unpack it",
    b"\xd0\xcf\x11\xe0": "a workbook; save it as .xlsx or CSV",
    b"\x1f\x8b": "compressed twice; unpack it",
    b"PAR1\x15": "Parquet; use --format parquet",
}
_NOT_ASCII = re.compile(r"\w{0,12}[^\0-\x7f].{0,20}")
_C1_CONTROL = re.compile("[\x80-\x9f]")  # A DOS or Mac file that is read as ISO 8859 has them.


class TextFile:
    """Every line end reads as `\\n`. A NUL or a byte that cannot be decoded raises when read."""

    def __init__(self, snapshot: Snapshot, encoding: str | None) -> None:
        self.path = snapshot.path
        self.snapshot = snapshot
        self._encoding = known_encoding(encoding) if encoding else self._detect()

    def error_at(self, line: int, cause: str) -> InvalidRequestError:
        return InvalidRequestError(f"{self.path}, line {line:,}: {cause}")

    def too_long(self, line: int) -> InvalidRequestError:
        return self.error_at(line, f"a row may hold at most {ROW_LIMIT:,} characters")

    def blocks(self) -> Iterator[str]:
        return self._decode(lambda file: file.read(BLOCK))

    def lines(self) -> Generator[str, None, None]:
        lines = self._decode(lambda file: file.readline(ROW_LIMIT + 2))
        for number, line in enumerate(lines, 1):
            if len(line) > ROW_LIMIT + 1:
                raise self.too_long(number)
            yield line.lstrip("\ufeff")  # Concatenated files have a byte order mark each.

    def _decode(self, read: Callable[[io.TextIOWrapper], str]) -> Iterator[str]:
        line = 1
        with (
            io.TextIOWrapper(self.snapshot.open(), self._encoding, _AS_SURROGATE) as file,
            contextlib.suppress(UnicodeError),  # UTF-16 with no byte order mark.
        ):
            while text := read(file):
                if places := [at for at in map(text.find, "\ud800\0") if at >= 0]:
                    line += text.count("\n", 0, min(places))
                    break
                line += text.count("\n")
                yield text
            else:
                return
        raise self.error_at(
            line,
            f"it has a NUL, or is not {self._encoding}; "
            "see --encoding, which is cp1252 for a Western European export from Excel",
        )

    def _detect(self) -> str:
        start = self.snapshot.read_at(0, WINDOW + 1)  # So that chardet knows when there is more.
        for magic, what in _BINARY.items():
            if start.startswith(magic):
                raise InvalidRequestError(f"{self.path} is {what}")
        encoding, *rivals = detect(start)
        if encoding.startswith("utf"):
            return encoding
        if rivals or _C1_CONTROL.search(start.decode(encoding, "replace")):
            best = (encoding, *rivals[:1])
            readings = ", and ".join(f"{name} gives {_example(start, name)!r}" for name in best)
            raise InvalidRequestError(
                f"{self.path} is not UTF-8, and its encoding is not clear: {readings}; "
                "give --encoding, or save it as UTF-8"
            )
        log.warning(
            "Reading %s as %s, which gives %r; if that is wrong, give --encoding",
            self.path,
            encoding,
            _example(start, encoding),
        )
        return encoding


def _example(data: bytes, encoding: str) -> str:
    found = _NOT_ASCII.search(data.decode(encoding, "replace"))
    return found[0].strip() if found else ""


def known_encoding(encoding: str) -> str:
    try:
        "a".encode(encoding)
    except (LookupError, ValueError):
        raise InvalidRequestError(f"there is no encoding called {encoding!r}") from None
    return encoding


def _mark_bad_bytes(error: UnicodeError) -> tuple[str, int]:
    """No decoder gives a lone surrogate, whereas a file may well hold U+FFFD."""
    assert isinstance(error, UnicodeDecodeError)
    return "\ud800", error.end


_AS_SURROGATE = "sdk-mark-bad-bytes"
codecs.register_error(_AS_SURROGATE, _mark_bad_bytes)
