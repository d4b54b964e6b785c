"""Turn one step's rows of logits into tokens, for the sequences that sample or are scored."""

from collections.abc import Callable, Iterator

from sdk._engines.interface import NOT_A_NUMBER, Token, TokenScores
from sdk._engines.scheduler import Sequence
from sdk._engines.verification import verify


def read_outputs(
    ready: list[Sequence],
    sample: Callable[[list[int], list[int]], list[Token]],
    score: Callable[[int, list[int], int], list[TokenScores | None]],
) -> Iterator[Token]:
    """Each sequence is advanced past the tokens that it is given, unless they are NaN.

    `sample(rows, request_ids)` chooses from each row. `score(row, tokens, request_id)` scores the
    tokens by the rows from that one on, and gives `None` for a row that is not finite.
    """
    sampling: dict[int, Sequence] = {}
    sampled_rows: list[int] = []
    row = 0
    for sequence in ready:
        count = sequence.num_outputs + len(sequence.draft)
        if sequence.forced:
            tokens = sequence.forced[sequence.num_scored : sequence.num_scored + count]
            yield from _scored(sequence, tokens, score(row, tokens, sequence.request_id))
        else:
            sampling[sequence.request_id] = sequence
            sampled_rows += range(row, row + count)
        row += count

    ids = list(sampling)
    for token in verify(
        [sequence.draft for sequence in sampling.values()],
        lambda rows, owners: sample([sampled_rows[n] for n in rows], [ids[n] for n in owners]),
    ):
        if token.id != NOT_A_NUMBER:
            sequence = sampling[token.request_id]
            sequence.num_computed_tokens = len(sequence.tokens)
            sequence.tokens.append(token.id)
        yield token


def _scored(
    sequence: Sequence, tokens: list[int], scores: list[TokenScores | None]
) -> Iterator[Token]:
    for token, each in zip(tokens, scores, strict=True):
        if each is None:
            yield Token(sequence.request_id, NOT_A_NUMBER)
            return
        sequence.num_scored += 1
        yield Token(sequence.request_id, token, each)
