# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.parser.chat_parsing import response_parser as response_parser
from vllm.parser.chat_parsing.response_parser import (
    ResponseParser as ResponseParser,
    parse_response as parse_response,
)
__all__ = ['ResponseParser', 'parse_response']
