"""Tell that a model's files have been saved over, without reading them."""

from collections.abc import Iterable
from pathlib import Path
from typing import TypeAlias

from msgspec import Struct

from sdk._types.gguf_names import parts_of
from sdk._types.request import LoadRequest

# Not every JSON or Python file: a trainer's logs and the user's scripts lie beside a model too.
# Checkpoints hold a digest of these, so another list needs another version of their format.
_MODEL_FILES = """
    *.safetensors *.bin *.index.json *config.json
    *.jinja chat_template.json additional_chat_templates/*.jinja
    tokenizer* vocab.json vocab.txt merges.txt added_tokens.json special_tokens_map.json
    tekken.json *.model *.tiktoken
    modeling_*.py configuration_*.py tokenization_*.py processing_*.py image_processing_*.py
    modules.json config_sentence_transformers.json [0-9]_*/*
"""


class FolderVersion(Struct, frozen=True):
    """A model's or an adapter's folder, or a GGUF file, as it was at one time."""

    path: str
    stamps: list[tuple[int, int]]
    """Each file's time and size."""
    projector: "FolderVersion | None" = None
    """A GGUF model's `mmproj` file. It is apart, as it changes only the answers about images."""

    def is_outdated(self) -> bool:
        return file_versions([Path(self.path)])[0].stamps != self.stamps


FileVersions: TypeAlias = list[FolderVersion]


def model_files(model: Path, patterns: str = _MODEL_FILES) -> list[Path]:
    """Those that can change an answer. `model` is a folder or a GGUF file."""
    parts = [model.with_name(name) for name in parts_of(model.name) if name]
    inside = {file for pattern in patterns.split() for file in model.glob(pattern)}
    inside.discard(model / "training_args.bin")
    return [file for file in (*parts, *sorted(inside)) if file.is_file()]


def projectors_near(request: LoadRequest) -> list[Path]:
    """The `mmproj` files on this machine that a load may choose among."""
    model, named = Path(request.model), Path(str(request.options.get("mmproj")))
    folders = [model] if model.is_dir() else [model.parent, model.parent.parent]
    near = (f for folder in folders if model.is_absolute() for f in folder.glob("*mmproj*"))
    return [*sorted(near), *([named] if named.is_absolute() else [])]


def file_versions(models: Iterable[Path], patterns: str = _MODEL_FILES) -> FileVersions:
    stats = ((str(model), map(Path.stat, model_files(model, patterns))) for model in models)
    return [FolderVersion(path, [(s.st_mtime_ns, s.st_size) for s in of]) for path, of in stats]
