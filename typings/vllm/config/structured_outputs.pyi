# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Literal
from typing_extensions import Self
from pydantic import model_validator
from vllm.config.utils import CompileFactors, config
StructuredOutputsBackend = Literal['auto', 'xgrammar', 'guidance', 'outlines']
@config
class StructuredOutputsConfig:
    backend: StructuredOutputsBackend = 'auto'
    disable_any_whitespace: bool = False
    disable_additional_properties: bool = False
    reasoning_parser: str = ''
    reasoning_parser_plugin: str = ''
    enable_in_reasoning: bool = False
    def compile_factors(self) -> CompileFactors: ...
    @model_validator(mode='after')
    def _validate_structured_output_config(self) -> Self: ...
