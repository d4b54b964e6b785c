"""A conversation's images, through the model's own processor. It opens no path and no URL."""

import base64
import functools
import itertools
import re
import threading
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, TypeAlias

import transformers
from msgspec.structs import replace

from sdk._formats import pictures
from sdk._prompting.templates.template import IMAGE_MARK
from sdk._types import limits
from sdk._types.errors import InvalidRequestError
from sdk._types.request import Turn

Tensors: TypeAlias = Literal["pt", "np"]

_DATA_URL = re.compile(r"data:[^,]{0,200};base64,")


@dataclass(frozen=True)
class ProcessedImages:
    pictures: Callable[[], list[object]]
    inputs: dict[str, object]
    token_types: dict[str, dict[int, int]]
    placeholder: str
    expansions: list[str]
    """The text that stands for each image in the prompt."""

    def expand(self, prompt: str) -> str:
        first, *rest = prompt.split(self.placeholder)
        if len(rest) != len(self.expansions):
            raise InvalidRequestError(
                f"the chat template shows {len(rest)} of the {len(self.expansions)} images; "
                "put them in the user's messages"
            )
        return first + "".join(map(str.__add__, self.expansions, rest))


class ImageReader:
    def __init__(
        self, folder: Path, trust_remote_code: bool, tensors: Tensors, keeps_files: bool
    ) -> None:
        """Raises whatever keeps transformers from making the processor.

        A request keeps only the processor's tensors, or with `keeps_files` only its files.
        """
        make: Callable[..., Any] = transformers.AutoProcessor.from_pretrained
        self._processor = make(folder, trust_remote_code=trust_remote_code)
        self._tensors = tensors
        self._keeps_files = keeps_files
        self._placeholder = str(self._processor.image_token)
        self._lock = threading.Lock()  # It changes its tokenizer's settings at each call.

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
        return marked, self._process(files)

    def _process(self, files: dict[str, bytes]) -> ProcessedImages:
        images = _decode(files)
        text = IMAGE_MARK.join([self._placeholder] * len(images))
        with self._lock:
            try:
                output = self._processor(
                    text=[text],
                    images=[images],
                    add_special_tokens=False,
                    return_tensors=self._tensors,
                )
            except Exception as error:  # Such as a shape that is too narrow.
                raise InvalidRequestError(
                    f"the model's processor refused an image: {error}"
                ) from error
            inputs = dict(output)
            tokens = inputs.pop("input_ids")[0].tolist()
            spelt = self._processor.tokenizer.decode(tokens, clean_up_tokenization_spaces=False)
        if "cross_attention_mask" in inputs:
            raise InvalidRequestError(
                "this model sees by cross-attention, which the SDK cannot run"
            )
        inputs.pop("attention_mask", None)
        types = {
            name: dict(zip(tokens, inputs.pop(name)[0].tolist(), strict=True))
            for name in list(inputs)
            if name.endswith("type_ids")
        }
        expansions = re.split(f" ?{IMAGE_MARK}", spelt)
        files, inputs = (files, {}) if self._keeps_files else ({}, inputs)
        decode = functools.partial(_decode, files)
        return ProcessedImages(decode, inputs, types, self._placeholder, expansions)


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


def _decode(files: dict[str, bytes]) -> list[object]:
    if len(files) > limits.IMAGES:
        raise InvalidRequestError(f"there are {len(files):,} images; the limit is {limits.IMAGES}")
    images: list[object] = []
    room = most = 4 * limits.IMAGE_PIXELS
    for name, data in files.items():
        with pictures.opened(data, name) as picture:
            if (room := room - picture.width * picture.height) < 0:
                raise InvalidRequestError(
                    f"the images up to {name} have more than the limit of {most:,} pixels together"
                )
            images.append(pictures.as_seen(picture))
    return images
