"""The tags that a model puts around its answer, where its template does not write them."""

import re

from sdk._formats.derived.probes import TEXT, THOUGHT, Prober
from sdk._formats.description import AnswerFormat, ReasoningTags

_USUAL = ("<answer>", "</answer>")


def find_wrapper(prober: Prober, source: str, reasoning: ReasoningTags | None) -> tuple[str, str]:
    """`prober` has reasoning switched on."""
    prompt, plain = prober.whole_prompt() or "", prober.earlier(TEXT)
    for name in dict.fromkeys(re.findall(r"</([\w:|]+)>", source)):
        start, end = f"<{name}>", f"</{name}>"
        is_asked_for = re.fullmatch("(final_)?(answer|response|solution)", name) and end in prompt
        if is_asked_for or (TEXT in plain and prober.earlier(start + TEXT + end) == plain):
            return start, end
    shown = prompt + plain + (prober.turn(TEXT, THOUGHT) or "")
    if reasoning is None or reasoning.close in shown:
        return AnswerFormat.wrapper
    # A template that neither shows nor removes reasoning says nothing of what follows it.
    whole = reasoning.open + THOUGHT + reasoning.close + TEXT
    return _USUAL if whole in prober.earlier(whole) else AnswerFormat.wrapper
