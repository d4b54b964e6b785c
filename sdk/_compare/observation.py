"""Ask one model all that a comparison needs, so that the two need not be loaded together."""

from collections.abc import Callable
from dataclasses import dataclass, field

from sdk._api.model import Model
from sdk._compare import prompts
from sdk._compare.job import CompareJob
from sdk._compare.option_probe import probe_options
from sdk._compare.result import Support
from sdk._compare.side import Answer, Side, is_local, prompt_tokens
from sdk._compare.tokenization import Tokenization, tokenize
from sdk._display.progress import LoadProgress
from sdk._types.errors import InvalidRequestError, SDKError
from sdk._types.info import ModelInfo

CHECK_TOKENS = 24
_CHECK_LENGTH = {"max_tokens": CHECK_TOKENS}
_MOST_TOKENIZED = 16


@dataclass
class Observation:
    info: ModelInfo
    is_local: bool
    answers: list[Answer]
    """To the job's prompts, greedy."""
    control: list[Answer] = field(default_factory=list)
    """To `prompts.TEXTS`, greedy and with no chat template."""
    greedy: list[Answer] = field(default_factory=list)
    """To `prompts.OPEN_ENDED`."""
    sampled: list[Answer] = field(default_factory=list)
    """To the same, with the job's sampling options and the model's defaults."""
    answer_tokens: dict[int, Tokenization | None] = field(default_factory=dict)
    """Of the first few prompts, by their index."""
    control_tokens: list[Tokenization | None] = field(default_factory=list)
    options: dict[str, Support] = field(default_factory=dict)


def check_model(info: ModelInfo, job: CompareJob) -> None:
    if "complete" not in info.capabilities:
        raise InvalidRequestError(f"{info.name} cannot generate text; compare language models")
    if not job.raw and "chat" not in info.capabilities:
        raise InvalidRequestError(
            f"{info.name} has no chat template; compare plain text with raw=True, or --raw"
        )


def observe(model: Model, job: CompareJob) -> Observation:
    with LoadProgress(model.info.name) as progress:
        return _observe(model, job, lambda stage: progress.show(stage, 0, None))


def _observe(model: Model, job: CompareJob, show: Callable[[str], None]) -> Observation:
    show("answering")
    # The SDK's own prompts go with no system message and no tools.
    common = {k: v for k, v in job.options.items() if k not in ("system", "tools", "max_tokens")}
    try:
        side = Side(model, common, raw=job.raw)
    except SDKError as error:
        return Observation(model.info, is_local(model), [error] * len(job.prompts))
    greedy = side.with_logprobs(side.greedy)
    answers = side.ask_all((p, greedy | job.options) for p in job.prompts)
    seen = Observation(model.info, is_local(model), answers)
    if all(isinstance(answer, SDKError) for answer in seen.answers):
        return seen

    for index, answer in enumerate(seen.answers[:_MOST_TOKENIZED]):
        prompt, count = job.prompts[index], prompt_tokens(answer)
        seen.answer_tokens[index] = tokenize(model, prompt, job.options, count, raw=job.raw)
    seen.control = _control(model, common)
    seen.control_tokens = [
        tokenize(model, text, {"timeout": common.get("timeout")}, prompt_tokens(answer), raw=True)
        for text, answer in zip(prompts.TEXTS, seen.control, strict=False)
    ]
    show("checking its sampling")
    seen.greedy = side.ask_all((p, greedy | _CHECK_LENGTH) for p in prompts.OPEN_ENDED)
    sampling = side.with_logprobs(job.sampling) | _CHECK_LENGTH
    seen.sampled = side.ask_all(
        (prompt, {**sampling, **side.seeded(seed)})
        for seed, prompt in enumerate(prompts.OPEN_ENDED)
    )
    if job.probe and not seen.is_local:
        show("probing its options")
        seen.options = probe_options(side)
    return seen


def _control(model: Model, common: dict[str, object]) -> list[Answer]:
    try:
        side = Side(model, common, raw=True)
    except SDKError:  # Many hosted servers only chat.
        return []
    options = side.with_logprobs(side.greedy) | _CHECK_LENGTH
    return side.ask_all((text, options) for text in prompts.TEXTS) if "logprobs" in options else []
