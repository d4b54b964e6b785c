"""The `ImageProcessor` of a GGUF model: mtmd's, corrected where it differs from the maker's."""

import functools
import itertools
import math
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from sdk._engines.llamacpp.context import ProjectorSettings
from sdk._engines.llamacpp.model import REDOWNLOAD, LlamaModel
from sdk._engines.llamacpp.projector import Projector
from sdk._engines.llamacpp.tiles import TILES, ImageTiles, Tile
from sdk._models.file_versions import file_versions
from sdk._models.gguf.header import HeaderReader
from sdk._prompting.image_processor import ProcessorOutput
from sdk._prompting.templates.template import IMAGE_MARK, ChatTemplate
from sdk._prompting.tokenizers.interface import Tokenizer
from sdk._types.errors import InvalidRequestError

_MAX_ASPECT_RATIO = 200  # As Qwen's processor has it.
_PIXEL_BYTES = 12


class _Corrections(NamedTuple):
    """What a family's own processor does, and its `mmproj` file does not record."""

    padding: str = ""
    """Text on both sides of an image."""
    stretches: bool = False
    """To the encoder's square, where mtmd would add black bars."""
    token_budget: int | None = None
    """Every image is scaled up or down to nearly so many tokens."""
    min_tokens: int | None = None


_FAMILIES = {
    "gemma3": _Corrections(padding="\n\n", stretches=True),
    "gemma3nv": _Corrections(padding="\n\n", stretches=True),
    "gemma4v": _Corrections(token_budget=280),
    "gemma4uv": _Corrections(token_budget=280),
    "qwen2vl_merger": _Corrections(min_tokens=4),
    "qwen2.5vl_merger": _Corrections(min_tokens=4),
    "qwen3vl_merger": _Corrections(min_tokens=64),
}


class MtmdProcessor:
    """It loads the projector at the first image, so that text alone costs nothing."""

    are_separate = True

    def __init__(
        self, path: Path, model: LlamaModel, tokenizer: Tokenizer, template: str | None
    ) -> None:
        """`template` replaces the model's own. Raises `ValueError` for a file that won't do."""
        self.settings = ProjectorSettings(model)
        """An engine replaces these with its own, which have the model's weights."""
        (self._file,), self._tokenizer = file_versions([path]), tokenizer
        self._template = template or model.metadata.get("tokenizer.chat_template")
        with path.open("rb") as stream:
            try:
                self._header, _ = HeaderReader(stream).read()
            except ValueError as error:
                raise ValueError(f"it {error}; {REDOWNLOAD}") from None
        if not self._header.get("clip.has_vision_encoder"):
            raise ValueError("it has no vision encoder")
        kind = self._header.get("clip.projector_type") or self._setting("projector_type")
        if kind == "deepseek4v":
            raise ValueError("it pads an image by its place in the prompt, which the SDK cannot do")
        self._corrections = _FAMILIES.get(str(kind), _Corrections())

    @functools.cached_property
    def placeholder(self) -> str:
        """Of the tokens that the template writes for an image, the one that is not a mark."""
        if not self._written:
            return IMAGE_MARK
        parts = self._projector.split(64, 64, bytes(3 * 64 * 64))
        marks = {token for part in parts if isinstance(part, list) for token in part}
        others = [token for token in self._written if token not in marks]
        return self._tokenizer.added[(others or self._written)[-1]]

    def process(self, pictures: list[Image.Image]) -> ProcessorOutput:
        (picture,) = pictures
        if max(picture.size) > _MAX_ASPECT_RATIO * min(picture.size):
            raise InvalidRequestError(
                f"an image is {picture.width:,} by {picture.height:,}, and on llama.cpp one side "
                f"may be at most {_MAX_ASPECT_RATIO} times the other; cut it up or pad it"
            )
        picture = self._resized(picture)
        parts = self._projector.split(*picture.size, picture.tobytes())
        if not all(isinstance(part, Tile) or self._are_known(part) for part in parts):
            raise InvalidRequestError(
                f"this model lacks the tokens that {self._file.path} marks an image with, so that "
                'is the projector of another model; name its own in options={"mmproj": ...}'
            )
        parts, filler = self._without_written(parts), self._filler
        runs = ([filler] * part.length if isinstance(part, Tile) else part for part in parts)
        text = b"".join(map(self._tokenizer.spell, itertools.chain(*runs))).decode()
        tiles = [part for part in parts if isinstance(part, Tile)]
        pixels = sum(tile.length for tile in tiles) * self._token_side**2
        image = ImageTiles(tiles, filler, _PIXEL_BYTES * pixels)
        padding = self._corrections.padding
        return ProcessorOutput([padding + text + padding], {TILES: image})

    @functools.cached_property
    def _projector(self) -> Projector:
        if self._file.is_outdated():
            raise InvalidRequestError(
                f"{self._file.path} has changed since the model was loaded; load it again"
            )
        least = None if self._setting("image_min_pixels") else self._corrections.min_tokens
        return Projector(Path(self._file.path), self.settings, least)

    @functools.cached_property
    def _written(self) -> list[int]:
        return ChatTemplate(self._tokenizer, self._template).image_tokens if self._template else []

    @functools.cached_property
    def _filler(self) -> int:
        """Any special token would do, since the model never sees it."""
        special, own = self._tokenizer.special, self._tokenizer.id_of(self.placeholder)
        return own if own is not None and own in special else max(special)

    @property
    def _token_side(self) -> int:
        """In pixels. Where the file does not say how many patches make a token, it is a guess."""
        merged = self._setting("projector.scale_factor") or self._setting("spatial_merge_size")
        return int(str(self._setting("patch_size"))) * int(str(merged or 3))

    def _setting(self, name: str) -> object:
        return self._header.get(f"clip.vision.{name}")

    def _resized(self, picture: Image.Image) -> Image.Image:
        """To a size that mtmd leaves as it is."""
        if self._corrections.stretches:
            side = int(str(self._setting("image_size")))
            return picture.resize((side, side), Image.Resampling.BILINEAR)
        if budget := self._corrections.token_budget:
            side = self._token_side
            scale = math.sqrt(budget * side**2 / (picture.width * picture.height))
            width, height = (math.floor(scale * n / side) * side for n in picture.size)
            return picture.resize((width, height), Image.Resampling.BICUBIC)
        return picture

    def _are_known(self, marks: list[int]) -> bool:
        """mtmd gives -1 for a mark that the vocabulary lacks, or spells it out as plain text."""
        is_space = b"".join(map(self._tokenizer.spell, marks)).isspace()
        return min(marks) >= 0 and (is_space or not self._tokenizer.added.keys().isdisjoint(marks))

    def _without_written(self, parts: list[list[int] | Tile]) -> list[list[int] | Tile]:
        """Leave out mtmd's opening and closing marks if the template has its own."""
        own = self._tokenizer.id_of(self.placeholder)
        written = [token for token in self._written if token != own]
        first, last = parts[0], parts[-1]
        start = int(isinstance(first, list) and first[0] in written)
        end = len(parts) - int(isinstance(last, list) and last[-1] in written)
        return parts[start:end]
