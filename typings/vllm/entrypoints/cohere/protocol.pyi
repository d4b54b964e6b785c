# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import Any, Literal
from cohere import types as _sdk  # type: ignore[attr-defined, import-not-found, import-untyped]
from cohere.types import (  # type: ignore[attr-defined, import-not-found, import-untyped]
    AssistantChatMessageV2 as AssistantChatMessageV2,
    AssistantMessageResponse as AssistantMessageResponse,
    ChatMessageV2 as ChatMessageV2,
    ChatRequestSafetyMode,
    Citation as Citation,
    CitationOptions as CitationOptions,
    Document as Document,
    ResponseFormatV2 as ResponseFormatV2,
    SystemChatMessageV2 as SystemChatMessageV2,
    Thinking as Thinking,
    ToolCallV2 as ToolCallV2,
    ToolChatMessageV2 as ToolChatMessageV2,
    ToolV2 as ToolV2,
    UserChatMessageV2 as UserChatMessageV2,
)
from pydantic import BaseModel, Field, field_validator, model_validator
class CohereError(BaseModel):
    message: str
    id: str | None = None
CohereToolChoice = Literal['REQUIRED', 'NONE']
CohereFinishReason = Literal['COMPLETE', 'STOP_SEQUENCE', 'MAX_TOKENS', 'TOOL_CALL', 'ERROR', 'TIMEOUT']
class CohereChatV2Request(BaseModel):
    model: str
    messages: list[ChatMessageV2]
    stream: bool | None = False
    tools: list[ToolV2] | None = None
    strict_tools: bool | None = None
    tool_choice: CohereToolChoice | None = None
    documents: list[str | Document] | None = None
    citation_options: CitationOptions | None = None
    response_format: ResponseFormatV2 | None = None
    safety_mode: ChatRequestSafetyMode | None = None
    max_tokens: int | None = None
    stop_sequences: list[str] | None = None
    temperature: float | None = None
    seed: int | None = None
    frequency_penalty: float | None = None
    presence_penalty: float | None = None
    k: int | None = None
    p: float | None = None
    logprobs: bool | None = None
    thinking: Thinking | None = None
    priority: int | None = Field(default=None)
    watermarking: bool | None = Field(default=None)
    kv_transfer_params: dict[str, Any] | None = Field(default=None)
    chat_template_kwargs: dict[str, Any] | None = Field(default=None)
    @field_validator('model')
    @classmethod
    def _validate_model(cls, v: str) -> str: ...
    @field_validator('max_tokens')
    @classmethod
    def _validate_max_tokens(cls, v: int | None) -> int | None: ...
    @model_validator(mode='after')
    def _validate_tool_choice(self) -> CohereChatV2Request: ...
    @field_validator('messages', mode='before')
    @classmethod
    def _normalize_message_roles(cls, v: Any) -> Any: ...
    @field_validator('messages')
    @classmethod
    def _validate_messages(cls, v: list[ChatMessageV2]) -> list[ChatMessageV2]: ...
class CohereUsageBilledUnits(BaseModel):
    input_tokens: float | None = None
    output_tokens: float | None = None
    search_units: float | None = None
    classifications: float | None = None
class CohereUsageTokens(BaseModel):
    input_tokens: float | None = None
    output_tokens: float | None = None
class CohereUsage(BaseModel):
    billed_units: CohereUsageBilledUnits | None = None
    tokens: CohereUsageTokens | None = None
    cached_tokens: float | None = None
class CohereLogprobItem(BaseModel):
    text: str | None = None
    token_ids: list[int]
    logprobs: list[float] | None = None
class CohereChatV2Response(BaseModel):
    id: str
    finish_reason: CohereFinishReason
    message: AssistantMessageResponse
    usage: CohereUsage | None = None
    logprobs: list[CohereLogprobItem] | None = None
    kv_transfer_params: dict[str, Any] | None = Field(default=None)
class MessageStartEvent(_sdk.ChatMessageStartEvent):
    type: Literal['message-start'] = 'message-start'
class ContentStartEvent(_sdk.ChatContentStartEvent):
    type: Literal['content-start'] = 'content-start'
class ContentDeltaEvent(_sdk.ChatContentDeltaEvent):
    type: Literal['content-delta'] = 'content-delta'
class ContentEndEvent(_sdk.ChatContentEndEvent):
    type: Literal['content-end'] = 'content-end'
class ToolPlanDeltaEvent(_sdk.ChatToolPlanDeltaEvent):
    type: Literal['tool-plan-delta'] = 'tool-plan-delta'
class ToolCallStartEvent(_sdk.ChatToolCallStartEvent):
    type: Literal['tool-call-start'] = 'tool-call-start'
class ToolCallDeltaEvent(_sdk.ChatToolCallDeltaEvent):
    type: Literal['tool-call-delta'] = 'tool-call-delta'
class ToolCallEndEvent(_sdk.ChatToolCallEndEvent):
    type: Literal['tool-call-end'] = 'tool-call-end'
class CitationStartEvent(_sdk.CitationStartEvent):
    type: Literal['citation-start'] = 'citation-start'
class CitationEndEvent(_sdk.CitationEndEvent):
    type: Literal['citation-end'] = 'citation-end'
class MessageEndEvent(_sdk.ChatMessageEndEvent):
    type: Literal['message-end'] = 'message-end'
__all__ = [
    'AssistantChatMessageV2',
    'AssistantMessageResponse',
    'ChatMessageV2',
    'Citation',
    'CitationEndEvent',
    'CitationOptions',
    'CitationStartEvent',
    'CohereChatV2Request',
    'CohereChatV2Response',
    'CohereError',
    'CohereFinishReason',
    'CohereLogprobItem',
    'CohereUsage',
    'CohereUsageBilledUnits',
    'CohereUsageTokens',
    'ContentDeltaEvent',
    'ContentEndEvent',
    'ContentStartEvent',
    'Document',
    'MessageEndEvent',
    'MessageStartEvent',
    'ResponseFormatV2',
    'SystemChatMessageV2',
    'Thinking',
    'ToolCallDeltaEvent',
    'ToolCallEndEvent',
    'ToolCallStartEvent',
    'ToolCallV2',
    'ToolChatMessageV2',
    'ToolPlanDeltaEvent',
    'ToolV2',
    'UserChatMessageV2',
]
