# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import cast, Literal
from typing_extensions import Required
from typing import TypeAlias
from openai.types.chat import (  # type: ignore[attr-defined, import-not-found, import-untyped]
    ChatCompletionContentPartImageParam as ChatCompletionContentPartImageParam,
    ChatCompletionContentPartInputAudioParam,
    ChatCompletionContentPartRefusalParam,
    ChatCompletionContentPartTextParam as ChatCompletionContentPartTextParam,
    ChatCompletionFunctionToolParam,
    ChatCompletionMessageToolCallParam,
    ChatCompletionContentPartParam as OpenAIChatCompletionContentPartParam,
    ChatCompletionMessageParam as OpenAIChatCompletionMessageParam,
)
from openai.types.chat.chat_completion_content_part_image_param import ImageURL as ImageURL  # type: ignore[attr-defined, import-not-found, import-untyped]
from openai.types.chat.chat_completion_content_part_input_audio_param import (  # type: ignore[attr-defined, import-not-found, import-untyped]
    InputAudio as InputAudio,
)
from openai_harmony import Message as OpenAIHarmonyMessage  # type: ignore[import-not-found, import-untyped]
from PIL import Image  # type: ignore[attr-defined, import-not-found, import-untyped]
from pydantic import BaseModel, ConfigDict
from typing_extensions import TypedDict
class AudioURL(TypedDict, total=False):
    url: Required[str]
class ChatCompletionContentPartAudioParam(TypedDict, total=False):
    audio_url: Required[AudioURL]
    type: Required[Literal['audio_url']]
MultiModalEmbedsPayload: TypeAlias = str | dict[str, str | list[int | float]]
class ChatCompletionContentPartImageEmbedsParam(TypedDict, total=False):
    image_embeds: MultiModalEmbedsPayload | None
    type: Required[Literal['image_embeds']]
    uuid: str | None
class ChatCompletionContentPartAudioEmbedsParam(TypedDict, total=False):
    audio_embeds: MultiModalEmbedsPayload | None
    type: Required[Literal['audio_embeds']]
    uuid: str | None
class ChatCompletionContentPartVideoEmbedsParam(TypedDict, total=False):
    video_embeds: MultiModalEmbedsPayload | None
    audio_embeds: MultiModalEmbedsPayload | None
    type: Required[Literal['video_embeds']]
    uuid: str | None
class ChatCompletionContentPartPromptEmbedsParam(TypedDict, total=False):
    data: Required[str]
    type: Required[Literal['prompt_embeds']]
class VideoURL(TypedDict, total=False):
    url: Required[str]
class ChatCompletionContentPartVideoParam(TypedDict, total=False):
    video_url: Required[VideoURL]
    type: Required[Literal['video_url']]
class PILImage(BaseModel):
    image_pil: Image.Image
    model_config = cast(ConfigDict, ...)
class CustomChatCompletionContentPILImageParam(TypedDict, total=False):
    image_pil: PILImage | None
    uuid: str | None
class CustomChatCompletionContentSimpleImageParam(TypedDict, total=False):
    image_url: str | None
    uuid: str | None
class CustomChatCompletionContentSimpleAudioParam(TypedDict, total=False):
    audio_url: str | None
class CustomChatCompletionContentSimpleVideoParam(TypedDict, total=False):
    video_url: str | None
    uuid: str | None
class CustomThinkCompletionContentParam(TypedDict, total=False):
    thinking: Required[str]
    closed: bool
    type: Required[Literal['thinking']]
class CustomChatCompletionContentToolReferenceParam(TypedDict, total=False):
    name: str
    type: Literal['tool_reference']
ChatCompletionContentPartParam: TypeAlias = OpenAIChatCompletionContentPartParam | ChatCompletionContentPartAudioParam | ChatCompletionContentPartInputAudioParam | ChatCompletionContentPartVideoParam | ChatCompletionContentPartRefusalParam | CustomChatCompletionContentPILImageParam | CustomChatCompletionContentSimpleImageParam | ChatCompletionContentPartImageEmbedsParam | ChatCompletionContentPartAudioEmbedsParam | ChatCompletionContentPartVideoEmbedsParam | ChatCompletionContentPartPromptEmbedsParam | CustomChatCompletionContentSimpleAudioParam | CustomChatCompletionContentSimpleVideoParam | CustomChatCompletionContentToolReferenceParam | str | CustomThinkCompletionContentParam
class CustomChatCompletionMessageParam(TypedDict, total=False):
    role: Required[str]
    content: str | list[ChatCompletionContentPartParam]
    name: str
    tool_call_id: str | None
    tool_calls: list[ChatCompletionMessageToolCallParam] | None
    reasoning: str | ChatCompletionContentPartPromptEmbedsParam | None
    tools: list[ChatCompletionFunctionToolParam] | None
    task: str | None
ChatCompletionMessageParam: TypeAlias = OpenAIChatCompletionMessageParam | CustomChatCompletionMessageParam | OpenAIHarmonyMessage
class ConversationMessage(TypedDict, total=False):
    role: Required[str]
    content: str | None | list[dict[str, str]]
    tool_call_id: str | None
    name: str | None
    tool_calls: list[ChatCompletionMessageToolCallParam] | None
    reasoning: str | None
    reasoning_content: str | None
    tools: list[ChatCompletionFunctionToolParam] | None
    task: str | None
ChatTemplateContentFormatOption = Literal['auto', 'string', 'openai']
ChatTemplateContentFormat = Literal['string', 'openai']
ModalityStr = Literal['image', 'audio', 'video', 'image_embeds', 'audio_embeds', 'video_embeds', 'vision_chunk', 'prompt_embeds']
__all__ = [
    'ChatCompletionContentPartAudioEmbedsParam',
    'ChatCompletionContentPartAudioParam',
    'ChatCompletionContentPartImageEmbedsParam',
    'ChatCompletionContentPartImageParam',
    'ChatCompletionContentPartParam',
    'ChatCompletionContentPartPromptEmbedsParam',
    'ChatCompletionContentPartTextParam',
    'ChatCompletionContentPartVideoEmbedsParam',
    'ChatCompletionContentPartVideoParam',
    'ChatCompletionMessageParam',
    'ChatTemplateContentFormat',
    'ChatTemplateContentFormatOption',
    'ConversationMessage',
    'CustomChatCompletionContentPILImageParam',
    'CustomChatCompletionContentSimpleAudioParam',
    'CustomChatCompletionContentSimpleImageParam',
    'CustomChatCompletionContentSimpleVideoParam',
    'CustomChatCompletionContentToolReferenceParam',
    'CustomChatCompletionMessageParam',
    'CustomThinkCompletionContentParam',
    'ImageURL',
    'InputAudio',
    'ModalityStr',
    'MultiModalEmbedsPayload',
    'PILImage',
]
