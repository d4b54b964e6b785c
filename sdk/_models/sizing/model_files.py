"""A model's files, in a folder or on the hub, of which only the parts that are read are fetched."""

import io
import json
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

from msgspec.structs import replace

from sdk._types.checking import check_nesting
from sdk._types.errors import ModelLoadError
from sdk._types.request import LoadRequest

if TYPE_CHECKING:
    from _typeshed import WriteableBuffer

CONFIG_BYTES = 8 * 2**20
HEADER_BYTES = 128 * 2**20
"""Of one file's header, of an index of tensors, and of all that a model's headers hold."""


class ModelFiles:
    def __init__(
        self, place: str, sizes: Mapping[str, int], folder: Path | None, hub: LoadRequest | None
    ) -> None:
        self.place, self.sizes, self._folder, self._hub = place, sizes, folder, hub

    @classmethod
    def in_folder(cls, folder: Path, place: str | None = None) -> "ModelFiles":
        paths = [path for path in (*folder.glob("*"), *folder.glob("*/*")) if path.is_file()]
        sizes = {path.relative_to(folder).as_posix(): path.stat().st_size for path in paths}
        return cls(place or str(folder), sizes, folder, None)

    @classmethod
    def on_hub(cls, request: LoadRequest) -> "ModelFiles | None":
        """`None` if the hub gives no listing."""
        from sdk._models import hub  # Its client is slow to import.

        if (listing := hub.list_sizes(request)) is None:
            return None
        commit, sizes = listing
        return cls(request.model, sizes, None, replace(request, revision=commit))

    def open(self, name: str, step: int = 2**18) -> BinaryIO:
        """`step` is how much to ask the hub for at a time."""
        if name not in self.sizes:
            raise self.broken(name, "is missing")
        path = None if self._folder is None else self._folder / name
        if self._hub is not None:
            from sdk._models import hub

            if (path := hub.cached(self._hub, name)) is None:
                return io.BufferedReader(_HubFile(self._hub, name, self.sizes[name]), step)
        assert path is not None
        try:
            return path.open("rb")
        except OSError as error:
            raise self.broken(name, f"cannot be read ({error.strerror})") from error

    def read_json(self, name: str, limit: int = CONFIG_BYTES) -> dict[str, object]:
        if (size := self.sizes.get(name, 0)) > limit:
            raise self.broken(name, f"has {size:,} bytes, and the limit is {limit:,}")
        try:
            with self.open(name) as file:
                content = json.loads(file.read(size))
            check_nesting(content, "it")
        except (ValueError, RecursionError) as error:
            raise self.broken(name, f"cannot be read ({error})") from error
        if not isinstance(content, dict):
            raise self.broken(name, "is not a JSON object")
        return content

    def broken(self, name: str, problem: str) -> ModelLoadError:
        return ModelLoadError(
            f"{name[:200]} in {self.place} {problem}; download or save the model again"
        )


class _HubFile(io.RawIOBase):
    def __init__(self, request: LoadRequest, name: str, size: int) -> None:
        self._request, self._name, self._size, self._position = request, name, size, 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: "WriteableBuffer") -> int:
        from sdk._models import hub

        view = memoryview(buffer)
        if (length := min(len(view), self._size - self._position)) <= 0:
            return 0
        data = hub.read_range(self._request, self._name, self._position, length)
        view[: len(data)] = data
        self._position += len(data)
        return len(data)
