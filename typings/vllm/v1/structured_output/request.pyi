# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import dataclasses
import functools
from concurrent.futures import Future
from typing import Any
from vllm.sampling_params import SamplingParams, StructuredOutputsParams
from vllm.v1.structured_output.backend_types import StructuredOutputGrammar, StructuredOutputKey
from vllm.reasoning import ReasoningParser
@dataclasses.dataclass
class StructuredOutputRequest:
    params: StructuredOutputsParams
    _grammar: Future[StructuredOutputGrammar] | StructuredOutputGrammar | Exception | None = None
    reasoning_ended: bool | None = None
    reasoning_parser_kwargs: dict[str, Any] | None = None
    reasoner: ReasoningParser | None = None
    masked_reasoning_end_ids: tuple[int, ...] | None = None
    @staticmethod
    def from_sampling_params(
        sampling_params: SamplingParams | None,
    ) -> StructuredOutputRequest | None: ...
    def _check_grammar_completion(self) -> bool: ...
    @property
    def is_grammar_ready(self) -> bool: ...
    @property
    def grammar(self) -> StructuredOutputGrammar | Exception | None: ...
    @grammar.setter
    def grammar(
        self,
        grammar: StructuredOutputGrammar | Future[StructuredOutputGrammar],
    ) -> None: ...
    @functools.cached_property
    def structured_output_key(self) -> StructuredOutputKey: ...
def get_structured_output_key(params: StructuredOutputsParams) -> StructuredOutputKey: ...
