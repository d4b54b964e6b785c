"""A GGUF file that llama.cpp has opened."""

import ctypes
import os
import re
from collections.abc import Callable
from pathlib import Path

import llama_cpp

from sdk._engines.llamacpp import log
from sdk._engines.lora import adapter_as_model
from sdk._engines.rope import gguf_fixed_length
from sdk._types.errors import ModelLoadError

REDOWNLOAD = "download it again (from the hub, with `hf download REPO FILE --force-download`)"

_MAGIC = b"GGUF"
_LFS_POINTER = b"version https://git-lfs"
_DEVICE = re.compile(r"using device (\S+) .* - (\d+) MiB free")
_OFFLOADED = re.compile(r"offloaded (\d+)/(\d+) layers")
_ADAPTER = re.compile(r"general\.type str += adapter$", re.MULTILINE)
_CUT_SHORT = re.compile("not within the file bounds|failed to read|gguf_init|unexpectedly reached")
_UNKNOWN = re.compile(r"unknown (model architecture|pre-tokenizer type|tokenizer): '(.*?)'")

llama_cpp.llama_backend_init()


class LlamaModel:
    def __init__(self, path: Path, *, vocab_only: bool = False, n_gpu_layers: int = 0) -> None:
        _require_gguf(path)
        params = llama_cpp.llama_model_default_params()
        params.vocab_only, params.n_gpu_layers = vocab_only, n_gpu_layers
        if n_gpu_layers == 0:  # Or a GPU would still be sent large batches.
            self._no_devices = (ctypes.c_void_p * 1)()
            params.devices = ctypes.cast(self._no_devices, ctypes.c_void_p)
        with log.recorded() as record:
            pointer = llama_cpp.llama_model_load_from_file(os.fsencode(path), params)
        if _ADAPTER.search(record.text):
            raise adapter_as_model(path)
        if pointer is None:
            raise ModelLoadError(
                _explain(path, record), code="out_of_memory" if record.is_out_of_memory else None
            )
        vocab = llama_cpp.llama_model_get_vocab(pointer)
        assert vocab is not None
        self.path, self.pointer, self.vocab = path, pointer, vocab
        self.vocab_size = llama_cpp.llama_vocab_n_tokens(vocab)
        self.metadata = {
            self._string(llama_cpp.llama_model_meta_key_by_index, index): self._string(
                llama_cpp.llama_model_meta_val_str_by_index, index
            )
            for index in range(llama_cpp.llama_model_meta_count(pointer))
        }
        """All but the arrays."""
        self.architecture = self.metadata["general.architecture"]

        offloaded, layers = map(int, next(iter(_OFFLOADED.findall(record.text)), (0, 1)))
        gpus = dict(_DEVICE.findall(record.text)) if offloaded else {}
        self.devices = [name.lower() for name in gpus] + ["cpu"] * (offloaded < layers or not gpus)
        weights = llama_cpp.llama_model_size(pointer) * offloaded // layers
        free = sum(map(int, gpus.values())) * 2**20 - weights
        self.free_gpu_memory = max(free, 0) if gpus else None

    def setting(self, key: str) -> str | None:
        """One of its architecture's, such as `context_length`."""
        return self.metadata.get(f"{self.architecture}.{key}")

    def piece(self, token: int) -> str:
        """As the file's vocabulary writes it."""
        text: bytes = llama_cpp.llama_vocab_get_text(self.vocab, token)
        return text.decode(errors="replace")

    @property
    def long_rope_length(self) -> int | None:
        original = int(self.setting("rope.scaling.original_context_length") or 0)
        return gguf_fixed_length(self.setting("rope.scaling.type"), original)

    @property
    def file_type(self) -> str:
        """Such as `F32` or `Q4_K_M`."""
        code = llama_cpp.llama_model_ftype(self.pointer) & ~llama_cpp.LLAMA_FTYPE_GUESSED
        names = (
            n for n, v in vars(llama_cpp).items() if n.startswith("LLAMA_FTYPE_") and v == code
        )
        return re.sub("^LLAMA_FTYPE_(ALL|MOSTLY)_", "", next(names, f"type {code}"))

    def close(self) -> None:
        llama_cpp.llama_model_free(self.pointer)

    def _string(self, read: Callable[..., int], index: int) -> str:
        text = ctypes.create_string_buffer(read(self.pointer, index, None, 0) + 1)
        read(self.pointer, index, text, len(text))
        return text.value.decode(errors="replace")


def _require_gguf(path: Path) -> None:
    with path.open("rb") as file:
        start = file.read(len(_LFS_POINTER))
    if start == _LFS_POINTER:
        raise ModelLoadError(f"{path} is a Git LFS pointer, not the model; run `git lfs pull`")
    if _MAGIC.startswith(start):
        raise ModelLoadError(f"{path} is truncated, at {len(start)} bytes; {REDOWNLOAD}")
    if start.lstrip().startswith(b"<"):
        raise ModelLoadError(f"{path} is not a GGUF file but a web page; {REDOWNLOAD}")
    if not start.startswith(_MAGIC):
        raise ModelLoadError(
            f"{path} is not a GGUF file; for a model in Hugging Face's format, give the folder "
            "that holds config.json"
        )


def _explain(path: Path, record: log.LogRecord) -> str:
    errors = " ".join(record.errors)
    if unknown := _UNKNOWN.search(errors):
        return (
            f"the installed llama.cpp does not know the {unknown[1]} {unknown[2]!r} of {path}; "
            "if the model is a new one, upgrade llama-cpp-python"
        )
    if "only supports up to version" in errors:
        return f"{path} is in a newer version of GGUF ({record.cause}); upgrade llama-cpp-python"
    if _CUT_SHORT.search(errors):
        return f"{path} is truncated or damaged ({record.cause}); {REDOWNLOAD}"
    return f"llama.cpp could not load {path} ({record.cause})"
