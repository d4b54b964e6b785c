# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from torch import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any, TypeAlias
import numpy as np
from transformers.image_processing_utils import BatchFeature  # type: ignore[attr-defined, import-not-found, import-untyped]
from transformers.image_utils import ImageInput  # type: ignore[attr-defined, import-not-found, import-untyped]
from transformers.processing_utils import ProcessorMixin  # type: ignore[attr-defined, import-not-found, import-untyped]
from transformers.tokenization_utils_base import PreTokenizedInput, TextInput  # type: ignore[attr-defined, import-not-found, import-untyped]
from transformers.utils import TensorType  # type: ignore[attr-defined, import-not-found, import-untyped]
MiniCPMOBatchFeature: TypeAlias = BatchFeature
class MiniCPMOProcessor(ProcessorMixin):
    attributes: list[str] = ...
    feature_extractor_class: str = ...
    image_processor_class: str = ...
    tokenizer_class: str = ...
    def __init__(
        self,
        image_processor: Any = None,
        feature_extractor: Any = None,
        tokenizer: Any = None,
        pool_step: Any = 2,
    ) -> None: ...
    def __call__(
        self,
        text: TextInput | PreTokenizedInput | list[TextInput] | list[PreTokenizedInput],
        images: ImageInput = None,
        audios: np.ndarray | list[np.ndarray] | list[list[np.ndarray]] = None,
        audio_parts: list[Any] | None = None,
        max_length: int | None = None,
        do_pad: bool | None = True,
        max_slice_nums: int | None = None,
        use_image_id: bool = True,
        chunk_input: bool = False,
        return_tensors: str | TensorType | None = ...,
        sampling_rate: int | None = 16000,
        **kwargs: Any,
    ) -> MiniCPMOBatchFeature: ...
    def get_audio_placeholder(
        self,
        audio_lens: Any,
        chunk_input: Any,
        chunk_length: Any,
    ) -> Any: ...
    def audio_feature_extract(
        self,
        audios: np.ndarray | list[np.ndarray] | list[list[np.ndarray]],
        audio_parts: list[Any] | None = None,
        chunk_input: bool | None = False,
        sampling_rate: int | None = None,
        chunk_length: int | None = 1,
        **kwargs: Any,
    ) -> tuple[Any, list[Any], list[Any]]: ...
    def batch_decode(self, *args: Any, **kwargs: Any) -> list[Any]: ...
    def decode(self, *args: Any, **kwargs: Any) -> Any: ...
    def _convert(
        self,
        input_str: Any,
        max_inp_length: int | None = None,
        **kwargs: Any,
    ) -> tuple[Any, Tensor, Tensor, Tensor]: ...
    def _convert_omni_to_inputs(
        self,
        images: Any,
        audio_phs: Any,
        texts: str | list[str],
        truncation: Any = None,
        max_length: Any = None,
        max_slice_nums: Any = None,
        use_image_id: Any = None,
        return_tensors: Any = None,
        **kwargs: Any,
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
    version: Any | None
    pool_step: Any
