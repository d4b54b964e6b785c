# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import Any
from typing_extensions import Self
from transformers.models.qwen3_vl import Qwen3VLProcessor  # type: ignore[attr-defined, import-not-found, import-untyped]
from transformers.processing_utils import ProcessingKwargs, ProcessorMixin  # type: ignore[attr-defined, import-not-found, import-untyped]
class Lfm3VlProcessorKwargs(ProcessingKwargs, total=False):  # type: ignore[call-arg]
    _defaults: dict[str, dict[str, bool]] = ...
class Lfm3VlProcessor(Qwen3VLProcessor):
    valid_processor_kwargs = Lfm3VlProcessorKwargs
    @classmethod
    def from_pretrained(cls, pretrained_model_name_or_path: Any, **kwargs: Any) -> Self: ...
    model_input_names = ProcessorMixin.model_input_names
    get_text_with_replacements = ProcessorMixin.get_text_with_replacements
    def _process_videos(self, videos: Any, **kwargs: Any) -> Any: ...
