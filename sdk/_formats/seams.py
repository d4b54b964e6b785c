"""Where a prompt's tokens end and a continuation's begin, for a worker and a server alike.

A prompt and its continuation are tokenised together, as the model met such text in training. The
seam is at the first token that differs from the prompt's own.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from sdk._types.errors import InvalidRequestError
from sdk._types.operations import ScoreTexts
from sdk._types.request import Request

_UNLIKE_ANSWERS = "a0"


class Split(NamedTuple):
    head: list[int]
    """The tokens that every part begins with, up to its seam."""
    seams: list[int]
    tails: list[list[int]]
    """The tokens to score."""
    texts: list[str]


def prompts_alone(operation: ScoreTexts) -> list[Request]:
    """What the tokens of all these have in common is the prompt's own."""
    request = operation.request
    if not isinstance(request.prompt, str):
        return [replace(request, prefill=answer) for answer in _UNLIKE_ANSWERS]
    if operation.continuations is None or operation.shares_seam:
        return [request]
    # White space would join some continuations' first tokens and not others', so all pay for it.
    return [replace(request, prompt=request.prompt.rstrip())]


def prompts_continued(operation: ScoreTexts) -> Iterable[Request]:
    request = operation.request
    for text in operation.continuations or ():
        if isinstance(request.prompt, str):
            yield replace(request, prompt=request.prompt + text)
        else:
            yield replace(request, prefill=text)


def split(operation: ScoreTexts, alone: list[list[int]], continued: Iterable[list[int]]) -> Split:
    """From the tokens of `prompts_alone` and of `prompts_continued`."""
    head = alone[0][: common_length(alone[0], alone[-1])]
    if operation.continuations is None:
        if len(head) < 2:
            return Split(head, [], [], [])  # Nothing comes before its one token to predict it.
        return Split(head, [1], [head[1:]], [str(operation.request.prompt)])

    seams, tails = [], []
    for text, tokens in zip(operation.continuations, continued, strict=True):
        seams.append(seam := common_length(head, tokens))
        tails.append(tokens[seam:])
        if not seam:
            raise InvalidRequestError(
                f"no token of the prompt is left before {text[:50]!r}; give a longer prompt"
            )
        if not tails[-1]:
            raise InvalidRequestError(f"{text[:50]!r} adds no token to the prompt; leave it out")
    if operation.shares_seam:
        first = min(seams)
        tails = [head[first:seam] + tail for seam, tail in zip(seams, tails, strict=True)]
        seams = [first] * len(seams)
    return Split(head, seams, tails, operation.continuations)


def common_length(one: Sequence[object], other: Sequence[object]) -> int:
    pairs = enumerate(zip(one, other, strict=False))
    return next((place for place, (a, b) in pairs if a != b), min(len(one), len(other)))
