"""A folder as a table: a row for each text file, with its `path` and its text as the `prompt`."""

import contextlib
import logging
import os
import pickle
import stat
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path

from sdk._tables.encoding import WINDOW, detect
from sdk._tables.snapshot import Snapshot
from sdk._tables.table import Record, Table, scan_table
from sdk._tables.text import ROW_LIMIT, TextFile, known_encoding
from sdk._types.errors import InvalidRequestError

_NAMES_SHOWN = 10


class _Skipped(Exception):
    """Says what a path is, if it is no row."""


def read_folder(
    root: Path, encoding: str | None, scratch: Path | None, is_output: Callable[[Path], bool]
) -> Table:
    encoding = encoding and known_encoding(encoding)
    skipped: defaultdict[str, list[str]] = defaultdict(list)

    def pickled() -> Iterator[bytes]:
        for number, path in enumerate(_walk(root), 1):
            name = os.fsencode(path.relative_to(root).as_posix()).decode(errors="backslashreplace")
            text = cause = None
            try:
                if is_output(path):
                    raise _Skipped("a job's output")
                text = _text(path, encoding, scratch)
            except _Skipped as kind:
                skipped[str(kind)].append(name)
                continue
            except OSError as error:
                cause = f"{name} cannot be read ({error.strerror})"
            except InvalidRequestError as error:
                cause = str(error).replace(str(path), name)
            yield pickle.dumps(Record(number, {"path": name, "prompt": text}, cause))

    source = Snapshot(root, scratch, pickled())
    for kind, names in skipped.items():
        shown = ", ".join(map(repr, names[:_NAMES_SHOWN]))
        rest = f" and {len(names) - _NAMES_SHOWN:,} more" * (len(names) > _NAMES_SHOWN)
        logging.getLogger("sdk").warning("Skipping what is %s in %s: %s", kind, root, shown + rest)

    def records() -> Iterator[Record]:
        with source.open() as file:
            while file.tell() < source.size:
                yield pickle.load(file)

    return scan_table(source, "text", records)


def _walk(root: Path) -> Iterator[Path]:
    """In the order of their names, on any system. A hidden or linked folder is not entered."""
    paths = [root]
    while paths:
        path = paths.pop()
        is_folder = os.path.isdir(path)  # noqa: PTH112  (pathlib's may raise)
        if path is root or (is_folder and not path.is_symlink() and not _is_hidden(path)):
            try:
                paths += sorted(path.iterdir(), key=lambda inner: inner.name, reverse=True)
            except OSError as error:
                raise InvalidRequestError(f"{path} cannot be listed ({error.strerror})") from error
        else:
            yield path


def _is_hidden(path: Path) -> bool:
    return path.name.startswith(".")


def _is_wide(start: bytes) -> bool:
    """Whether it is UTF-16 or UTF-32. With no byte order mark, binary data may pass for those."""
    if b"\0" not in start and start[:1] < b"\xfe":
        return False
    guess = detect(start)[0]
    text = "".join(start.decode(guess, "ignore").split())
    return guess in ("utf-16", "utf-32") or (guess.endswith(("-le", "-be")) and text.isprintable())


def _text(path: Path, encoding: str | None, scratch: Path | None) -> str:
    if _is_hidden(path):
        raise _Skipped("hidden")
    if not stat.S_ISREG((status := path.stat()).st_mode):
        raise _Skipped("a link to a folder" if path.is_dir() else "not a file")
    with path.open("rb") as file:
        start = file.read(WINDOW + 1)
    is_wide = _is_wide(start)
    if start.startswith(b"%PDF-") or (b"\0" in start and not is_wide):
        raise _Skipped("not text")
    too_long = InvalidRequestError(f"{path} has over {ROW_LIMIT:,} characters; split it")
    if status.st_size > 4 * (ROW_LIMIT + 1):
        raise too_long
    snapshot = Snapshot(path, scratch)
    # A folder may mix encodings, and one that is given must not garble the files in Unicode.
    with contextlib.suppress(UnicodeDecodeError):
        snapshot.read_at(0, snapshot.size).decode()
        encoding = "utf-8"
    blocks = TextFile(snapshot, None if is_wide else encoding).blocks()
    text = "".join(blocks).lstrip("\ufeff").rstrip("\n")
    if len(text) > ROW_LIMIT:
        raise too_long
    if not text.strip():
        raise InvalidRequestError(f"{path} is empty")
    return text
