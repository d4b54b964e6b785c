"""What a model's own processor makes of images: tensors, and their text in the prompt."""

import contextlib
import re
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Protocol, TypeAlias
from unittest import mock

import transformers
from transformers.utils.import_utils import is_torchvision_available

from sdk._formats import pictures as _  # noqa: F401  (it names the extra, if Pillow is missing)
from sdk._prompting.templates.template import IMAGE_MARK
from sdk._types.errors import InvalidRequestError

if TYPE_CHECKING:
    from PIL import Image

Tensors: TypeAlias = Literal["pt", "np"]

# Others may number their images, or tile one only when it comes alone.
_SEPARATE = {"Idefics3", "SmolVLM", "Gemma3", "Gemma4", "Qwen2VL", "Qwen2_5_VL", "Qwen3VL"}


class ProcessorOutput(NamedTuple):
    expansions: list[str]
    """The text that stands for each image in the prompt. It has special tokens."""
    inputs: Mapping[str, object]
    """As in `ImageSpan`. A value's `nbytes`, if it has any, counts against the reader's cache."""
    token_types: Mapping[str, Mapping[int, int]] = {}
    """As in `Images`."""


class ImageProcessor(Protocol):
    @property
    def placeholder(self) -> str:
        """What the chat template writes for an image."""

    @property
    def are_separate(self) -> bool:
        """No image's processing depends on the others, so `process` gets one at a time."""

    def process(self, pictures: "list[Image.Image]") -> ProcessorOutput:
        """They are in RGB. It is called on the preparing threads, by one at a time."""


@contextlib.contextmanager
def without_video() -> Iterator[dict[str, object]]:
    """Gives the parts that let a processor be made with Pillow alone.

    Images have Pillow processors, but Qwen's and Gemma's also insist on one for video, which needs
    torchvision. The SDK shows no video, so that part gets a stand-in.
    """
    if is_torchvision_available():
        yield {}
        return
    with mock.patch.object(transformers.ProcessorMixin, "check_argument_for_proper_class"):
        yield {"video_processor": transformers.BaseImageProcessor()}


class TransformersProcessor:
    def __init__(self, folder: Path, trust_remote_code: bool, tensors: Tensors) -> None:
        """Raises whatever keeps transformers from making the processor."""
        make: Callable[..., Any] = transformers.AutoProcessor.from_pretrained
        with without_video() as parts:
            self._processor = make(folder, trust_remote_code=trust_remote_code, **parts)
        self._tensors = tensors
        self.placeholder = str(self._processor.image_token)
        self.are_separate = type(self._processor).__name__.removesuffix("Processor") in _SEPARATE

    def process(self, pictures: "list[Image.Image]") -> ProcessorOutput:
        text = IMAGE_MARK.join([self.placeholder] * len(pictures))
        try:
            output = self._processor(
                text=[text],
                images=[pictures],
                add_special_tokens=False,
                return_tensors=self._tensors,
            )
        except Exception as error:  # Such as a shape that is too narrow.
            raise InvalidRequestError(f"the model's processor refused an image: {error}") from error
        inputs = dict(output)
        if "cross_attention_mask" in inputs:
            raise InvalidRequestError(
                "this model sees by cross-attention, which the SDK cannot run"
            )
        tokens = inputs.pop("input_ids")[0].tolist()
        spelt = self._processor.tokenizer.decode(tokens, clean_up_tokenization_spaces=False)
        inputs.pop("attention_mask", None)
        types = {
            name: dict(zip(tokens, inputs.pop(name)[0].tolist(), strict=True))
            for name in list(inputs)
            if name.endswith("type_ids")
        }
        return ProcessorOutput(re.split(f" ?{IMAGE_MARK}", spelt), inputs, types)
