"""JSON Lines, a JSON array, or objects that follow each other over several lines.

`json` parses each row, and this finds where the next begins. The streaming parsers lose data:
ijson's C backend turns `"\\ud83d"` into `"?"` and drops a last string that is cut short, neither
of its backends takes `NaN`, and json-stream rounds numbers.
"""

import itertools
import json
import re
from collections.abc import Iterator

from sdk._tables.json_values import decode_at
from sdk._tables.table import Record
from sdk._tables.text import BLOCK, ROW_LIMIT, TextFile

_NOT_SPACE = re.compile(r"[^\s\ufeff]")
_LONGEST_TOKEN = len(r"\ud83d\ude00")


def json_records(file: TextFile) -> Iterator[Record]:
    buffer = _Buffer(file)
    is_array = buffer.take("[")
    while not buffer.take("]" if is_array else ""):
        line, value = buffer.line, buffer.value()
        if isinstance(value, str | list):
            value = {"prompt" if isinstance(value, str) else "messages": value}
        if not isinstance(value, dict):
            raise file.error_at(line, "a row must be an object, a string or a list of messages")
        yield Record(line, value)
        if is_array and not buffer.take(",") and buffer.peek() != "]":
            raise file.error_at(buffer.line, "the array needs a ',' or its ']' here")
    if buffer.peek():
        cause = 'more follows the array; write a conversation as {"messages": [...]}'
        raise file.error_at(buffer.line, cause)


class _Buffer:
    def __init__(self, file: TextFile) -> None:
        self._file, self._blocks = file, file.blocks()
        self._text, self._at, self.line = "", 0, 1

    def peek(self) -> str:
        """The next character that is not white space. At the end, it is empty."""
        while True:
            found = _NOT_SPACE.search(self._text, self._at)
            self._advance(found.start() if found else len(self._text))
            if found or not self._read_more():
                return found[0] if found else ""

    def take(self, character: str) -> bool:
        if is_next := self.peek() == character:
            self._at += len(character)
        return is_next

    def value(self) -> object:
        while True:
            try:
                value, end = decode_at(self._text, self._at)
                break
            except json.JSONDecodeError as error:
                is_near_end = len(self._text) - error.pos <= _LONGEST_TOKEN
                if is_near_end or error.msg.startswith("Unterminated string"):
                    self._check_length(len(self._text))
                    if self._read_more():
                        continue
                at = self.line + self._text.count("\n", self._at, error.pos)
                cause = error.msg.removesuffix(" at").removesuffix(" starting")
                cause += f" on line {at:,}" * (at != self.line)
                if found := self._text[error.pos : error.pos + _LONGEST_TOKEN].partition("\n")[0]:
                    cause += f", at {found!r}"
                raise self._file.error_at(self.line, f"the row is not JSON ({cause})") from None
            except ValueError as error:
                raise self._file.error_at(self.line, str(error).partition(";")[0]) from None
        self._check_length(end)
        self._advance(end)
        return value

    def _check_length(self, end: int) -> None:
        if end - self._at > ROW_LIMIT:
            raise self._file.too_long(self.line) from None

    def _advance(self, end: int) -> None:
        self.line += self._text.count("\n", self._at, end)
        self._at = end

    def _read_more(self) -> bool:
        """Doubles what is left, so that parsing a long row again takes linear time in all."""
        rest = self._text[self._at :]
        if more := "".join(itertools.islice(self._blocks, 1 + len(rest) // BLOCK)):
            self._text, self._at = rest + more, 0
        return bool(more)
