"""JSON Lines, a JSON array, or objects that follow each other over several lines."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from decimal import Decimal
from typing import TextIO

from sdk._batch.tables.table import Record, Table
from sdk._batch.tables.text import ROW_LIMIT, TextFile

_SPACE = re.compile(r"[\s\ufeff]*")
# Python's own limit shifts with the stack, so a row that was read once might not be written.
_DEPTH = 200
_TOO_DEEP = f"the row is nested more than {_DEPTH} deep"
_SURROGATE = re.compile(r"\\u[dD][89a-fA-F]")


def read_json(file: TextFile) -> Table:
    columns: dict[str, None] = {}
    length = 0
    for record in _records(file):
        columns |= dict.fromkeys(record.cells)
        length += 1
    return Table(file.snapshot, "json", list(columns), length, lambda: _records(file))


def _records(file: TextFile) -> Iterator[Record]:
    with file.open() as text:
        reader = _Reader(file, text)
        for line, value in reader.array() if reader.take("[") else reader.sequence():
            if isinstance(value, str | list):
                value = {"prompt" if isinstance(value, str) else "messages": value}
            if not isinstance(value, dict):
                raise file.fault(line, "a row must be an object, a string or a list of messages")
            yield Record(line, value)


class _Reader:
    def __init__(self, file: TextFile, text: TextIO) -> None:
        self._file = file
        self._text = text
        self._buffer = ""
        self._at = 0
        self._line = 1

    def sequence(self) -> Iterator[tuple[int, object]]:
        while self._peek():
            yield self._value()

    def array(self) -> Iterator[tuple[int, object]]:
        while not self.take("]"):
            yield self._value()
            if not self.take(",") and self._peek() != "]":
                raise self._file.fault(self._line, "the array needs a ',' or its ']' here")
        if self._peek():
            raise self._file.fault(
                self._line, 'more follows the array; write a conversation as {"messages": [...]}'
            )

    def take(self, mark: str) -> bool:
        if is_there := self._peek() == mark:
            self._at += 1
        return is_there

    def _peek(self) -> str:
        while True:
            space = _SPACE.match(self._buffer, self._at)
            assert space is not None
            self._advance(space.end())
            if self._at < len(self._buffer) or not self._read_more():
                return self._buffer[self._at : self._at + 1]

    def _value(self) -> tuple[int, object]:
        line = self._line
        while True:
            try:
                value, end = _DECODER.raw_decode(self._buffer, self._at)
                break
            except json.JSONDecodeError as error:
                # No token spans a line, so more text cannot mend a fault before a line end.
                if self._buffer.find("\n", error.pos) < 0:
                    if len(self._buffer) - self._at > ROW_LIMIT:
                        raise self._file.too_long(line) from None
                    if self._read_more():
                        continue
                at = line + self._buffer.count("\n", self._at, error.pos)
                where = f" on line {at:,}" * (at != line)
                cause = error.msg.removesuffix(" at").removesuffix(" starting")
                raise self._file.fault(line, f"the row is not JSON ({cause}{where})") from None
            except ArithmeticError:
                raise self._file.fault(line, "a number's exponent is too large") from None
            except RecursionError:
                raise self._file.fault(line, _TOO_DEEP) from None
            except ValueError as error:
                raise self._file.fault(line, str(error).partition(";")[0]) from None
        if end - self._at > ROW_LIMIT:
            raise self._file.too_long(line)
        brackets = sum(self._buffer.count(mark, self._at, end) for mark in "[{")
        if brackets > _DEPTH and _is_too_deep(value):
            raise self._file.fault(line, _TOO_DEEP)
        if _SURROGATE.search(self._buffer, self._at, end):
            try:
                json.dumps(value, ensure_ascii=False, default=str).encode()
            except UnicodeEncodeError:
                raise self._file.fault(line, "a string holds half of a surrogate pair") from None
        self._advance(end)
        return line, value

    def _advance(self, end: int) -> None:
        self._line += self._buffer.count("\n", self._at, end)
        self._at = end

    def _read_more(self) -> bool:
        if more := self._text.read(max(2**16, len(self._buffer) - self._at)):
            self._buffer, self._at = self._buffer[self._at :] + more, 0
        return bool(more)


def _is_too_deep(value: object) -> bool:
    level = [value]
    for _ in range(_DEPTH):
        groups = (
            v.values() if isinstance(v, dict) else v for v in level if isinstance(v, dict | list)
        )
        level = [item for group in groups for item in group]
    return any(isinstance(item, dict | list) for item in level)


def _exact(text: str) -> float | Decimal:
    """A number that a float would round is written out again as it came."""
    exact, near = Decimal(text), float(text)
    return near if Decimal(repr(near)) == exact else exact


def unique_keys(pairs: list[tuple[str, object]]) -> dict[str, object]:
    if len(fields := dict(pairs)) < len(pairs):
        ((twice, _),) = Counter(key for key, _ in pairs).most_common(1)
        raise ValueError(f"the key {twice!r} comes twice in one object")
    return fields


_DECODER = json.JSONDecoder(parse_float=_exact, object_pairs_hook=unique_keys)
