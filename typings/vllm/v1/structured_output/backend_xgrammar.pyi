# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import cast
from vllm.logger import _VllmLogger
_any_value: Any
from dataclasses import dataclass, field
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.sampling_params import SamplingParams
from vllm.v1.structured_output.backend_types import (
    StructuredOutputBackend,
    StructuredOutputGrammar,
    StructuredOutputOptions,
)
import xgrammar as xgr  # type: ignore[import-not-found, import-untyped]
from vllm.tokenizers import TokenizerLike
logger: _VllmLogger
@dataclass
class XgrammarBackend(StructuredOutputBackend):
    def __post_init__(self) -> None: ...
    def compile_grammar(
        self,
        request_type: StructuredOutputOptions,
        grammar_spec: str,
        stop_token_ids: set[int] | None = None,
    ) -> StructuredOutputGrammar: ...
    def destroy(self) -> None: ...
    @staticmethod
    def _create_compiler(tokenizer_info: xgr.TokenizerInfo) -> xgr.GrammarCompiler: ...
    @staticmethod
    def _filter_special_tokens(
        tokenizer: TokenizerLike,
        tokenizer_info: xgr.TokenizerInfo,
    ) -> xgr.TokenizerInfo: ...
    disable_any_whitespace = cast(bool, ...)
    compiler = cast(Any, ...)
    full_vocab_compiler = cast(Any, ...)
    num_speculative_tokens = cast(int, ...)
@dataclass
class XgrammarGrammar(StructuredOutputGrammar):
    vocab_size: int
    matcher: xgr.GrammarMatcher = field()
    ctx: xgr.CompiledGrammar = field()
    num_processed_tokens: int = field(default_factory=_any_value, init=False)
    _is_terminated: bool = field(default=False)
    def accept_tokens(self, request_id: str, tokens: list[int]) -> bool: ...
    def validate_tokens(self, tokens: list[int]) -> list[int]: ...
    def rollback(self, num_tokens: int) -> None: ...
    def fill_bitmask(self, bitmask: torch.Tensor, idx: int) -> None: ...
    def is_terminated(self) -> bool: ...
    def reset(self) -> None: ...
STRING_SUPPORTED_FORMATS: set[str]
def _has_pattern_and_length_bounds(schema: dict[str, Any]) -> bool: ...
def _schema_types(schema: dict[str, Any]) -> set[str]: ...
def has_xgrammar_unsupported_json_features(schema: dict[str, Any]) -> bool: ...
def validate_xgrammar_grammar(sampling_params: SamplingParams) -> None: ...
