"""Ask chardet for a file's encoding, showing it the bytes that tell encodings apart."""

import itertools
import re
from collections.abc import Iterator
from typing import BinaryIO

_UNICODE = ["utf-8", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"]
# Each one more, a Latin one above all, takes some short Windows-1252 files for its own.
_LEGACY = ["cp1252", "cp1251", "cp932", "euc_jis_2004", "gb18030", "big5hkscs", "cp949"]

_BLOCK = 2**16
_SAMPLE_BYTES, _SAMPLE_WORDS = 200_000, 20_000
_CONTEXT = 12
# No encoding here uses a byte below "0" inside a character, so a word holds whole characters.
_WORD = re.compile(rb"(?:[0-~]{0,%d}[\x80-\xff]+)+[0-~]{0,%d}" % (_CONTEXT, _CONTEXT))
_WIDE = re.compile(rb"^\xff\xfe|^\xfe\xff|(?:[ -~]\0){4}")
# Without a Latin word beside it, a lone `à` scores higher as a Russian word. It goes last,
# since chardet takes a bad byte at the very end for UTF-8 that was cut short.
_PRIOR = b"question"
# In Windows-1252, a word that ends in a letter from `Æ` to `ß` and a sign, as `NESCAFÉ®` does.
_UTF8_BY_CHANCE = re.compile(rb"[0-~]+[\xc6-\xdf][\x80-\xbf]")


def detect(file: BinaryIO) -> str | None:
    """The codec's name, or `None` for what is not text."""
    import chardet

    return chardet.detect(
        _sample(file),
        max_bytes=_SAMPLE_BYTES,
        include_encodings=_UNICODE + _LEGACY,
        compat_names=False,
    )["encoding"]


def _sample(file: BinaryIO) -> bytes:
    """The words that are not ASCII, however late they come.

    Given the file's start, chardet would miss those, take `BMI,prompt` for a bitmap, and obey a
    `<meta charset>` in a cell.
    """
    start = file.read(_BLOCK)
    # One stray NUL in a short file is enough for chardet to say UTF-16.
    if _WIDE.search(start) or start.count(0) > len(start) / 8:
        return start * 4  # Wide text cannot be cut at a byte, and chardet needs 16 of them.
    file.seek(0)
    distinct: dict[bytes, None] = {}
    size = 0
    for word in itertools.islice(words(file), _SAMPLE_WORDS):
        size += len(word) * (word not in distinct)
        distinct[word] = None
        if size > _SAMPLE_BYTES:
            break
    return b",".join([*distinct, _PRIOR]) if distinct else b""


def words(file: BinaryIO) -> Iterator[bytes]:
    """Each run of bytes above ASCII, with the letters in and around it."""
    rest = b""
    while block := file.read(_BLOCK):
        data = rest + block
        rest = data[-_CONTEXT:]
        for word in () if data.isascii() else _WORD.finditer(data):
            if word.end() == len(data) and len(word[0]) <= _SAMPLE_BYTES:
                rest = word[0]  # It may go on in the next block.
                break
            rest = data[max(word.end(), len(data) - _CONTEXT) :]
            yield word[0]
    if not rest.isascii():
        yield rest


def holds_utf8(file: BinaryIO, encoding: str) -> bool:
    """Whether a file that passes for `encoding` is in part UTF-8, which it would garble.

    In Cyrillic and CJK encodings a short word is valid UTF-8 by chance, so they need more proof.
    """
    total = valid = 0
    for word in words(file):
        total += 1
        if encoding == "cp1252" and _UTF8_BY_CHANCE.fullmatch(word):
            continue
        if "\ufffd" not in (text := word.decode(errors="replace")):
            valid += 1
            if encoding == "cp1252" or sum(not letter.isascii() for letter in text) >= 10:
                return True
    return 2 * valid >= total
