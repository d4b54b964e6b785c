"""A checkpoint's file: locked, only ever appended to, and untouched until there is a row to add."""

import contextlib
import copy
import logging
import os
import reprlib
import stat
import sys
import threading
import time
from array import array
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import BinaryIO, Self, TypeAlias

import msgspec

from sdk._batch.records import (
    FORMAT,
    VERSION,
    CheckpointHeader,
    Move,
    Record,
    SavedOutput,
    SavedRow,
    Stamp,
    Upgrade,
)
from sdk._types.errors import InvalidRequestError, SDKError

log = logging.getLogger("sdk")

_OPENING = f'{{"format":"{FORMAT}"'.encode()
_LONGEST_HEADER = 1 << 26
_SYNC_SECONDS = 1.0
_PAGE = 1024
_decode = msgspec.json.Decoder[Record](Record).decode
_UNREADABLE = (msgspec.DecodeError, UnicodeDecodeError, RecursionError)

_Offsets: TypeAlias = "dict[int, array[int]]"
"""Each row's place in the file, in pages, so that a wild index costs no memory."""


class BatchCheckpoint:
    """Any thread may read while one saves."""

    def __init__(
        self,
        path: Path,
        options: dict[str, object],
        older_options: Callable[[], dict[str, object] | None] = lambda: None,
        *,
        allows_longer: bool = False,
    ) -> None:
        """`older_options` gives the same options as an earlier version might have them.

        With `allows_longer`, `max_tokens` may be larger than the file's.
        """
        self.path = path
        self.extent = 0
        """One more than the highest index that is saved."""
        self.outputs: set[str] = set()
        """The digests of the files that were written from it."""
        self.has_used_spare = False
        """A fallback's spare has answered a row."""
        self.first_version = VERSION
        self._reading = threading.Lock()
        self._options = options
        self._header: CheckpointHeader | None = None
        """The last in the file."""
        self._model: dict[str, str] | None = None
        self._offsets: _Offsets = {}
        self._offsets_before_moves: list[_Offsets] = []
        self._unsaved_move: Move | None = None
        self._lengthened_at = 0
        """The rows before this offset had a smaller `max_tokens`."""
        self._end = 0
        self._is_trimmed = False
        self._synced_at = time.monotonic()
        self._write_error: OSError | None = None
        self._is_new = not os.path.lexists(path)
        try:
            if not self._is_new and not stat.S_ISREG(path.stat().st_mode):
                raise self.refusal("is not a file", "give the path of one")
            with contextlib.ExitStack() as files:
                self._writer = files.enter_context(path.open("ab", buffering=0))
                if not _lock(self._writer, files) or not self._is_still_there():
                    raise self.refusal(
                        "is open in another job", "wait for that job, or close its iterator"
                    )
                with path.open("rb") as file:
                    self._scan(file)
                self._check_options(older_options, allows_longer)
                self._reader = files.enter_context(path.open("rb", buffering=0))
                self._files = files.pop_all()
        except OSError as error:
            raise self.refusal(f"cannot be opened ({error.strerror})", "check its path") from error

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exc_info: object) -> None:
        with self._files, contextlib.suppress(OSError):
            if self._is_new and not self._end and self._is_still_there():
                self.path.unlink()
            else:
                os.fsync(self._writer.fileno())

    def refusal(
        self, cause: str, remedy: str = "use another path, or delete it to start again"
    ) -> InvalidRequestError:
        return InvalidRequestError(f"the checkpoint {self.path} {cause}; {remedy}")

    def claim(self, models: Mapping[int, dict[str, str]]) -> None:
        """Say which model the rows come from, in each version. It must have made those before."""
        if self._header is not None:
            saved, given = self._header.model, models[self._header.version]
            # A server that was still starting had listed nothing.
            unknown = {"listed": ""} if ("listed" in saved) != ("listed" in given) else {}
            if "projector" not in saved:  # So no row so far is an answer about an image.
                unknown["projector"] = ""
            if difference := _difference(saved | unknown, given | unknown):
                raise self.refusal(f"is from another model ({difference})")
        self._model = models[VERSION]

    def indexes(self) -> Iterator[int]:
        """Of every saved row, in no order. Those of the spares are below 0."""
        for number, page in self._offsets.items():
            yield from (number * _PAGE + slot for slot, offset in enumerate(page) if offset)

    def get(self, index: int) -> SavedRow | None:
        return self._read(_offset(self._offsets, index))

    def had_smaller_limit(self, index: int) -> bool:
        return _offset(self._offsets, index) < self._lengthened_at

    def moved_away(self, index: int, digest: str) -> int:
        """How many answers to this prompt were drawn at this index, and then left it."""
        offsets = {_offset(before, index) for before in self._offsets_before_moves}
        rows = map(self._read, offsets - {_offset(self._offsets, index)})
        return sum(row is not None and (row.index, row.prompt) == (index, digest) for row in rows)

    def move(self, rows: dict[int, int]) -> None:
        """The file is told later, once the job is known to be its own."""
        if rows:
            self._unsaved_move = Move(rows)
            self._note(self._unsaved_move, self._end)

    def _read(self, offset: int) -> SavedRow | None:
        if not offset:
            return None
        # Unbuffered, since a buffer could still hold a torn line that has been written over.
        data = bytearray()
        with self._reading:
            self._reader.seek(offset)
            while b"\n" not in data and (more := self._reader.read(max(4096, len(data)))):
                data += more
        row = _decode(data.partition(b"\n")[0])
        assert isinstance(row, SavedRow)
        return row

    def save(self, record: Record) -> None:
        self._catch_up()
        assert self._header is not None
        self._note(record, self._append(record))

    def save_changes(self) -> None:
        """Record moved rows and a larger `max_tokens`, even if no row is to run."""
        if self._unsaved_move is not None or self._lengthened_at:
            self._catch_up()

    def _catch_up(self) -> None:
        saved = self._header
        is_behind = saved is None or (saved.version, saved.options) != (VERSION, self._options)
        if saved is not None and "projector" not in saved.model:
            is_behind |= "projector" in (self._model or {})
        if is_behind and self._model is not None:
            header = CheckpointHeader(FORMAT, VERSION, self._model, self._options)
            self._append(header if self._header is None else Upgrade(header))
            self._header = header
        if self._unsaved_move is not None:
            self._append(self._unsaved_move)
            self._unsaved_move = None

    def _append(self, record: CheckpointHeader | Record) -> int:
        line = memoryview(msgspec.json.encode(record) + b"\n")
        # After a failed write, another would be joined to the torn line.
        if self._write_error is None:
            try:
                self._write(line, sync=isinstance(record, SavedOutput))
            except OSError as error:
                self._write_error = error
        if self._write_error is not None:
            raise SDKError(
                f"the checkpoint {self.path} could not be written ({self._write_error.strerror}); "
                "its rows are safe, so fix that and run the job again"
            ) from self._write_error
        self._end += len(line)
        return self._end - len(line)

    def _write(self, line: memoryview, *, sync: bool) -> None:
        if not self._is_trimmed:
            self._writer.truncate(self._end)
            self._is_trimmed = True
        while line:
            line = line[self._writer.write(line) :]
        if sync or time.monotonic() - self._synced_at > _SYNC_SECONDS:
            os.fsync(self._writer.fileno())
            self._synced_at = time.monotonic()

    def _scan(self, file: BinaryIO) -> None:
        first = file.readline(_LONGEST_HEADER)
        if not first.endswith(b"\n") and _OPENING.startswith(first[: len(_OPENING)]):
            return  # Empty, or torn before its first row.
        self._header = self._read_header(first)
        self.first_version, self._end = self._header.version, len(first)
        for number, line in enumerate(file, 2):
            if not line.endswith(b"\n"):
                break
            try:
                self._note(_decode(line), self._end)
            except _UNREADABLE:
                log.warning("Line %d of %s is damaged, so its row runs again", number, self.path)
            self._end += len(line)

    def _read_header(self, line: bytes) -> CheckpointHeader:
        with contextlib.suppress(*_UNREADABLE):
            stamp = msgspec.json.decode(line, type=Stamp)
            if stamp.format == FORMAT:
                self._check_version(stamp)
                return msgspec.json.decode(line, type=CheckpointHeader)
        raise self.refusal("is some other file", "use another path")

    def _check_version(self, stamp: Stamp) -> None:
        if not 0 < stamp.version <= VERSION:
            raise self.refusal(
                f"has version {stamp.version}, and this SDK reads up to {VERSION}",
                "upgrade the SDK",
            )

    def _check_options(
        self, older_options: Callable[[], dict[str, object] | None], allows_longer: bool
    ) -> None:
        if (saved := self._header) is None:
            return
        options, given = dict(saved.options), self._options
        if _is_longer(given, options):
            self._lengthened_at = self._end
            del options["max_tokens"]
            options |= {name: given[name] for name in given.keys() & {"max_tokens"}}
        if options != given and (saved.version == VERSION or options != older_options()):
            raise self.refusal(f"has other options ({_difference(saved.options, given)})")
        if options != saved.options and not allows_longer:
            raise self.refusal(
                f"has other options ({_difference(saved.options, options)})",
                "to run the rows that failed or were cut short, give retry_failed=True "
                "(--retry-failed)",
            )

    def _note(self, record: Record, offset: int) -> None:
        if isinstance(record, Upgrade):
            self._check_version(record.header)
            if self._header and _is_longer(record.header.options, self._header.options):
                self._lengthened_at = offset
            self._header = record.header
        elif isinstance(record, SavedOutput):
            self.outputs.add(record.sha256)
        elif isinstance(record, Move):
            self._offsets_before_moves.append(before := copy.deepcopy(self._offsets))
            for old in record.rows:
                self._place(old, 0)
            for old, new in record.rows.items():
                self._place(new, _offset(before, old))
            self.extent = max(0, max(self.indexes(), default=-1) + 1)
        else:
            self._place(record.index, offset)
            self.extent = max(self.extent, record.index + 1)
            self.has_used_spare |= any(r and r.from_spare for r in (record.reply, *record.refused))

    def _place(self, index: int, offset: int) -> None:
        page, slot = divmod(index, _PAGE)
        if page not in self._offsets:
            self._offsets[page] = array("q", [0]) * _PAGE
        self._offsets[page][slot] = offset

    def _is_still_there(self) -> bool:
        """A job that saves nothing removes its file, perhaps just as another opens it."""
        return os.path.samestat(os.fstat(self._writer.fileno()), self.path.stat())


