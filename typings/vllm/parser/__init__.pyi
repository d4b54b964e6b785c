# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.parser import (
    abstract_parser as abstract_parser,
    harmony as harmony,
    parser_manager as parser_manager,
)
from vllm.parser.abstract_parser import DelegatingParser as DelegatingParser, Parser as Parser
from vllm.parser.harmony import HarmonyParser as HarmonyParser
from vllm.parser.parser_manager import ParserManager as ParserManager
__all__ = ['Parser', 'DelegatingParser', 'HarmonyParser', 'ParserManager']
