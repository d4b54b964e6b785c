# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from vllm.logger import _VllmLogger
from typing import Any
from vllm.entrypoints.openai.chat_completion.protocol import ChatCompletionRequest
from vllm.parser.chat_parsing.response_templates import ResponseTemplate
from vllm.parser.response_template import (
    ResponseTemplateParser,
    ResponseTemplateReasoningParser,
    ResponseTemplateToolParser,
)
from vllm.entrypoints.openai.responses.protocol import ResponsesRequest
logger: _VllmLogger
def _named_tool(request: ChatCompletionRequest | ResponsesRequest) -> str: ...
def _starts_message(template: ResponseTemplate, prefix: str) -> bool: ...
def _open_field(template: ResponseTemplate, prefix: str) -> str | None: ...
class BeamReasoningParser(ResponseTemplateReasoningParser):
    @classmethod
    def unified_parser_cls(cls) -> type[ResponseTemplateParser]: ...
    @property
    def reasoning_start_str(self) -> str | None: ...
class BeamToolParser(ResponseTemplateToolParser):
    @classmethod
    def unified_parser_cls(cls) -> type[ResponseTemplateParser]: ...
class BeamParser(ResponseTemplateParser):
    reasoning_parser_cls = BeamReasoningParser
    tool_parser_cls = BeamToolParser
    def __init__(self, *args: Any, **kwargs: Any) -> None: ...
    def _constrain_request(
        self,
        request: ChatCompletionRequest | ResponsesRequest,
    ) -> ChatCompletionRequest | ResponsesRequest: ...
    def _template_tag(
        self,
        request: ChatCompletionRequest | ResponsesRequest,
        *,
        message_start: bool,
    ) -> dict[str, Any] | None: ...
    _requires_reasoning: bool
