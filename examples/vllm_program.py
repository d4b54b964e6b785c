"""Answer a few questions with vLLM's own API, and say how sure the model was of each answer.

Running this needs vLLM and a GPU. Checking it needs neither:

    MYPYPATH=typings mypy --strict examples/vllm_program.py
"""

import math
from dataclasses import dataclass

from vllm import LLM, CompletionOutput, SamplingParams

QUESTIONS = ["What is the capital of France?", "How many legs has a spider?"]


@dataclass(frozen=True)
class Answer:
    text: str
    truncated: bool
    confidence: float | None
    """The geometric mean of the tokens' probabilities."""


def read(completion: CompletionOutput) -> Answer:
    confidence = None
    # Without this check mypy objects: vLLM gives None unless log-probabilities were asked for.
    if completion.cumulative_logprob is not None and completion.token_ids:
        confidence = math.exp(completion.cumulative_logprob / len(completion.token_ids))
    return Answer(completion.text.strip(), completion.finish_reason == "length", confidence)


def ask(llm: LLM, questions: list[str]) -> list[Answer]:
    params = SamplingParams(temperature=0, max_tokens=32, logprobs=0, stop=["\n"])
    prompts = [f"Question: {question}\nAnswer:" for question in questions]
    return [read(output.outputs[0]) for output in llm.generate(prompts, params, use_tqdm=False)]


def main() -> None:
    llm = LLM("HuggingFaceTB/SmolLM2-360M-Instruct", dtype="bfloat16", max_model_len=512)
    for question, answer in zip(QUESTIONS, ask(llm, QUESTIONS), strict=True):
        sure = "" if answer.confidence is None else f" ({answer.confidence:.0%})"
        print(f"{question} {answer.text}{'...' if answer.truncated else ''}{sure}")


if __name__ == "__main__":
    main()
