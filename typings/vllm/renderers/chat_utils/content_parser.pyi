# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable
from functools import cached_property
from typing import Any, Final
import torch  # type: ignore[import-not-found, import-untyped]
from PIL import Image  # type: ignore[attr-defined, import-not-found, import-untyped]
from typing_extensions import override
from vllm.config import ModelConfig
from vllm.multimodal.media import MediaConnector
from vllm.renderers.chat_utils.types import InputAudio, ModalityStr, MultiModalEmbedsPayload
from vllm.renderers.chat_utils.item_tracker import AsyncMultiModalItemTracker, MultiModalItemTracker
MODALITY_PLACEHOLDERS_MAP: dict[str, str]
PROMPT_EMBEDS_PLACEHOLDER_TOKEN: Final[str] = '<prompt_embeds>'
PROMPT_EMBEDS_PLACEHOLDER_ID_PREFIX: Final[str] = ...
def make_prompt_embeds_placeholder(index: int) -> str: ...
_ENABLE_PROMPT_EMBEDS_ERROR: Final[str] = ...
def _loads_audio_from_video(
    model_config: ModelConfig,
    mm_processor_kwargs: dict[str, Any] | None,
) -> bool: ...
class BaseMultiModalContentParser(ABC):
    def __init__(self) -> None: ...
    @property
    @abstractmethod
    def model_config(self) -> ModelConfig: ...
    def _add_placeholder(self, modality: ModalityStr, placeholder: str | None) -> None: ...
    def mm_placeholder_storage(self) -> dict[str, list[Any]]: ...
    @abstractmethod
    def parse_image(self, image_url: str | None, uuid: str | None = None) -> None: ...
    @abstractmethod
    def parse_image_embeds(
        self,
        image_embeds: MultiModalEmbedsPayload | None,
        uuid: str | None = None,
    ) -> None: ...
    @abstractmethod
    def parse_image_pil(self, image_pil: Image.Image | None, uuid: str | None = None) -> None: ...
    @abstractmethod
    def parse_audio(self, audio_url: str | None, uuid: str | None = None) -> None: ...
    @abstractmethod
    def parse_input_audio(
        self,
        input_audio: InputAudio | None,
        uuid: str | None = None,
    ) -> None: ...
    @abstractmethod
    def parse_audio_embeds(
        self,
        audio_embeds: MultiModalEmbedsPayload | None,
        uuid: str | None = None,
    ) -> None: ...
    @abstractmethod
    def parse_prompt_embeds(self, data: str) -> None: ...
    @abstractmethod
    def parse_video(self, video_url: str | None, uuid: str | None = None) -> None: ...
    @abstractmethod
    def parse_video_embeds(
        self,
        video_embeds: MultiModalEmbedsPayload | None,
        uuid: str | None = None,
        audio_embeds: MultiModalEmbedsPayload | None = None,
    ) -> None: ...
    _placeholder_storage: dict[str, list[Any]]
class MultiModalContentParser(BaseMultiModalContentParser):
    def __init__(
        self,
        tracker: MultiModalItemTracker,
        mm_processor_kwargs: dict[str, Any] | None = None,
    ) -> None: ...
    @cached_property
    def _connector(self) -> MediaConnector: ...
    @property
    def model_config(self) -> ModelConfig: ...
    @override
    def parse_prompt_embeds(self, data: str) -> None: ...
    def parse_image(self, image_url: str | None, uuid: str | None = None) -> None: ...
    def parse_image_embeds(
        self,
        image_embeds: MultiModalEmbedsPayload | None,
        uuid: str | None = None,
    ) -> None: ...
    def parse_audio_embeds(
        self,
        audio_embeds: MultiModalEmbedsPayload | None,
        uuid: str | None = None,
    ) -> None: ...
    def parse_image_pil(self, image_pil: Image.Image | None, uuid: str | None = None) -> None: ...
    def parse_audio(self, audio_url: str | None, uuid: str | None = None) -> None: ...
    def parse_input_audio(
        self,
        input_audio: InputAudio | None,
        uuid: str | None = None,
    ) -> None: ...
    def parse_video(self, video_url: str | None, uuid: str | None = None) -> None: ...
    def parse_video_embeds(
        self,
        video_embeds: MultiModalEmbedsPayload | None,
        uuid: str | None = None,
        audio_embeds: MultiModalEmbedsPayload | None = None,
    ) -> None: ...
    _tracker: MultiModalItemTracker
    _mm_processor_kwargs: dict[str, Any] | None
class AsyncMultiModalContentParser(BaseMultiModalContentParser):
    def __init__(
        self,
        tracker: AsyncMultiModalItemTracker,
        mm_processor_kwargs: dict[str, Any] | None = None,
    ) -> None: ...
    @cached_property
    def _connector(self) -> MediaConnector: ...
    @property
    def model_config(self) -> ModelConfig: ...
    async def _item_with_uuid_async(self, item: object, uuid: str | None) -> tuple[Any, Any]: ...
    @override
    def parse_prompt_embeds(self, data: str) -> None: ...
    async def _load_prompt_embeds_async(self, data: str) -> tuple[torch.Tensor, None]: ...
    async def _image_with_uuid_async(
        self,
        image_url: str | None,
        uuid: str | None,
    ) -> tuple[Any, Any]: ...
    def parse_image(self, image_url: str | None, uuid: str | None = None) -> None: ...
    def parse_image_embeds(
        self,
        image_embeds: MultiModalEmbedsPayload | None,
        uuid: str | None = None,
    ) -> None: ...
    async def _image_embeds_with_uuid_async(
        self,
        image_embeds: MultiModalEmbedsPayload | None,
        uuid: str | None,
    ) -> tuple[Any, Any]: ...
    def parse_audio_embeds(
        self,
        audio_embeds: MultiModalEmbedsPayload | None,
        uuid: str | None = None,
    ) -> None: ...
    async def _audio_embeds_with_uuid_async(
        self,
        audio_embeds: MultiModalEmbedsPayload | None,
        uuid: str | None,
    ) -> tuple[Any, Any]: ...
    def parse_image_pil(self, image_pil: Image.Image | None, uuid: str | None = None) -> None: ...
    async def _audio_with_uuid_async(
        self,
        audio_url: str | None,
        uuid: str | None,
    ) -> tuple[Any, Any]: ...
    def parse_audio(self, audio_url: str | None, uuid: str | None = None) -> None: ...
    def parse_input_audio(
        self,
        input_audio: InputAudio | None,
        uuid: str | None = None,
    ) -> None: ...
    async def _video_with_uuid_async(
        self,
        video_url: str | None,
        uuid: str | None,
    ) -> tuple[Any, Any]: ...
    def parse_video(self, video_url: str | None, uuid: str | None = None) -> None: ...
    def parse_video_embeds(
        self,
        video_embeds: MultiModalEmbedsPayload | None,
        uuid: str | None = None,
        audio_embeds: MultiModalEmbedsPayload | None = None,
    ) -> None: ...
    async def _video_embeds_with_uuid_async(
        self,
        video_embeds: MultiModalEmbedsPayload | None,
        uuid: str | None,
    ) -> tuple[Any, Any]: ...
    _tracker: AsyncMultiModalItemTracker
    _mm_processor_kwargs: dict[str, Any] | None
async def _load_embeds_dict(
    data: dict[str, str | list[int | float]],
    fetch: Callable[[str], Awaitable[torch.Tensor]],
) -> dict[str, Any]: ...
