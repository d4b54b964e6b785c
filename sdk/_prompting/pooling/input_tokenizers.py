"""An encoder's tokens for texts, cut as sentence-transformers cuts them.

Tokenizers keep all that they cut off, and for a pair every combination of it, so they get no more
of a long text than its kept end.
"""

import functools
from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING

import tokenizers

from sdk._engines.pooling import PoolingInput
from sdk._prompting.tokenizers.interface import Tokenizer

if TYPE_CHECKING:
    from transformers import PreTrainedTokenizerFast

_AT_A_TIME = 32
_SEAM = 128  # More tokens than a cut through a word can change.
_SLICE = 2**15  # Characters.


class HfInputTokenizer:
    misread: Sequence[str] = ()

    def __init__(self, source: "PreTrainedTokenizerFast", length: int, lowers_case: bool) -> None:
        self._whole = whole = source.backend_tokenizer
        if lowers_case:
            steps = [tokenizers.normalizers.Lowercase(), *filter(None, [whole.normalizer])]
            whole.normalizer = tokenizers.normalizers.Sequence(steps)
        self._length, self._side = length, source.truncation_side
        self._cutting = tokenizers.Tokenizer.from_str(whole.to_str())
        self._cutting.enable_truncation(length, direction=self._side)
        self._has_types = "token_type_ids" in source.model_input_names

    def kept(self, text: str) -> str:
        return _kept(text, lambda part: len(self._encode([part])[0]), self._length, self._side)

    def __call__(
        self, prompt: str, query: str | None, texts: list[str], *, truncate: bool
    ) -> Iterator[PoolingInput]:
        """The prompt goes before the query, if there is one, and else before each text."""
        encoder = self._cutting if truncate else self._whole
        keep: Callable[[str], str] = self.kept if truncate else str
        join = None if query is None else self._joining(prompt + query, truncate)
        for start in range(0, len(texts), _AT_A_TIME):
            some = texts[start : start + _AT_A_TIME]
            if join is None:
                found = encoder.encode_batch_fast([keep(prompt + text) for text in some])
            else:
                found = list(map(join, some, self._encode(list(map(keep, some)))))
            for each in found:
                types = each.type_ids if self._has_types else []
                yield PoolingInput(each.ids, types.index(1) if 1 in types else None)

    def _joining(
        self, query: str, truncate: bool
    ) -> Callable[[str, tokenizers.Encoding], tokenizers.Encoding]:
        if not truncate:
            (first,) = self._encode([query])
            return lambda _, second: self._whole.post_process(first, second)
        # Of two long texts, the longer keeps the odd token, so it is given one more.
        length, count = self._length, functools.cache(lambda: self._count(query))
        shorter, longer = self._encode([self.kept(query)] * 2)
        shorter.truncate(length, direction=self._side)
        longer.truncate(length + 1, direction=self._side)

        def join(text: str, second: tokenizers.Encoding) -> tokenizers.Encoding:
            is_longer = min(len(longer), len(second)) <= length or count() > self._count(text)
            second.truncate(length, direction=self._side)
            return self._cutting.post_process(longer if is_longer else shorter, second)

        return join

    def _encode(self, texts: list[str]) -> list[tokenizers.Encoding]:
        return list(self._whole.encode_batch_fast(texts, add_special_tokens=False))

    def _count(self, text: str) -> int:
        return sum(len(self._encode([part])[0]) for part in _slices(text))


class GgufInputTokenizer:
    def __init__(self, tokenizer: Tokenizer, length: int) -> None:
        self._tokenizer, self._length = tokenizer, length
        ends, some = (tokenizer.encode(text, add_special_tokens=True) for text in ("", "a"))
        self._end = ends[-1:] if ends[-1:] == some[-1:] else []
        self._start = ends[: len(ends) - len(self._end)]
        is_roberta = self._start == [tokenizer.id_of("<s>")] and tokenizer.id_of("<pad>")
        self.misread = ("<pad>", "<mask>") if is_roberta else ()
        """RoBERTa gives `<pad>` no position. `<mask>` may take the space before it, or be lost."""

    def kept(self, text: str) -> str:
        return _kept(text, lambda part: len(self._tokenizer.encode(part)), self._length, "right")

    def __call__(
        self, prompt: str, query: str | None, texts: list[str], *, truncate: bool
    ) -> Iterator[PoolingInput]:
        """A GGUF file has no prompts."""
        if query is not None:
            yield from self._pairs(query, texts, truncate)
            return
        for text in map(self.kept, texts) if truncate else texts:
            tokens = self._tokenizer.encode(text, add_special_tokens=True)
            if truncate and len(tokens) > self._length:
                tokens = tokens[: self._length - len(self._end)] + self._end
            yield PoolingInput(tokens)

    def _pairs(self, query: str, texts: list[str], truncate: bool) -> Iterator[PoolingInput]:
        """In RoBERTa's form. The longer text is cut first, and keeps the odd token."""
        keep: Callable[[str], str] = self.kept if truncate else str
        start, end, encode = self._start, self._end, self._tokenizer.encode
        room = max(self._length - len(start + 3 * end), 0)
        first, count = encode(keep(query)), functools.cache(self._count)
        for text in texts:
            second, share = encode(keep(text)), len(first)
            if truncate and len(first) + len(second) > room:
                half = room // 2 + (room % 2 and count(query) > count(text))
                share = min(share, max(room - len(second), half))
                second = second[: room - share]
            yield PoolingInput(start + first[:share] + 2 * end + second + end)

    def _count(self, text: str) -> int:
        return sum(len(self._tokenizer.encode(part)) for part in _slices(text))


def _slices(text: str) -> Iterator[str]:
    """Each ends before a space, if it has one."""
    start = 0
    while start < len(text):
        space = text.find(" ", start + _SLICE, start + 2 * _SLICE)
        end = start + 2 * _SLICE if space < 0 else space
        yield text[start:end]
        start = end


def _kept(text: str, count: Callable[[str], int], length: int, side: str) -> str:
    """Enough of a text to give every token that survives truncation."""
    size = 6 * (length + _SEAM)
    while size < len(text):
        if count(part := text[-size:] if side == "left" else text[:size]) > length + _SEAM:
            return part
        size *= 2
    return text
