"""How a model writes its answer: the phrases around its reasoning, its text and its tool calls.

One description drives the streaming parser and the grammars. A phrase is text that the chat
template writes between two values, with the template's own white space.
"""

import enum
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

JsonType: TypeAlias = Literal["string", "number", "boolean", "null", "array", "object"]

TAG = re.compile(r"<[^<>\s]+>|\[/?[A-Z_][A-Z_ ]+\]")
_LEXEME = re.compile(rf"{TAG.pattern}|\w+|\s+|.", re.DOTALL)


class Slot(enum.Enum):
    NAME = enum.auto()
    ID = enum.auto()
    INDEX = enum.auto()


@dataclass(frozen=True)
class ReasoningTags:
    open: str = "<think>"
    close: str = "</think>"
    padding: tuple[str, str] = ("\n", "\n\n")
    """The white space that the template writes on each side of `close`."""

    @property
    def padded_close(self) -> str:
        return self.close.join(self.padding)


@dataclass(frozen=True)
class KeyValueFormat:
    """Arguments as keys and values, in tags or as in a Python call."""

    first_key: str
    next_key: str
    around: Mapping[JsonType, tuple[str, str]]
    """From the key to a value of each kind, and what closes that value. `KEY` repeats the key."""
    close_empty: str
    """Stands for `first_key` and the call's `close`, if there are no arguments."""
    quote: str = ""
    """Set if values have no closing tags, so that only a string is delimited."""
    escapes: bool = False
    """A quoted string has backslash escapes."""
    item: str | None = None
    """Set if a list or an object is itself written as pairs, with this key for a list's items."""
    cdata: bool = False
    """A string may be wrapped in XML's CDATA."""
    is_python: bool = False
    """Values are Python's literals, however the template writes them."""
    bare_strings: bool = False
    """The template writes a Python call's strings with no quotes."""


KEY = "\0"


@dataclass(frozen=True)
class CallFormat:
    """`first head arguments close (next head arguments close)* end`"""

    first: str
    after_text: str
    """Stands for `first` if there is text before the calls. Empty if none may come there."""
    head: tuple[str | Slot, ...]
    pairs: KeyValueFormat | None
    """`None` if the arguments are a JSON object."""
    close: str
    next: str | None
    """`None` if a turn has one call at most."""
    end: str
    first_index: int = 0


@dataclass(frozen=True)
class AnswerFormat:
    reasoning: ReasoningTags = ReasoningTags()
    text_opens: tuple[str, ...] = ()
    """The first is for a turn with no calls."""
    text_close: str = ""
    calls: CallFormat | None = None
    control_tokens: frozenset[str] = field(default_factory=frozenset)
    """The tokenizer's added tokens that are among the phrases. They are never text."""
    special_tokens: frozenset[str] = field(default_factory=frozenset)
    """Those of them that are marked special. Reasoning may mention the others."""
    opens_need_tools: bool = False
    """The template writes `text_opens` only if tools are offered."""
    wrapper: tuple[str, str] = ("", "")
    """Tags that the model may put around all that follows its reasoning."""


def call_phrases(calls: CallFormat) -> list[str]:
    phrases = [calls.first, calls.after_text, calls.close, calls.next or "", calls.end]
    phrases += [part for part in calls.head if isinstance(part, str)]
    if pairs := calls.pairs:
        phrases += [pairs.first_key, pairs.next_key, pairs.close_empty, pairs.quote]
        phrases += [phrase for around in pairs.around.values() for phrase in around]
    return phrases


def lexemes(text: str) -> list[str]:
    return _LEXEME.findall(text)


def common_start(first: str, *others: str) -> str:
    """Of whole tags and words, so that `<tool_call>` and `<think>` have nothing in common."""
    shared = []
    for column in zip(*map(lexemes, (first, *others)), strict=False):
        if len(set(column)) > 1:
            break
        shared.append(column[0])
    return "".join(shared)


def marker_of(phrase: str) -> str:
    """What to look for in running text: the phrase up to the end of its first tag or word."""
    found = re.match(r"[^\s\w]*?(?:" + TAG.pattern + r")|\S+", phrase.strip())
    return found[0] if found else ""
