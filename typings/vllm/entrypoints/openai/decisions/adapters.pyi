# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.entrypoints.openai.decisions.protocol import (
    DecisionAnswer,
    DecisionInputMessage,
    DecisionQuestion,
)
from vllm.entrypoints.openai.decisions.question_types import Question
def make_read_question(
    index: int,
    question: DecisionQuestion,
    max_options: int = ...,
    labeled: bool = True,
) -> Question: ...
def make_answer(
    question: DecisionQuestion,
    probs: list[float],
    label_mass: float,
) -> DecisionAnswer: ...
def input_text(input: str | list[DecisionInputMessage]) -> str: ...
