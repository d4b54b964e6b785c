"""The SDK's sampling in torch, for a whole batch, with one wait on the device."""

import math
from collections.abc import Callable, Sequence
from typing import TypeAlias

import torch

from sdk._engines.interface import NOT_A_NUMBER, Constraint, Token, TokenRequest, TokenScores
from sdk._engines.logit_offsets import LogitOffsets
from sdk._engines.torch.transfer import Download, send, upload

_SCORED_ROWS = 128  # At a time, in float32.


class SamplerState:
    """What sampling remembers about one request."""

    def __init__(self, request: TokenRequest) -> None:
        self.request = request
        self.offsets = LogitOffsets(request)
        self.num_tokens = 0
        self._generator: torch.Generator | None = None
        self._seen: torch.Tensor | None = None
        self._before_draw: torch.Tensor | None = None

    def seen(self, logits: torch.Tensor) -> torch.Tensor:
        """A mask of the tokens in the prompt and the answer so far."""
        if self._seen is None:
            prompt = upload(self.request.prompt, logits.device)
            self._seen = torch.zeros_like(logits[0], dtype=torch.bool).index_fill_(0, prompt, True)
        return self._seen

    def draw_noise(self, row: torch.Tensor) -> None:
        if self._generator is None:
            self._generator = torch.Generator(row.device).manual_seed(self.request.sampling.seed)
        if self._before_draw is None:
            self._before_draw = self._generator.get_state()
        else:  # The last step failed before its token was accepted.
            self._generator.set_state(self._before_draw)
        row.exponential_(generator=self._generator)

    def accept(self, token: int, seen: torch.Tensor | None) -> None:
        self._before_draw, self._seen = None, seen
        self.num_tokens += 1
        self.offsets.accept(token)
        if self.request.constraint is not None:
            self.request.constraint.accept(token)


Choose: TypeAlias = Callable[[torch.Tensor, Sequence[SamplerState]], torch.Tensor]
"""Filters each row by its request's options, and gives its token."""


class PendingTokens:
    """A token for each row of logits. Nothing waits for the device until `result`."""

    def __init__(self, raw: torch.Tensor, states: Sequence[SamplerState], choose: Choose) -> None:
        """If memory runs out, no state has changed."""
        raw, device = raw.float(), raw.device
        self._states, params = states, [state.request.sampling for state in states]
        logits = _offset(raw, [state.offsets.biases(raw.shape[-1]) for state in states])

        self._seen: dict[int, torch.Tensor] = {}
        penalised = [i for i, param in enumerate(params) if param.repetition_penalty != 1]
        rows = seen = None
        if penalised:
            rows = upload(penalised, device)
            seen, own = torch.stack([states[i].seen(raw) for i in penalised]), logits[rows]
            penalty = _column([params[i].repetition_penalty for i in penalised], raw)
            lowered = torch.where(own > 0, own / penalty, own * penalty)
            logits = logits.index_copy(0, rows, torch.where(seen, lowered, own))
        logits = _offset(logits, [state.offsets.penalties for state in states])
        logits = _constrained(logits, [state.request.constraint for state in states])

        self.chosen = chosen = choose(logits, states)
        """On the device. Each is a valid id, even for a row that is not finite."""
        if rows is not None and seen is not None:
            marked = seen.scatter_(1, chosen[rows, None], True)
            self._seen = dict(zip(penalised, marked.unbind(), strict=True))
        self._counts = [state.request.logprobs for state in states]
        flagged = torch.where(raw.amax(dim=-1).isfinite(), chosen, NOT_A_NUMBER)
        self._download = Download(flagged, *_logprobs(raw, chosen, self._counts))

    def result(self) -> list[Token]:
        flagged, *logprobs = self._download.wait()
        tokens = []
        pairs = zip(flagged.tolist(), _scores(logprobs, self._counts), strict=True)
        for row, (token, scores) in enumerate(pairs):
            if token != NOT_A_NUMBER:
                self._states[row].accept(token, self._seen.get(row))
            tokens.append(Token(self._states[row].request.id, token, scores))
        return tokens


def choose_plainly(logits: torch.Tensor, states: Sequence[SamplerState]) -> torch.Tensor:
    drawn = [i for i, state in enumerate(states) if state.request.sampling.temperature > 0]
    if len(drawn) == len(states):
        return _draw(logits, states)
    chosen = logits.argmax(dim=-1)
    if drawn:
        rows = upload(drawn, logits.device)
        chosen[rows] = _draw(logits[rows], [states[i] for i in drawn])
    return chosen


