"""Find the options that a server accepts and then ignores.

Each is given a value whose effect cannot be missed. Where no effect could have shown, or a call
failed, the finding is "unknown".
"""

import functools
import statistics
from collections.abc import Callable

from sdk._compare.result import Support
from sdk._compare.side import Answer, Options, Side, is_refusal, lacks_logprobs, written
from sdk._formats.seams import common_length
from sdk._types.errors import OutputError, SDKError
from sdk._types.options import SAMPLING, Shift, value_type
from sdk._types.reply import Reply

_LONG, _SHORT = "Make up a long story about a fox.", "Reply with only the word OK."
_LENGTH, _SHORT_LENGTH = 24, 48
_DRAWS = 4
_HOT = {"temperature": 2, "top_p": 1}
_FEWEST_CHARACTERS = 8  # Of an answer in which a change could show.
_PENALTY_WINDOW = 16  # mlx-lm penalises only the last 20 tokens.
_SCHEMA = {
    "type": "object",
    "properties": {"zq": {"type": "string", "enum": ["kx"]}},
    "required": ["zq"],
    "additionalProperties": False,
}
_ONLY_ANSWER = '{"zq":"kx"}'


def probe_options(side: Side) -> dict[str, Support]:
    probe = _Probe(side)
    checks: dict[str, Callable[[], Support]] = {
        "max_tokens": probe.max_tokens,
        "temperature": probe.temperature,
        "top_p": lambda: probe.narrows({"top_p": 0.001}),
        "top_k": lambda: probe.narrows({"top_k": 1}),
        "min_p": lambda: probe.narrows({"min_p": 1}),
        "seed": probe.seed,
        "repetition_penalty": lambda: probe.changes("repetition_penalty", 0.1, 2),
        **{n: functools.partial(probe.shifts, n) for n in SAMPLING if value_type(n) == Shift},
        "logit_bias": lambda: probe.changes("logit_bias", {65: 100}, {66: 100}),
        "min_tokens": lambda: probe.prolongs("min_tokens"),
        "ignore_eos": lambda: probe.prolongs("ignore_eos"),
        "logprobs": probe.logprobs,
    }
    if not side.is_raw:
        checks |= {"output": probe.output, "tool_choice": probe.tool_choice}
    found: dict[str, Support] = {}
    for name, check in checks.items():
        try:
            found[name] = check()
        except _NoControl:
            found[name] = "unknown"
        except SDKError as error:
            found[name] = "refused" if is_refusal(error) else "unknown"
    return found


class _NoControl(Exception):
    """The answer without the option is no ground for a comparison."""


