# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Mapping
from dataclasses import dataclass
import regex as re  # type: ignore[import-not-found, import-untyped]
CONTENT_TERMINAL: str
@dataclass(slots=True)
class TerminalDef:
    name: str
    pattern: re.Pattern[str]
    is_literal: bool = False
    literal: str = ''
@dataclass(slots=True)
class LexToken:
    terminal: str
    value: str
    token_count: int = 0
class LexerShape:
    __slots__ = ('terminals', 'literal_strings', 'max_literal_len', 'literal_first_chars', 'has_only_literals', 'prefix_set', 'literals_by_first')
    def __init__(self, terminals: list[TerminalDef]) -> None: ...
    terminals: list[TerminalDef]
    literal_strings: list[tuple[str, str]]
    max_literal_len: int
    literal_first_chars: frozenset[str]
    has_only_literals: bool
    prefix_set: frozenset[str]
    literals_by_first: dict[str, list[tuple[str, str]]]
class IncrementalLexer:
    def __init__(
        self,
        terminals: list[TerminalDef] | LexerShape,
        content_terminal: str = ...,
    ) -> None: ...
    def reset(self) -> None: ...
    def feed(
        self,
        text: str,
        token_texts: tuple[str, ...] = (),
        token_count: int = 0,
    ) -> list[LexToken]: ...
    def flush(self) -> list[LexToken]: ...
    @staticmethod
    def _char_token_counts(
        text: str,
        token_texts: tuple[str, ...],
        token_count: int,
    ) -> list[int]: ...
    def _drain(self, *, final: bool = False) -> list[LexToken]: ...
    def _find_content_boundary(self, buf: str, start: int) -> int: ...
    _shape: LexerShape
    terminals: list[TerminalDef]
    content_terminal: str
    buffer: str
    _token_counts: list[int]
    _literal_strings: list[tuple[str, str]]
    _max_literal_len: int
    _literal_first_chars: frozenset[str]
    _has_only_literals: bool
    _prefix_set: frozenset[str]
    _literals_by_first: dict[str, list[tuple[str, str]]]
def terminals_from_literals(literals: Mapping[str, str | tuple[str, ...]]) -> list[TerminalDef]: ...
