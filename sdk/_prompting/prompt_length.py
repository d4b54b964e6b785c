"""Whether a prompt fits the context, found out without tokenising all of a huge one."""

from collections.abc import Callable
from dataclasses import dataclass

from sdk._types.errors import ContextLengthError

_SLICE = 2**15  # Characters.
_SEAM = 64  # Far more tokens than a cut through a word can add.


@dataclass(frozen=True)
class ContextWindow:
    length: int
    remedy: str
    """What can be done about a prompt that is too long."""

    @classmethod
    def of(cls, granted: int, asked: int, most: int | None) -> "ContextWindow":
        """The engine was `asked` for a length. `most` is the model's own limit, if it has one."""
        if granted < asked:
            return cls(granted, "shorten it, or give the engine memory for a longer context")
        if most is not None and granted >= most:
            return cls(granted, "shorten it, or use a model with a longer context")
        up_to = "" if most is None else f", which can go up to {most:,}"
        return cls(granted, f"shorten it or raise context_length{up_to}")

    def room_after(self, prompt_tokens: int) -> int:
        if prompt_tokens >= self.length:
            raise self._refusal(f"{prompt_tokens:,}")
        return self.length - prompt_tokens

    def refuse_early(self, text: str, count: Callable[[str], int]) -> None:
        """Count a long text a slice at a time, and stop as soon as it is sure not to fit."""
        if not self.may_overflow(len(text)):
            return
        at_least = 0
        for start in range(0, len(text), _SLICE):
            at_least += count(text[start : start + _SLICE]) - _SEAM
            if at_least >= self.length:
                raise self._refusal(f"at least {at_least:,}")

    def may_overflow(self, characters: int) -> bool:
        """If not, tokenising the whole costs little more than any prompt that fits."""
        return characters > max(_SLICE, 4 * self.length)

    def input_refusal(self, name: str, size: str) -> ContextLengthError:
        """For a text to embed or rerank."""
        return ContextLengthError(
            f"{name} has {size} but the model reads {self.length:,} tokens; "
            f"give truncate=True, or {self.remedy}"
        )

    def _refusal(self, tokens: str) -> ContextLengthError:
        return ContextLengthError(
            f"prompt has {tokens} tokens but the context holds {self.length:,}, "
            f"answer included; {self.remedy}"
        )
