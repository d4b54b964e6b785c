"""A text file, in whichever encoding it was saved."""

import codecs
import logging
from collections.abc import Generator
from pathlib import Path
from typing import TextIO

from sdk._types.errors import InvalidRequestError

log = logging.getLogger("sdk")

ROW_LIMIT = 16 * 2**20
"""Characters."""

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_BINARY = {
    b"PK\x03\x04": "a workbook or a zip archive; save the sheet as CSV",
    b"\xd0\xcf\x11\xe0": "a workbook; save the sheet as CSV",
    b"\x1f\x8b": "compressed; unpack it",
    b"PAR1\x15": "Parquet; use --format parquet",
}


class TextFile:
    def __init__(self, path: Path, encoding: str | None) -> None:
        self.path = path
        self._encoding = _known(encoding) if encoding else self._detect()
        if line := self._first_bad_line():
            raise self.fault(line, f"it has a NUL, or is not {self._encoding}; see --encoding")

    def fault(self, line: int, cause: str) -> InvalidRequestError:
        return InvalidRequestError(f"{self.path}, line {line:,}: {cause}")

    def too_long(self, line: int) -> InvalidRequestError:
        return self.fault(line, f"a row may hold at most {ROW_LIMIT:,} characters")

    def open(self) -> TextIO:
        """Every line end reads as `\\n`, inside a quoted cell too."""
        return self.path.open(encoding=self._encoding)

    def lines(self) -> Generator[str, None, None]:
        with self.open() as file:
            for number, line in enumerate(iter(lambda: file.readline(ROW_LIMIT + 2), ""), 1):
                if len(line) > ROW_LIMIT + 1:
                    raise self.too_long(number)
                yield line.lstrip("\ufeff")  # Files that were joined have one at each seam.

    def _detect(self) -> str:
        with self.path.open("rb") as file:
            start = file.read(4096)
        for magic, what in _BINARY.items():
            if start.startswith(magic):
                raise InvalidRequestError(f"{self.path} is {what}")
        if marked := next((name for mark, name in _MARKS if start.startswith(mark)), None):
            return marked
        if start.count(0) > len(start) / 8:
            return "utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be"
        return self._narrow_encoding()

    def _narrow_encoding(self) -> str:
        has_wide = has_invalid = False
        with self.path.open(encoding="utf-8", errors="surrogateescape") as file:
            while piece := file.read(2**16):
                if not piece.isascii():
                    valid = piece.encode(errors="ignore").decode()
                    has_invalid |= len(valid) < len(piece)
                    has_wide |= not valid.isascii()
        if has_wide or not has_invalid:  # A mixture is refused, at its first bad line.
            return "utf-8"
        log.warning("Reading %s as Windows-1252; if it is not, give --encoding", self.path)
        return "cp1252"

    def _first_bad_line(self) -> int | None:
        line = 1
        with self.path.open(encoding=self._encoding, errors=_AS_SURROGATE) as file:
            try:
                while piece := file.read(2**16):
                    if places := [at for at in map(piece.find, "\ud800\0") if at >= 0]:
                        return line + piece.count("\n", 0, min(places))
                    line += piece.count("\n")
            except UnicodeError:  # UTF-16 with no mark.
                return line
        return None


def _known(encoding: str) -> str:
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