def score(raw: torch.Tensor, tokens: list[int], top: int) -> list[TokenScores | None]:
    """Each token by its row of logits, or `None` where that is not finite."""
    found: list[TokenScores | None] = []
    chosen = torch.tensor(tokens, device=raw.device)
    for rows, own in zip(raw.split(_SCORED_ROWS), chosen.split(_SCORED_ROWS), strict=True):
        counts, are_finite = [top] * len(own), rows.amax(-1).isfinite().tolist()
        pairs = zip(_scores(_logprobs(rows.float(), own, counts), counts), are_finite, strict=True)
        found += [scores if is_finite else None for scores, is_finite in pairs]
    return found


def _offset(logits: torch.Tensor, offsets: list[dict[int, float]]) -> torch.Tensor:
    if not any(offsets):
        return logits
    size, device = logits.shape[-1], logits.device
    places = [row * size + id_ for row, each in enumerate(offsets) for id_ in each]
    values = upload([value for each in offsets for value in each.values()], device, torch.float32)
    return logits.flatten().index_add(0, upload(places, device), values).view_as(logits)


def _draw(logits: torch.Tensor, states: Sequence[SamplerState]) -> torch.Tensor:
    params = [state.request.sampling for state in states]
    size = logits.shape[-1]
    logits = logits / _column([param.temperature for param in params], logits)

    if any(param.min_p > 0 for param in params):
        gaps = [math.log(param.min_p) if param.min_p > 0 else -math.inf for param in params]
        logits = _drop_below(logits, logits.amax(-1, keepdim=True) + _column(gaps, logits))

    counts = [param.top_k if param.top_k < size else 0 for param in params]
    if any(counts):
        last = upload(counts, logits.device)[:, None] - 1
        floor = logits.topk(max(counts)).values.gather(1, last.clamp(min=0))
        logits = _drop_below(logits, floor.masked_fill(last < 0, -math.inf))

    if any(param.top_p < 1 for param in params):
        ordered = logits.sort().values
        tail_mass = _column([1 - param.top_p for param in params], logits)
        tail = (ordered.softmax(-1).cumsum(-1) <= tail_mass).sum(-1, keepdim=True)
        logits = _drop_below(logits, ordered.gather(1, tail.clamp(max=size - 1)))

    # The Gumbel trick: a draw needs only its own row's noise, so a batch does not change it.
    noise = torch.empty_like(logits)
    for row, state in zip(noise, states, strict=True):
        state.draw_noise(row)
    return (logits - noise.clamp_(min=torch.finfo(noise.dtype).tiny).log_()).argmax(dim=-1)


def _constrained(logits: torch.Tensor, constraints: list[Constraint | None]) -> torch.Tensor:
    if not any(constraints):
        return logits
    size, device = logits.shape[-1], logits.device
    free = b"\xff" * -(-size // 8)
    masks = bytearray().join(each.allowed(size) if each else free for each in constraints)
    packed = send(torch.frombuffer(masks, dtype=torch.uint8), device).view(len(constraints), -1, 1)
    bits = packed >> torch.arange(8, dtype=torch.uint8, device=device) & 1
    return logits.masked_fill(bits.flatten(1)[:, :size] == 0, -math.inf)


def _logprobs(
    raw: torch.Tensor, chosen: torch.Tensor, counts: Sequence[int | None]
) -> list[torch.Tensor]:
    """Each chosen token's, and the best tokens with theirs. Nothing if no row asks."""
    if all(count is None for count in counts):
        return []
    logprobs = raw.log_softmax(dim=-1)
    best = logprobs.topk(min(raw.shape[-1], max(count or 0 for count in counts)))
    return [logprobs.gather(1, chosen[:, None])[:, 0], best.indices, best.values]


def _scores(
    logprobs: list[torch.Tensor], counts: Sequence[int | None]
) -> Sequence[TokenScores | None]:
    if not logprobs:
        return [None] * len(counts)
    own, ids, values = (tensor.tolist() for tensor in logprobs)
    return [
        None
        if count is None
        else TokenScores(own[i], list(zip(ids[i], values[i], strict=True))[:count])
        for i, count in enumerate(counts)
    ]


def _column(values: list[float], like: torch.Tensor) -> torch.Tensor:
    return upload(values, like.device, like.dtype)[:, None]


def _drop_below(logits: torch.Tensor, floor: torch.Tensor) -> torch.Tensor:
    return logits.masked_fill(logits < floor, -math.inf)
