"""What the SDK's own prompts show of two models' weights, tokenizers and templates. No I/O."""

from collections.abc import Iterable
from statistics import fmean

from sdk._compare.divergence import diverge
from sdk._compare.ending import by_ending
from sdk._compare.job import CompareJob
from sdk._compare.observation import CHECK_TOKENS, Observation
from sdk._compare.result import Cause
from sdk._compare.rounding import FLOAT32, Rounding, default_tolerance
from sdk._compare.side import Answer, content, prompt_tokens
from sdk._compare.tokenization import other_token
from sdk._types.reply import Reply

_Pair = tuple[Reply[object], Reply[object]]

_CONTRAST = 3  # How many times more a chat must drift than plain text, to blame its template.


class Evidence:
    """Only prompts that reach both models as the same tokens say anything of the weights."""

    def __init__(self, a: Observation, b: Observation, job: CompareJob) -> None:
        self._texts = _replies(zip(a.control, b.control, strict=False))
        tokenized = zip(a.control, b.control, a.control_tokens, b.control_tokens, strict=False)
        alike = _replies(
            (one, other)
            for one, other, ours, theirs in tokenized
            if has_like_prompts(one, other) and not other_token(ours, theirs)
        )
        self._retokenized = len(self._texts) - len(alike)
        # A count alone may differ by a BOS that only plain text gets.
        self._has_other_ids = len(alike) < sum(has_like_prompts(*pair) for pair in self._texts)
        self._short = _replies(zip(a.greedy, b.greedy, strict=False))
        short = [pair for pair in self._short if has_like_prompts(*pair)]
        self._unexplained = sum(
            content(one) != content(other) and not diverge(one, other).drifts
            for one, other in short
        )
        endings = [
            by_ending(one, other, CHECK_TOKENS)
            for one, other in short
            if (found := diverge(one, other)).drifts and found.position is None
        ]
        self._endings = [(cause, why) for cause, why in endings if cause and cause != "parsing"]
        self._has_seen_tokens = any(
            tokens and b.answer_tokens.get(n) for n, tokens in a.answer_tokens.items()
        )
        self.max_tokens = job.options["max_tokens"]
        self._plain = _drifts(alike)
        self._chat = [] if job.raw else _drifts(short)
        self.rounding = Rounding(job.tolerance or default_tolerance(a.info, b.info, self._plain))
        dtypes = {a.info.dtype, b.info.dtype}
        self._may_be_float32 = not job.tolerance and None in dtypes and dtypes <= {None, "float32"}
        self.cause = self._find_cause()
        self.causes: list[Cause] = [self.cause] if self.cause else []
        if self._unexplained and not self.cause:
            self.causes.append("unknown")
        self.causes += [cause for cause, _ in self._endings]

    def explain(self) -> tuple[Cause, str]:
        """A prompt whose token counts are equal, and whose answers are beyond rounding."""
        if self.cause == "weights":
            return "weights", "plain text drifts too: other weights, quantisation or config"
        if self._has_other_ids:
            return "template", "the tokenizers split the same text into other tokens"
        if self.cause == "template":
            return "template", (
                "chats drift and plain text does not, though the counts are equal: other text in "
                "the template, or else a fine-tune that shows only in chats"
            )
        if not self._plain:
            return "unknown", "beyond rounding; no plain text could tell template from weights"
        if self.cause is None:
            return "unknown", (
                "beyond rounding, though short prompts agree: the template may treat this one "
                "differently, or long contexts may differ"
            )
        return "unknown", "beyond rounding, but too little to tell template from weights"

    def notes(self) -> list[str]:
        notes = [self._on_weights()]
        drifts = self._plain + self._chat
        is_between = drifts and self.cause is None and not Rounding(FLOAT32).explains(drifts)
        if is_between and self._may_be_float32:
            notes.append(
                "That is too much for float32, and a server does not say its dtype: if both run "
                f"float32, they differ, as a tolerance of {FLOAT32} will show."
            )
        if drifts and not (self._has_seen_tokens or self.cause):
            notes.append(
                "Prompts were compared by their length alone, since a side does not show its "
                "tokens: a changed word of a template or a system prompt can pass as rounding."
            )
        if self._endings:
            notes.append(
                f"{len(self._endings)} of the SDK's {len(self._short)} short prompts end "
                f"differently. In one, {self._endings[0][1]}."
            )
        if self._retokenized:
            notes.append(
                f"Tokenizers differ: {self._retokenized} of {len(self._texts)} plain texts "
                "get other tokens."
            )
        if self._unexplained:
            notes.append(
                f"{self._unexplained} of the SDK's {len(self._short)} short prompts got other "
                "answers, with no log-probabilities to show why."
            )
        return notes

    def _find_cause(self) -> Cause | None:
        if self._plain and not self.rounding.explains(self._plain):
            return "weights"
        if self._has_other_ids:
            return "template"
        if self._chat and not self.rounding.explains(self._chat):
            stands_out = self._plain and fmean(self._chat) > _CONTRAST * fmean(self._plain)
            return "template" if stands_out else "unknown"
        return None

    def _on_weights(self) -> str:
        means = [
            f"{fmean(drifts):.2g} nats on {name}"
            for name, drifts in (("plain text", self._plain), ("short chats", self._chat))
            if drifts
        ]
        if not means:
            has_logprobs = _drifts([*self._texts, *self._short])
            need = "the same prompt tokens on" if has_logprobs else "log-probabilities from"
            return f"Weights were not compared: that needs {need} both sides."
        heads: dict[Cause | None, str] = {
            None: "Weights" if self._plain else "Weights and templates",
            "weights": "Weights differ",
            "template": "Weights" if self._has_other_ids else "Templates likely differ",
        }
        return (
            f"{heads.get(self.cause, 'Weights or templates differ')}: log-probabilities drift by "
            f"{' and '.join(means)}, where rounding explains about {self.rounding.tolerance:g}."
        )


def has_like_prompts(a: Answer, b: Answer) -> bool:
    return len({prompt_tokens(a), prompt_tokens(b)} - {None}) <= 1


def _replies(pairs: Iterable[tuple[Answer, Answer]]) -> list[_Pair]:
    return [(a, b) for a, b in pairs if isinstance(a, Reply) and isinstance(b, Reply)]


def _drifts(pairs: Iterable[_Pair]) -> list[float]:
    return [drift for a, b in pairs for drift in diverge(a, b).drifts]
