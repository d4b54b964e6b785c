"""A generation config's biases and bans that depend on the tokens before."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

BANNED = -1e9
"""The bias of a banned token. It is finite, so that a grammar that allows no other still can."""


class SequenceBias(Struct, frozen=True):
    after: Mapping[int, Mapping[tuple[int, ...], Mapping[int, float]]] = {}
    """A token's bias after a prefix, by that prefix's length. The prompt counts."""
    banned_first: Sequence[int] = ()
    """At the start of the answer."""
    no_repeat_ngram_size: int = 0

    def biases(self, tokens: list[int], *, is_first: bool) -> dict[int, float]:
        """For the token that follows `tokens`, which are the prompt and the answer so far."""
        found: dict[int, float] = {}
        for length, by_prefix in self.after.items():
            found = summed(found, by_prefix.get(tuple(tokens[-length:]), {}))
        if is_first:
            found |= dict.fromkeys(self.banned_first, BANNED)
        if 0 < self.no_repeat_ngram_size <= len(tokens):
            length = self.no_repeat_ngram_size - 1
            prefix = tokens[len(tokens) - length :]
            for end in range(length, len(tokens)):
                if tokens[end - length : end] == prefix:
                    found[tokens[end]] = BANNED
        return found


def summed(one: dict[int, float], other: Mapping[int, float]) -> dict[int, float]:
    if not other:
        return one
    return one | {token: one.get(token, 0) + bias for token, bias in other.items()}