class _Probe:
    def __init__(self, side: Side) -> None:
        self._side = side
        self._greedy = {**side.greedy, "max_tokens": _LENGTH}

    def max_tokens(self) -> Support:
        reply = self._ask({"max_tokens": 2})
        if (count := reply.usage.completion_tokens) is not None and count > 2:
            return "ignored"
        if reply.finish_reason == "length" and len(written(reply)) < len(self._baseline):
            return "honoured"
        return "unknown"

    def temperature(self) -> Support:
        if not (others := set(self._hot) - {self._baseline}):
            return "ignored"
        return "honoured" if len(others) > 1 else "unknown"  # One may come of rounding in a batch.

    def narrows(self, option: Options) -> Support:
        """The option leaves only the likeliest token, and any that tie with it."""
        draws = self._draws(option)
        if len(set(self._hot)) < _DRAWS:
            return "unknown"
        kept, kept_without = (
            [common_length(text, self._baseline) for text in texts] for texts in (draws, self._hot)
        )
        if len(set(draws)) == _DRAWS and statistics.median(kept) <= max(kept_without):
            return "ignored"
        return "honoured" if draws.count(self._baseline) >= _DRAWS / 2 else "unknown"

    def seed(self) -> Support:
        distinct = len({written(self._ask({**_HOT, "seed": 1})) for _ in range(3)})
        if distinct == 3 and self._baseline:  # Unless it never repeats itself.
            return "ignored"
        return "honoured" if distinct == 1 and len(set(self._hot)) == _DRAWS else "unknown"

    def changes(self, name: str, *values: object) -> Support:
        is_same = all(written(self._ask({name: value})) == self._baseline for value in values)
        return "ignored" if is_same else "honoured"

    def shifts(self, name: str) -> Support:
        """Two nats may change nothing, so no change counts only where a call was that close."""
        if self.changes(name, -2, 2) == "honoured":
            return "honoured"
        reply = _control(self._side.ask(_LONG, self._side.with_logprobs(self._greedy)))
        records = reply.logprobs or []
        for place, record in enumerate(records[:_PENALTY_WINDOW]):
            seen = {earlier.token for earlier in records[:place]}
            rivals = (other for other in record.top if record.logprob - other.logprob < 1.5)
            if any((other.token in seen) != (record.token in seen) for other in rivals):
                return "ignored"
        return "unknown"

    def prolongs(self, name: str) -> Support:
        ended = self._short.usage.completion_tokens if self._short.finish_reason == "stop" else None
        length = (ended or _SHORT_LENGTH) + 8
        value = True if name == "ignore_eos" else length
        reply = self._ask({name: value, "max_tokens": length}, _SHORT)
        if reply.finish_reason == "stop" and (reply.usage.completion_tokens or length) < length:
            return "ignored"
        return "honoured" if ended and reply.finish_reason == "length" else "unknown"

    def logprobs(self) -> Support:
        answer = self._side.ask(_LONG, {**self._greedy, "logprobs": 1})
        if lacks_logprobs(answer):
            return "ignored"
        return "honoured" if _reply(answer).logprobs else "unknown"

    def output(self) -> Support:
        try:
            self._past_reasoning({"output": _SCHEMA, "max_tokens": _SHORT_LENGTH})
        except OutputError as error:
            # A grammar may allow white space until the length limit.
            begun = "".join(error.partial.text.split()) if error.partial else ""
            return "unknown" if _ONLY_ANSWER.startswith(begun) else "ignored"
        return "honoured"

    def tool_choice(self) -> Support:
        tool = {"name": "report", "description": "Send a report.", "parameters": _SCHEMA}
        options = {"tools": [tool], "tool_choice": "report", "max_tokens": 2 * _SHORT_LENGTH}
        try:
            return "honoured" if self._past_reasoning(options).tool_calls else "unknown"
        except OutputError as error:
            reply = error.partial
            if reply is None or reply.tool_calls:
                return "unknown"
            # A call that the length limit cut may come as text.
            is_prose = reply.text.strip()[:1] not in ("", "{", "[", "<")
            return "ignored" if is_prose else "unknown"

    @functools.cached_property
    def _repeats(self) -> list[str]:
        """One by one, since a batch rounds differently. So may the first, before it is cached."""
        answers = [self._side.ask(_LONG, self._greedy) for _ in range(3)]
        return [written(_control(answer)) for answer in answers[1:]]

    @property
    def _baseline(self) -> str:
        text, again = self._repeats
        if text != again or len(text) < _FEWEST_CHARACTERS:
            raise _NoControl
        return text

    @functools.cached_property
    def _hot(self) -> list[str]:
        try:
            return self._draws({})
        except SDKError:
            raise _NoControl from None

    @functools.cached_property
    def _short(self) -> Reply[object]:
        return _control(self._side.ask(_SHORT, {**self._greedy, "max_tokens": _SHORT_LENGTH}))

    def _draws(self, option: Options) -> list[str]:
        options = {**self._greedy, **_HOT, **option}
        questions = ((_LONG, {**options, **self._side.seeded(seed)}) for seed in range(_DRAWS))
        return [written(_reply(answer)) for answer in self._side.ask_all(questions)]

    def _past_reasoning(self, options: Options) -> Reply[object]:
        """If reasoning used up the answer, ask again with it off."""
        options = {**self._greedy, **options}
        answer = self._side.ask(_SHORT, options)
        seen = answer if isinstance(answer, Reply) else answer.partial
        if seen and seen.reasoning and seen.finish_reason == "length" and not seen.text:
            again = self._side.ask(_SHORT, {**options, "thinking": False})
            answer = answer if is_refusal(again) else again
        return _reply(answer)

    def _ask(self, options: Options, prompt: str = _LONG) -> Reply[object]:
        return _reply(self._side.ask(prompt, {**self._greedy, **options}))


def _reply(answer: Answer) -> Reply[object]:
    if isinstance(answer, SDKError):
        raise answer
    return answer


def _control(answer: Answer) -> Reply[object]:
    if isinstance(answer, SDKError):
        raise _NoControl
    return answer
