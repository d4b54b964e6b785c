"""A LoRA adapter as every engine gets it, and where its tensors go in an engine's model."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TypeAlias, TypeVar

from msgspec import Struct

from sdk._engines.layer_names import ENCODER, match_names
from sdk._types.errors import ModelLoadError

Shapes: TypeAlias = Mapping[str, tuple[int, ...]]
"""By name. A linear layer's is (outputs, inputs), and an embedding's (outputs, vocabulary)."""


class LoraLayer(Struct, frozen=True):
    """A layer's output gains `scale * B(A(input))`. An embedding's input counts as one-hot."""

    a: str
    b: str
    """Keys in the adapter's file."""
    rank: int
    scale: float
    shape: tuple[int, ...]


class SavedTensor(Struct, frozen=True):
    """It takes the place of one of the base model's. Most are unchanged copies."""

    key: str
    shape: tuple[int, ...]


_Part = TypeVar("_Part", LoraLayer, SavedTensor)


class Adapter(Struct, frozen=True):
    """One in GGUF lists no tensors here, since llama.cpp reads the file itself."""

    weights: Path
    layers: dict[str, LoraLayer]
    """By the module's name in the model that it was trained on."""
    saved: dict[str, SavedTensor]
    """By the parameter's name there."""

    @property
    def is_gguf(self) -> bool:
        return not self.layers

    @property
    def folder(self) -> Path:
        """PEFT's. A GGUF file stands for itself."""
        return self.weights if self.is_gguf else self.weights.parent

    def place(
        self,
        parts: Mapping[str, _Part],
        shapes: Shapes,
        *,
        sees_images: bool,
        rename: Callable[[str], str] = str,
        remedy: str = 'if it was trained on this model, use engine="torch"',
    ) -> dict[str, _Part]:
        """`layers` or `saved` by their names in `shapes`, in its order, or else a refusal."""
        names = {name: name if name in shapes else rename(name) for name in parts}
        matched, placed = match_names(names.values(), shapes), {}
        for name, part in self.used(parts, sees_images=sees_images).items():
            own = matched.get(names[name], "")
            if shapes.get(own) != part.shape or own in placed:
                kind = "tensor" if name in self.saved else "layer"
                raise self.refusal(
                    f"does not fit this model, which has no {kind} {name} of the shape "
                    f"{part.shape} for it to change",
                    remedy,
                )
            placed[own] = part
        return {name: placed[name] for name in shapes if name in placed}

    def used(self, parts: Mapping[str, _Part], *, sees_images: bool) -> dict[str, _Part]:
        """With no images, a vision encoder's cannot change an answer."""
        used = {n: part for n, part in parts.items() if sees_images or not ENCODER.search(n)}
        if not used and parts is self.layers:
            raise self.refusal(
                f"changes only an encoder ({next(iter(parts))}), which is not loaded",
                "load it where the model takes images",
            )
        return used

    def refusal(self, what: str, remedy: str = 'use engine="torch"') -> ModelLoadError:
        return ModelLoadError(f"the adapter in {self.folder} {what}; {remedy}")


def adapter_as_model(source: Path | str) -> ModelLoadError:
    return ModelLoadError(
        f"{source} is a LoRA adapter, which llama.cpp cannot load as a model; load a GGUF of its "
        f'base model, with adapters={{"tuned": "{source}"}}, and give calls adapter="tuned"'
    )
