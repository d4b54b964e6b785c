# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Mapping, Sequence
from typing import Any
from typing_extensions import NotRequired
from typing import TypeAlias, TypeVar, final
from typing_extensions import TypedDict
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.multimodal.inputs import AudioItem, ImageItem, VideoItem, VisionChunk
_T = TypeVar('_T')
ModalityData: TypeAlias = _T | list[_T | None] | None
@final
class MultiModalDataBuiltins(TypedDict, total=False):
    image: ModalityData[ImageItem]
    video: ModalityData[VideoItem]
    audio: ModalityData[AudioItem]
    vision_chunk: ModalityData[VisionChunk]
MultiModalDataDict: TypeAlias = Mapping[str, ModalityData[Any]]
MultiModalUUIDDict: TypeAlias = Mapping[str, Sequence[str | None] | str]
class _PromptOptions(TypedDict):
    multi_modal_data: NotRequired[MultiModalDataDict | None]
    media_io_kwargs: NotRequired[dict[str, dict[str, Any]] | None]
    mm_processor_kwargs: NotRequired[dict[str, Any] | None]
    multi_modal_uuids: NotRequired[MultiModalUUIDDict]
    cache_salt: NotRequired[str]
class TextPrompt(_PromptOptions):
    prompt: str
class TokensPrompt(_PromptOptions):
    prompt_token_ids: list[int]
    prompt: NotRequired[str]
    prompt_echo_mask: NotRequired[list[bool]]
    token_type_ids: NotRequired[list[int]]
    prompt_token_offsets: NotRequired[list[tuple[int, int]] | None]
class EmbedsPrompt(_PromptOptions):
    prompt_embeds: torch.Tensor
    prompt: NotRequired[str]
    prompt_token_ids: NotRequired[list[int]]
    prompt_is_token_ids: NotRequired[list[bool]]
DecoderOnlyPrompt: TypeAlias = str | TextPrompt | list[int] | TokensPrompt | EmbedsPrompt
EncoderPrompt: TypeAlias = str | TextPrompt | list[int] | TokensPrompt
DecoderPrompt: TypeAlias = str | TextPrompt | list[int] | TokensPrompt
class ExplicitEncoderDecoderPrompt(TypedDict):
    encoder_prompt: EncoderPrompt
    decoder_prompt: DecoderPrompt | None
EncoderDecoderPrompt: TypeAlias = EncoderPrompt | ExplicitEncoderDecoderPrompt
SingletonPrompt: TypeAlias = DecoderOnlyPrompt | EncoderPrompt | DecoderPrompt
PromptType: TypeAlias = DecoderOnlyPrompt | EncoderDecoderPrompt
class DataPrompt(_PromptOptions):
    data: Any
    data_format: str
