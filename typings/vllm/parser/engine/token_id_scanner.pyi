# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from collections.abc import Sequence
from dataclasses import dataclass
DROP_TERMINAL: str
@dataclass(slots=True)
class TextChunk:
    text: str
    token_texts: tuple[str, ...] = ()
    token_count: int = 0
@dataclass(slots=True)
class PreLexedTerminal:
    terminal: str
    token_id: int
    text: str
LexerInput = TextChunk | PreLexedTerminal
class TokenIDScanner:
    def __init__(self, token_id_to_terminal: dict[int, str], tokenizer: Any) -> None: ...
    def reset(self) -> None: ...
    def _decode_token(self, token_id: int) -> str: ...
    def _decode_tokens(self, token_ids: Sequence[int]) -> tuple[str, ...]: ...
    _EMPTY: tuple[LexerInput, ...] = ()
    def scan(self, delta_text: str, delta_token_ids: Sequence[int]) -> Sequence[LexerInput]: ...
    def flush_pending(self) -> list[LexerInput]: ...
    def _resolve_deferred(
        self,
        delta_text: str,
        current_token_count: int = 0,
    ) -> tuple[list[LexerInput], str, int]: ...
    def _recover_holdback_text(
        self,
        delta_text: str,
        results: list[LexerInput],
    ) -> list[LexerInput]: ...
    def _join_decoded_text(self, results: list[LexerInput]) -> str: ...
    def _rebuild_from_anchors(
        self,
        delta_text: str,
        results: list[LexerInput],
    ) -> list[LexerInput]: ...
    token_id_to_terminal: dict[int, str]
    tokenizer: Any
    _token_text_cache: dict[int, str]
    _deferred_terminals: list[PreLexedTerminal]
    _deferred_prefix_token_counts: list[int]
    _deferred_trailing_token_count: int
    _deferred_post_text: str
