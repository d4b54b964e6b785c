"""A text file, in whichever encoding it was saved."""

import codecs
import contextlib
import io
import logging
from collections.abc import Callable, Generator, Iterator

from sdk._batch.tables.encoding import detect, holds_utf8, words
from sdk._batch.tables.snapshot import Snapshot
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
_NAMES = {
    "cp1252": "Windows-1252 (cp1252)",
    "cp1251": "Windows-1251 (cp1251)",
    "cp932": "Shift-JIS (cp932)",
    "euc_jis_2004": "EUC-JP (euc_jis_2004)",
    "gb18030": "GBK (gb18030)",
    "big5hkscs": "Big5 (big5hkscs)",
    "cp949": "EUC-KR (cp949)",
}


class TextFile:
    """Every line end reads as `\\n`. A NUL or a byte that cannot be decoded raises when read."""

    def __init__(self, snapshot: Snapshot, encoding: str | None) -> None:
        self.path = snapshot.path
        self.snapshot = snapshot
        self._encoding = _known(encoding) if encoding else self._detect()
        if not encoding and not self._encoding.startswith("utf"):
            self._announce_guess()

    def error_at(self, line: int, cause: str) -> InvalidRequestError:
        return InvalidRequestError(f"{self.path}, line {line:,}: {cause}")

    def too_long(self, line: int) -> InvalidRequestError:
        return self.error_at(line, f"a row may hold at most {ROW_LIMIT:,} characters")

    def blocks(self) -> Iterator[str]:
        return self._decode(self._encoding, lambda file: file.read(BLOCK))

    def lines(self) -> Generator[str, None, None]:
        lines = self._decode(self._encoding, lambda file: file.readline(ROW_LIMIT + 2))
        for number, line in enumerate(lines, 1):
            if len(line) > ROW_LIMIT + 1:
                raise self.too_long(number)
            yield line.lstrip("\ufeff")  # Concatenated files have a byte order mark each.

    def _decode(self, encoding: str, read: Callable[[io.TextIOWrapper], str]) -> Iterator[str]:
        line = 1
        with (
            io.TextIOWrapper(self.snapshot.open(), encoding, _AS_SURROGATE) as file,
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
        raise self.error_at(line, f"it has a NUL, or is not {encoding}; see --encoding")

    def _detect(self) -> str:
        start = self.snapshot.read_at(0, 8)
        for magic, what in _BINARY.items():
            if start.startswith(magic):
                raise InvalidRequestError(f"{self.path} is {what}")
        with self.snapshot.open() as file:
            if (encoding := detect(file)) is None:
                self._check_utf8()  # Its error names the line.
                raise InvalidRequestError(f"{self.path} is not text; if it is, give --encoding")
        return encoding

    def _announce_guess(self) -> None:
        with self.snapshot.open() as file:
            if holds_utf8(file, self._encoding):
                self._check_utf8()  # A mixture is refused, at its first line that is not.
            file.seek(0)
            example = next(words(file), b"").decode(self._encoding, "replace")[:20]
        log.warning(
            "Reading %s as %s, which gives %r; if that is wrong, give --encoding",
            self.path,
            _NAMES.get(self._encoding, self._encoding),
            example,
        )

    def _check_utf8(self) -> None:
        for _ in self._decode("utf-8", lambda file: file.read(BLOCK)):
            pass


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
