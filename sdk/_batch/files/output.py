"""The output file: it appears whole or not at all, and replaces only what this job wrote."""

import contextlib
import hashlib
import os
from collections.abc import Callable
from pathlib import Path
from typing import BinaryIO

from sdk._batch.checkpoint import BatchCheckpoint
from sdk._batch.records import SavedOutput
from sdk._types.errors import InvalidRequestError, SDKError


def check_replaceable(path: Path, checkpoint: BatchCheckpoint) -> None:
    try:
        if not os.path.lexists(path):
            return
        if path.is_file() and (not path.stat().st_size or _digest(path) in checkpoint.outputs):
            return
    except OSError as error:
        raise InvalidRequestError(f"{path} cannot be read ({error.strerror})") from error
    raise InvalidRequestError(
        f"{path} exists, and is not as this job wrote it; move it, or give another --out"
    )


def write_atomically(
    path: Path, checkpoint: BatchCheckpoint, write: Callable[[BinaryIO], None]
) -> None:
    target = path.resolve()  # A link goes on pointing at the output.
    temporary = target.with_name(f".{target.name[:100]}.{os.urandom(4).hex()}.partial")
    try:
        with temporary.open("xb") as file:
            write(file)
            file.flush()
            os.fsync(file.fileno())
        check_replaceable(path, checkpoint)
        if (digest := _digest(temporary)) not in checkpoint.outputs:
            checkpoint.save(SavedOutput(digest))
        temporary.replace(target)
    except OSError as error:
        raise SDKError(
            f"{path} could not be written ({error.strerror or error}); "
            "the rows are safe in the checkpoint, so fix that and run the command again"
        ) from error
    finally:
        with contextlib.suppress(OSError):
            temporary.unlink()


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
