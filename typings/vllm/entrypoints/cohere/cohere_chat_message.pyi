# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import Any, Literal
from pydantic import Field, model_serializer
from vllm.entrypoints.generate.base.protocol import DeltaMessage
from vllm.entrypoints.openai.chat_completion.protocol import ChatMessage
from vllm.entrypoints.serve.engine.protocol import OpenAIBaseModel
class CitationSource(OpenAIBaseModel):
    type: Literal['document', 'tool'] | None = None
    id: str | None = None
    document: dict[str, Any] | None = None
    tool_output: dict[str, Any] | None = None
class Citation(OpenAIBaseModel):
    start: int | None = None
    end: int | None = None
    text: str | None = None
    sources: list[CitationSource] = Field(default_factory=list)
    content_index: int | None = None
    type: Literal['TEXT_CONTENT', 'THINKING_CONTENT', 'PLAN'] | None = None
class CohereChatMessage(ChatMessage):
    citations: list[Citation] | None = None
    @model_serializer(mode='wrap')
    def _serialize(self, handler: Any) -> Any: ...
class CohereDeltaMessage(DeltaMessage):
    citations: list[Citation] | None = None
    @model_serializer(mode='wrap')
    def _serialize(self, handler: Any) -> Any: ...
