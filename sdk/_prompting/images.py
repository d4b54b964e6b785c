"""A conversation's images, through the model's own processor. It opens no path and no URL."""

import base64
import functools
import hashlib
import itertools
import re
import secrets
import threading
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from msgspec.structs import replace

from sdk._engines.interface import ImageSpan
from sdk._formats import pictures
from sdk._prompting.image_processor import ImageProcessor, ProcessorOutput
from sdk._prompting.templates.template import IMAGE_MARK
from sdk._prompting.tokenizers.interface import Tokenizer
from sdk._types import limits
from sdk._types.errors import InvalidRequestError
from sdk._types.request import Turn

if TYPE_CHECKING:
    from PIL import Image

_DATA_URL = re.compile(r"data:[^,]{0,200};base64,")
_SECRET = secrets.token_bytes(16)  # So that nobody can make two files that have one key.
_CACHED_BYTES = 2**28
_MAX_CACHED = 256


@dataclass(frozen=True)
class ProcessedImages:
    pictures: "Callable[[], list[Image.Image]]"
    outputs: list[tuple[int, ProcessorOutput]]
    """Each with its key."""
    placeholder: str
    are_separate: bool

    @property
    def token_types(self) -> dict[str, dict[int, int]]:
        merged: dict[str, dict[int, int]] = {}
        for _, output in self.outputs:
            for name, types in output.token_types.items():
                merged.setdefault(name, {}).update(types)
        return merged

    def expand(self, prompt: str) -> str:
        expansions = [text for _, output in self.outputs for text in output.expansions]
        first, *rest = prompt.split(self.placeholder)
        if len(rest) != len(expansions):
            raise InvalidRequestError(
                f"the chat template shows {len(rest)} of the {len(expansions)} images; "
                "put them in the user's messages"
            )
        return first + "".join(map(str.__add__, expansions, rest))

    def spans(self, prompt: list[int], tokenizer: Tokenizer) -> Iterator[ImageSpan]:
        end = 0
        for key, output in self.outputs:
            starts = []
            for text in output.expansions:
                # Plain text at its ends may have merged with the text around it.
                tokens = tokenizer.encode(text)
                marks = [n for n, token in enumerate(tokens) if token in tokenizer.special]
                tokens = tokens[marks[0] : marks[-1] + 1] if marks else tokens
                starts.append(_find(tokens, prompt, end))
                end = starts[-1] + len(tokens)
            yield ImageSpan(starts[0], end, key, output.inputs)


class ImageReader:
    def __init__(self, processor: ImageProcessor, keeps_files: bool = False) -> None:
        """A request keeps only the processor's tensors, or with `keeps_files` only its files."""
        self._processor, self._keeps_files = processor, keeps_files
        self._outputs: dict[int, ProcessorOutput] = {}
        """For a conversation's next turn. The least recently used first."""
        self._lock = threading.Lock()  # A processor changes its tokenizer's settings at each call.

    def read(self, turns: list[Turn]) -> tuple[list[Turn], ProcessedImages]:
        """The turns as text, with `IMAGE_MARK` for each image."""
        marked, files = [], {}
        for index, turn in enumerate(turns):
            if not isinstance(turn.content, str):
                for place, part in enumerate(turn.content):
                    if part["type"] != "text":
                        name = f"messages[{index}]['content'][{place}]"
                        files[name] = _file(part, name)
                turn = replace(turn, content=_marked(turn.content))
            marked.append(turn)
        _check_limits(files)
        are_separate = self._processor.are_separate
        groups = [{name: data} for name, data in files.items()] if are_separate else [files]
        outputs = [self._process(group) for group in groups]
        decode = functools.partial(_decode, files if self._keeps_files else {})
        return marked, ProcessedImages(decode, outputs, self._processor.placeholder, are_separate)

    def _process(self, files: dict[str, bytes]) -> tuple[int, ProcessorOutput]:
        key = _key(files)
        with self._lock:
            output = self._outputs.pop(key, None) or self._processor.process(_decode(files))
            output = output._replace(inputs={}) if self._keeps_files else output
            while self._outputs and _is_too_much([*self._outputs.values(), output]):
                del self._outputs[next(iter(self._outputs))]
            self._outputs[key] = output
        return key, output


def _key(files: dict[str, bytes]) -> int:
    digests = b"".join(hashlib.sha256(data).digest() for data in files.values())
    digest = hashlib.blake2b(digests, digest_size=8, key=_SECRET).digest()
    return -(2**32) - int.from_bytes(digest) // 4


def _is_too_much(outputs: list[ProcessorOutput]) -> bool:
    size = sum(getattr(value, "nbytes", 0) for each in outputs for value in each.inputs.values())
    return size > _CACHED_BYTES or len(outputs) > _MAX_CACHED


def _find(part: list[int], tokens: list[int], start: int) -> int:
    for place in range(start, len(tokens)):
        if tokens[place] == part[0] and tokens[place : place + len(part)] == part:
            return place
    raise InvalidRequestError("the model's tokenizer does not keep an image's tokens whole")


def _marked(parts: list[dict[str, object]]) -> str:
    runs = itertools.groupby(parts, lambda part: part["type"] == "text")
    return "".join(
        "\n".join(str(part["text"]) for part in run) if is_text else IMAGE_MARK * len(list(run))
        for is_text, run in runs
    )


def _file(part: dict[str, object], name: str) -> bytes:
    if part["type"] != "image_url":
        raise InvalidRequestError(
            f"{name} has the type {part['type']!r}; a local model takes text, and sdk.image()"
        )
    given = part.get("image_url")
    url = given.get("url") if isinstance(given, dict) else given
    if not (isinstance(url, str) and (header := _DATA_URL.match(url))):
        raise InvalidRequestError(
            f"{name} is not a base64 data URL, and a local model fetches no URL and opens no "
            "path; give sdk.image() the file or its bytes"
        )
    try:
        return base64.b64decode(url[header.end() :])
    except ValueError as error:
        raise InvalidRequestError(f"{name} is not valid base64 ({error})") from None


def _check_limits(files: dict[str, bytes]) -> None:
    if len(files) > limits.IMAGES:
        raise InvalidRequestError(f"there are {len(files):,} images; the limit is {limits.IMAGES}")
    room = most = 4 * limits.IMAGE_PIXELS
    for name, data in files.items():
        with pictures.opened(data, name) as picture:
            if (room := room - picture.width * picture.height) < 0:
                raise InvalidRequestError(
                    f"the images up to {name} have more than the limit of {most:,} pixels together"
                )


def _decode(files: dict[str, bytes]) -> "list[Image.Image]":
    images = []
    for name, data in files.items():
        with pictures.opened(data, name) as picture:
            images.append(pictures.as_seen(picture))
    return images
