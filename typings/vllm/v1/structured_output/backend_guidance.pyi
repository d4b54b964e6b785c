# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import cast
from vllm.logger import _VllmLogger
from dataclasses import dataclass
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.sampling_params import SamplingParams
from vllm.tokenizers import TokenizerLike
from vllm.v1.structured_output.backend_types import (
    StructuredOutputBackend,
    StructuredOutputGrammar,
    StructuredOutputOptions,
)
import llguidance  # type: ignore[import-not-found, import-untyped]
logger: _VllmLogger
_SCHEMA_MAP_KEYWORDS: tuple[str, str, str, str, str, str]
_SUBSCHEMA_KEYWORDS: tuple[str, str, str, str, str, str, str, str, str, str, str, str, str, str, str, str]
def _walk_json_for_additional_properties(data: object) -> None: ...
def has_guidance_unsupported_json_features(schema: dict[str, Any]) -> bool: ...
def process_for_additional_properties(guide_json: str | dict[str, Any]) -> dict[str, Any]: ...
@dataclass
class GuidanceBackend(StructuredOutputBackend):
    @staticmethod
    def is_tokenizer_supported(tokenizer: TokenizerLike) -> bool: ...
    @staticmethod
    def _build_ll_tokenizer(tokenizer: TokenizerLike, vocab_size: int) -> Any: ...
    def __post_init__(self) -> None: ...
    def compile_grammar(
        self,
        request_type: StructuredOutputOptions,
        grammar_spec: str,
        stop_token_ids: set[int] | None = None,
    ) -> StructuredOutputGrammar: ...
    def destroy(self) -> Any: ...
    disable_any_whitespace = cast(bool, ...)
    disable_additional_properties = cast(bool, ...)
    ll_tokenizer = cast(Any, ...)
    serialized_grammar = cast(str, ...)
@dataclass
class GuidanceGrammar(StructuredOutputGrammar):
    ll_matcher: llguidance.LLMatcher
    ll_tokenizer: llguidance.LLTokenizer
    vocab_size: int
    printed_error: bool = False
    terminated: bool = False
    rollback_lag: int = 0
    def check_error(self) -> None: ...
    def accept_tokens(self, request_id: str, tokens: list[int]) -> bool: ...
    def validate_tokens(self, tokens: list[int]) -> list[int]: ...
    def rollback(self, num_tokens: int) -> None: ...
    def fill_bitmask(self, bitmask: torch.Tensor, idx: int) -> None: ...
    def is_terminated(self) -> bool: ...
    def reset(self) -> None: ...
def serialize_guidance_grammar(
    request_type: StructuredOutputOptions,
    grammar_spec: str | dict[str, Any],
    disable_any_whitespace: bool = False,
    disable_additional_properties: bool = False,
) -> str: ...
def validate_guidance_grammar(
    sampling_params: SamplingParams,
    tokenizer: llguidance.LLTokenizer | None = None,
) -> None: ...
