# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from torch import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any, TypeAlias
from transformers.image_processing_utils import BatchFeature  # type: ignore[attr-defined, import-not-found, import-untyped]
from transformers.image_utils import ImageInput  # type: ignore[attr-defined, import-not-found, import-untyped]
from transformers.processing_utils import ProcessorMixin  # type: ignore[attr-defined, import-not-found, import-untyped]
from transformers.tokenization_utils_base import (  # type: ignore[attr-defined, import-not-found, import-untyped]
    PaddingStrategy,
    PreTokenizedInput,
    TextInput,
    TruncationStrategy,
)
from transformers.utils import TensorType  # type: ignore[attr-defined, import-not-found, import-untyped]
MiniCPMVBatchFeature: TypeAlias = BatchFeature
class MiniCPMVProcessor(ProcessorMixin):
    attributes: list[str] = ...
    image_processor_class: str = ...
    tokenizer_class: str = ...
    def __init__(
        self,
        image_processor: Any = None,
        tokenizer: Any = None,
        version: Any = None,
    ) -> None: ...
    def __call__(
        self,
        text: TextInput | PreTokenizedInput | list[TextInput] | list[PreTokenizedInput],
        images: ImageInput = None,
        padding: bool | str | PaddingStrategy = False,
        truncation: bool | str | TruncationStrategy = None,
        max_length: int | None = None,
        do_pad: bool | None = True,
        return_tensors: str | TensorType | None = ...,
    ) -> MiniCPMVBatchFeature: ...
    def batch_decode(self, *args: Any, **kwargs: Any) -> list[Any]: ...
    def decode(self, *args: Any, **kwargs: Any) -> Any: ...
    def _convert(self, input_str: Any, max_inp_length: int | None = None) -> tuple[Any, Tensor]: ...
    def _convert_images_texts_to_inputs(
        self,
        images: Any,
        texts: Any,
        do_pad: Any = False,
        truncation: Any = None,
        max_length: Any = None,
        return_tensors: Any = None,
    ) -> Any: ...
    @property
    def model_input_names(self) -> Any: ...
    def pad(
        self,
        inputs: Any,
        max_length: Any = None,
        padding_value: Any = 0,
        padding_side: Any = 'left',
    ) -> Any: ...
    version: Any
