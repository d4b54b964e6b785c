"""The shapes of a server's answer, whole or streamed, and the numbers in them. No I/O.

What only measures an answer is typed as `object` and read with care, so that it cannot cost one.
"""

import functools
from typing import Any

import msgspec
from msgspec import Struct

from sdk._types.measure import read_count
from sdk._types.reply import Logprob, TokenLogprobs, Usage
from sdk._types.surrogates import well_formed


class Function(Struct):
    name: str | None = None
    arguments: object = None


class CallPiece(Struct):
    index: int | None = None
    id: str | None = None
    function: Function | None = None
    extra_content: object = None


class Part(Struct):
    """Mistral's content is a list of these. Those with no text, such as references, are skipped."""

    text: str | None = None
    thinking: "str | list[Part] | None" = None


class Delta(Struct):
    content: str | list[Part] | None = None
    refusal: str | None = None
    reasoning: str | None = None
    reasoning_content: str | None = None
    tool_calls: list[CallPiece] | None = None

    def texts(self) -> tuple[str, str]:
        """The reasoning, and the answer."""
        thought = self.reasoning or self.reasoning_content or ""
        if not isinstance(self.content, list):
            return thought, self.content or self.refusal or ""
        thought = thought or "".join(_text_of(part.thinking) for part in self.content)
        return thought, _text_of(self.content) or self.refusal or ""


def _text_of(parts: str | list[Part] | None) -> str:
    return parts if isinstance(parts, str) else "".join(part.text or "" for part in parts or [])


class Choice(Struct):
    delta: Delta | None = None
    message: Delta | None = None
    text: str | None = None
    finish_reason: str | None = None
    token_ids: object = None
    logprobs: object = None


class Chunk(Struct):
    choices: list[Choice] | None = None
    usage: object = None
    error: object = None
    system_fingerprint: object = None


_decode_chunk = msgspec.json.Decoder(Chunk).decode


def read_ordinary(text: str) -> Chunk | None:
    """The quick way, for a chunk that is strict JSON, has choices, and reports no error."""
    try:
        chunk = _decode_chunk(text)
    except (msgspec.DecodeError, RecursionError):
        return None
    return chunk if chunk.choices and not chunk.error else None


def read_usage(given: object) -> Usage:
    return Usage(
        _count(given, "prompt_tokens"),
        _count(given, "completion_tokens"),
        _count(given, "prompt_tokens_details", "cached_tokens"),
    )


def read_reasoning_tokens(given: object) -> tuple[int | None, int]:
    """The reasoning among the completion tokens, and that which only the total includes."""
    usage, total = read_usage(given), _count(given, "total_tokens")
    reasoning = _count(given, "completion_tokens_details", "reasoning_tokens")
    if total is not None and usage.prompt_tokens is not None:
        beside = total - usage.prompt_tokens - (usage.completion_tokens or 0)
        if beside > 0:
            return 0, beside
    if reasoning is not None and reasoning > (usage.completion_tokens or 0):
        return 0, reasoning
    return reasoning, 0


def _count(given: Any, *path: str) -> int | None:
    return read_count(lambda: functools.reduce(dict.__getitem__, path, given))


def read_token_ids(given: object) -> list[int] | None:
    return given if isinstance(given, list) and set(map(type, given)) == {int} else None


class _Candidate(Struct):
    token: str
    logprob: float | None  # JSON has no minus infinity.
    id: int | None = None
    top_logprobs: "list[_Candidate] | None" = None


class _Logprobs(Struct):
    content: list[_Candidate] | None = None
    # The older shape, which `/completions` has.
    tokens: list[str] = []
    token_logprobs: list[float | None] = []
    top_logprobs: list[dict[str, float | None] | None] | None = None


def read_logprobs(given: object, token_ids: list[int] | None, k: int) -> list[TokenLogprobs] | None:
    try:
        found = msgspec.convert(given, _Logprobs)
    except (msgspec.ValidationError, UnicodeError):
        return None
    tops = found.top_logprobs or [None] * len(found.tokens)
    chosen = found.content or [
        _Candidate(token, value, top_logprobs=[_Candidate(*pair) for pair in (top or {}).items()])
        for token, value, top in zip(found.tokens, found.token_logprobs, tops, strict=False)
    ]
    if token_ids is not None and len(token_ids) == len(chosen):
        for candidate, token_id in zip(chosen, token_ids, strict=True):
            candidate.id = token_id
    return [_record(candidate, k) for candidate in chosen] or None


def _record(chosen: _Candidate, k: int) -> TokenLogprobs:
    def value(candidate: _Candidate) -> float:
        return float("-inf") if candidate.logprob is None else candidate.logprob

    # vLLM lists the chosen token too, wherever it ranks.
    best = sorted(chosen.top_logprobs or [], key=value, reverse=True)[:k]
    top = [Logprob(well_formed(other.token), other.id, value(other)) for other in best]
    return TokenLogprobs(well_formed(chosen.token), chosen.id, value(chosen), top)
