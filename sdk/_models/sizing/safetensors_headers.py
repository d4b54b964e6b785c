"""The tensors that a model's safetensors files list.

The safetensors package opens only a whole file on disk. huggingface_hub's reader takes in all the
weights from a mirror that ignores ranges, and cannot tell a file that is cut short. So the header
is read here.
"""

import re
import threading
from concurrent.futures import ThreadPoolExecutor

import msgspec

from sdk._models.sizing.model_files import HEADER_BYTES, ModelFiles
from sdk._types.errors import ModelLoadError
from sdk._types.options import Bytes

_INDEX = "model.safetensors.index.json"
_SHARD = re.compile(r"-of-(\d{1,9})\.safetensors$")
_MOST_FILES = 4096
_THREADS = 8


class Tensor(msgspec.Struct, frozen=True):
    dtype: str
    shape: tuple[Bytes, ...]
    data_offsets: tuple[Bytes, Bytes]

    @property
    def size(self) -> int:
        """In bytes."""
        return self.data_offsets[1] - self.data_offsets[0]


def candidates(files: ModelFiles) -> list[str]:
    """Mistral's repositories hold the model a second time, as `consolidated`."""
    return sorted(
        name
        for name in files.sizes
        if name.endswith(".safetensors")
        and "/" not in name
        and not name.startswith(("consolidated", "adapter_model", "."))
    )


def read_tensors(files: ModelFiles) -> dict[str, Tensor]:
    names, left, lock = _weight_files(files), HEADER_BYTES, threading.Lock()

    def read(name: str) -> dict[str, Tensor]:
        nonlocal left
        with files.open(name) as file:
            length = int.from_bytes(file.read(8), "little")
            if 8 + length > files.sizes[name]:
                raise files.broken(name, "is cut short, or is no safetensors file")
            with lock:
                if (left := left - length) < 0:
                    raise files.broken(name, f"takes the headers past {HEADER_BYTES:,} bytes")
            header = file.read(length)
        return _parse(files, name, header)

    pool = ThreadPoolExecutor(_THREADS)
    try:
        return {key: tensor for part in pool.map(read, names) for key, tensor in part.items()}
    finally:
        pool.shutdown(cancel_futures=True)


def _weight_files(files: ModelFiles) -> list[str]:
    names = candidates(files)
    if _INDEX in files.sizes and names != ["model.safetensors"]:
        listed = files.read_json(_INDEX, HEADER_BYTES).get("weight_map")
        if not isinstance(listed, dict):
            raise files.broken(_INDEX, "has no weight_map")
        names = sorted(set(map(str, listed.values())))
    elif names and (shard := _SHARD.search(names[0])) and len(names) < int(shard[1]):
        raise ModelLoadError(
            f"{files.place} has {len(names):,} of its {int(shard[1]):,} files of weights; download "
            "the rest"
        )
    if not names:
        raise ModelLoadError(
            f"{files.place} has no *.safetensors or *.gguf file, whose headers give the sizes of "
            "the weights; download them, or save the model again with `save_pretrained`"
        )
    if len(names) > _MOST_FILES:
        raise ModelLoadError(
            f"{files.place} has {len(names):,} files of weights, and the limit is "
            f"{_MOST_FILES:,}; save it in larger shards"
        )
    return names


def _parse(files: ModelFiles, name: str, header: bytes) -> dict[str, Tensor]:
    decoder = msgspec.json.Decoder(Tensor)
    try:
        entries = msgspec.json.decode(header, type=dict[str, msgspec.Raw])
        entries.pop("__metadata__", None)
        tensors = {key: decoder.decode(entry) for key, entry in entries.items()}
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise files.broken(name, f"has a header that cannot be read ({error})") from error
    listed, held = sum(t.size for t in tensors.values()), files.sizes[name] - 8 - len(header)
    if listed != held or any(tensor.size < 0 for tensor in tensors.values()):
        raise files.broken(name, f"lists {listed:,} bytes of tensors but holds {held:,}")
    return tensors
