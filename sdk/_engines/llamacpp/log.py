"""llama.cpp's log, which is the only place where it says why something failed."""

import contextlib
import sys
from collections.abc import Iterator

import llama_cpp

_WARNING, _ERROR = 3, 4  # ggml's levels.
_records: list["LogRecord"] = []


class LogRecord:
    def __init__(self) -> None:
        self.text = ""
        self.errors: list[str] = []

    @property
    def cause(self) -> str:
        """Its first error, without the name of the function that logged it."""
        return self.errors[0].partition(": ")[2] if self.errors else "it gave no cause"

    @property
    def is_out_of_memory(self) -> bool:
        return any("alloc" in error for error in self.errors)


@contextlib.contextmanager
def recorded() -> Iterator[LogRecord]:
    _records.append(record := LogRecord())
    try:
        yield record
    finally:
        _records.remove(record)


def _write(level: int, message: bytes, _: object) -> None:
    text = message.decode(errors="replace")
    if level in (_WARNING, _ERROR):
        sys.stderr.write(text)
    for record in _records.copy():  # Images are prepared on other threads.
        record.text += text
        if level == _ERROR:
            record.errors.append(text.strip())


callback = llama_cpp.llama_log_callback(_write)
llama_cpp.llama_log_set(callback, None)
