# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.parser.response_template import (
    ResponseTemplateReasoningParser as ResponseTemplateReasoningParser,
)
__all__ = ['ResponseTemplateReasoningParser']
