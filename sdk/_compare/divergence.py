"""Where two greedy answers part, and how far apart their log-probabilities were. No I/O."""

import itertools
import re
import statistics
from dataclasses import dataclass, field

from sdk._compare.side import TOP
from sdk._formats.seams import common_length
from sdk._types.reply import Logprob, Reply, TokenLogprobs

_FLOOR = -20.0  # Servers write minus infinity in many ways.


@dataclass
class Divergence:
    drifts: list[float] = field(default_factory=list)
    """At each token that had the same tokens before it on both sides."""
    position: int | None = None
    tokens: tuple[str, str] | None = None
    gap: float | None = None
    swing: float = 0
    """Both sides' leads together: how far one is from the other on these two tokens."""
    shortfalls: tuple[float, float] = (0, 0)
    """How far each side's token there is below its own likeliest."""


def records_of(reply: Reply[object]) -> list[TokenLogprobs]:
    """Empty, unless each token has one with alternatives. The end token may be left out."""
    records = reply.logprobs or []
    is_whole = len(records) >= (reply.usage.completion_tokens or 0) - 1
    return records if is_whole and all(record.top for record in records) else []


def shortfall(record: TokenLogprobs) -> float:
    return _value(record.top[0]) - _value(record)


def diverge(a: Reply[object], b: Reply[object]) -> Divergence:
    ours, theirs = records_of(a), records_of(b)
    if not (ours and theirs):
        found = _in_text(a, b) if ours else _in_text(b, a)
        if found.tokens and not ours:
            found.tokens = found.tokens[1], found.tokens[0]
        return found
    found = Divergence()
    for place, (one, other) in enumerate(zip(ours, theirs, strict=False)):
        found.drifts.append(_drift(one, other))
        if not _is_same(one, other):
            leads = [lead for lead in (_lead(one, other), _lead(other, one)) if lead is not None]
            found.position, found.tokens = place, _named(one, other)
            found.gap, found.swing = max(leads, default=None), sum(leads)
            found.shortfalls = shortfall(one), shortfall(other)
            break
    return found


def _in_text(scored: Reply[object], plain: Reply[object]) -> Divergence:
    """Follow one side's tokens through the other's text."""
    records = records_of(scored)
    is_only_text = not any(reply.reasoning or reply.tool_calls for reply in (scored, plain))
    shared = common_length(scored.text, plain.text)
    spelt = "".join(record.token for record in records)
    if scored.text == plain.text or not (is_only_text and spelt.startswith(scored.text[:shared])):
        return Divergence()
    ends = itertools.accumulate(len(record.token) for record in records)
    for place, (record, end) in enumerate(zip(records, ends, strict=True)):
        if end > shared:
            rest = plain.text[end - len(record.token) :]
            rivals = [other for other in record.top if other.token and rest.startswith(other.token)]
            if rival := max(rivals, key=lambda other: len(other.token), default=None):
                gap = _value(record) - _value(rival)
                return Divergence([], place, (record.token, rival.token), gap)
            word = re.match(r"\s*\S{0,20}", rest)
            return Divergence([], place, (record.token, word[0] if word else ""))
    return Divergence()


def _named(one: Logprob, other: Logprob) -> tuple[str, str]:
    if one.token != other.token:
        return one.token, other.token
    return f"{one.token} (id {one.token_id})", f"{other.token} (id {other.token_id})"


def _drift(one: TokenLogprobs, other: TokenLogprobs) -> float:
    """A token that the other side does not list, or spells otherwise, is held to its rank's."""
    # `/completions` merges tokens that read alike, which shifts the ranks.
    has_ranks = len(one.top) == len(other.top) == TOP
    pairs = [
        (token, match)
        for ours, theirs in ((one, other), (other, one))
        for rank, token in enumerate(ours.top)
        if (match := _find(token, theirs) or (theirs.top[rank] if has_ranks else None))
    ]
    return statistics.fmean(abs(_value(a) - _value(b)) for a, b in pairs or [(one, other)])


def _lead(record: TokenLogprobs, rival: Logprob) -> float | None:
    listed = _find(rival, record)
    return None if listed is None else _value(record) - _value(listed)


def _find(token: Logprob, record: TokenLogprobs) -> Logprob | None:
    alike = [other for other in record.top if _has_same_id(token, other)]
    if not alike and _is_legible(token):
        alike = [other for other in record.top if other.token == token.token]
    return alike[0] if len(alike) == 1 else None


def _is_same(one: Logprob, other: Logprob) -> bool:
    if None in (one.token_id, other.token_id):
        return one.token == other.token
    return _has_same_id(one, other) or (_is_legible(one) and one.token == other.token)


def _has_same_id(one: Logprob, other: Logprob) -> bool:
    return one.token_id is not None and one.token_id == other.token_id


def _is_legible(token: Logprob) -> bool:
    """Parts of characters all read alike, and so do control tokens on some servers."""
    return bool(token.token) and "\ufffd" not in token.token


def _value(token: Logprob) -> float:
    return min(token.logprob, 0.0) if token.logprob > _FLOOR else _FLOOR