def is_from_a_job(path: Path) -> bool:
    """Whether it is a checkpoint, or the OUT that `sdk batch` wrote from the one beside it."""
    if _is_checkpoint(path):
        return True
    if not _is_checkpoint(beside := checkpoint_of(path)):
        return False
    with beside.open("rb") as file:
        return any(line.startswith(b'{"type":"output"') for line in file)


def checkpoint_of(out: Path) -> Path:
    return out.with_name(f"{out.name}.checkpoint")


def _is_checkpoint(path: Path) -> bool:
    with contextlib.suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return file.read(len(_OPENING)) == _OPENING
    return False


def _offset(offsets: _Offsets, index: int) -> int:
    page = offsets.get(index // _PAGE)
    return 0 if page is None else page[index % _PAGE]


def _is_longer(options: Mapping[str, object], before: Mapping[str, object]) -> bool:
    """Whether `max_tokens` has grown. Unset, it is no limit."""
    new, old = options.get("max_tokens"), before.get("max_tokens")
    return isinstance(old, int) and (not isinstance(new, int) or new > old)


def _lock(file: BinaryIO, releases: contextlib.ExitStack) -> bool:
    """The system drops this lock when the process dies, so none is ever stale."""
    try:
        if sys.platform == "win32":
            import msvcrt

            file.seek(1 << 40)  # A locked byte cannot be read, so lock one far past the end.
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            # Closing is not enough while a fork of this process has the file open.
            releases.callback(fcntl.flock, file, fcntl.LOCK_UN)
    except (BlockingIOError, PermissionError):
        return False
    return True


def _difference(saved: Mapping[str, object], given: Mapping[str, object]) -> str:
    short = reprlib.Repr()
    short.maxstring = 100

    def show(values: Mapping[str, object], name: str) -> str:
        return short.repr(values[name]) if name in values else "unset"

    return ", ".join(
        f"{name} was {show(saved, name)} and is now {show(given, name)}"
        for name in {**saved, **given}
        if saved.get(name) != given.get(name)
    )
