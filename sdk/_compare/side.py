"""One of the two models, asked for as much evidence as it will give."""

import itertools
from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from typing import TypeAlias

from sdk._api.model import Model, client_of
from sdk._core.arguments import CHAT_ONLY, chat_request, completion_request
from sdk._core.call import Call
from sdk._core.output_type import output_type
from sdk._types.errors import ContextLengthError, InvalidRequestError, SDKError, ServerError
from sdk._types.options import DECLARED
from sdk._types.reply import Reply

Options: TypeAlias = Mapping[str, object]
Answer: TypeAlias = Reply[object] | SDKError

TOP = 5  # Some servers give no more.
_IN_FLIGHT = 16
_NO_PENALTIES = {name: each.off for name, each in DECLARED.items() if each.off is not None}
# Some servers leave log-probabilities out of a stream, or out of its reasoning and tool calls.
_WHOLE = {"stream": False}
_LOGPROBS: list[Options] = [
    {"logprobs": TOP, "extra_body": _WHOLE},
    {"logprobs": TOP},
    # mlx-lm's `/completions` takes only the fields of a chat.
    {"logprobs": TOP, "extra_body": _WHOLE | {"logprobs": True, "top_logprobs": TOP}},
]


class Side:
    """Calls on one route, chat or raw. They stay out of the model's statistics."""

    def __init__(self, model: Model, common: Options, *, raw: bool) -> None:
        """Raises if a server cannot answer greedily at all."""
        self._client = client_of(model).uncounted()
        self.is_raw = raw
        self._common = {k: v for k, v in common.items() if not (raw and k in CHAT_ONLY)}
        self._is_local = is_local(model)
        self.greedy: dict[str, object] = {"temperature": 0}
        """With the default penalties off, if they can be."""
        if not self._is_local and isinstance(failure := self._try(self.greedy), SDKError):
            raise failure
        takes_all = self._takes(_NO_PENALTIES)
        self.greedy |= {k: v for k, v in _NO_PENALTIES.items() if takes_all or self._takes({k: v})}
        self._takes_seed = self._takes({"seed": 1})

    def seeded(self, seed: int) -> Options:
        return {"seed": seed} if self._takes_seed else {}

    def with_logprobs(self, options: Options) -> dict[str, object]:
        """`options`, and those that bring log-probabilities beside them, if any do."""
        if self._is_local:
            return {**options, "logprobs": TOP}
        for extra in _LOGPROBS:
            answer = self._try({**options, **extra})
            if isinstance(answer, Reply) and answer.logprobs and answer.logprobs[0].top:
                return {**options, **extra}
        return dict(options)

    def ask(self, prompt: object, options: Options) -> Answer:
        return _outcome(self._begin(prompt, options))

    def ask_all(self, questions: Iterable[tuple[object, Options]]) -> list[Answer]:
        """An answer that comes without its log-probabilities is asked for again without them."""
        answers: list[Answer] = []
        waiting = iter(questions)
        running: deque[tuple[object, Options, Call[object] | SDKError]] = deque()
        try:
            while True:
                for prompt, options in itertools.islice(waiting, _IN_FLIGHT - len(running)):
                    running.append((prompt, options, self._begin(prompt, options)))
                if not running:
                    return answers
                prompt, options, call = running.popleft()
                if lacks_logprobs(answer := _outcome(call)):
                    answer = self.ask(prompt, {**options, "logprobs": None})
                answers.append(answer)
        finally:
            for *_, call in running:
                if isinstance(call, Call):
                    call.cancel()

    def _begin(self, prompt: object, options: Options) -> Call[object] | SDKError:
        options = {**self._common, **options}
        try:
            if self.is_raw:
                return self._client.generate(completion_request(prompt, options), "row")
            typed = output_type(options.pop("output")) if "output" in options else None
            request = chat_request(prompt, options, typed)
            return self._client.generate(request, "row", typed.validate if typed else None)
        except SDKError as error:
            return error

    def _try(self, options: Options) -> Answer:
        return self.ask("Count to ten.", {**options, "max_tokens": 4})

    def _takes(self, options: Options) -> bool:
        return self._is_local or not is_refusal(self._try({"temperature": 0, **options}))


def is_local(model: Model) -> bool:
    return client_of(model).backend.url is None


def is_refusal(answer: Answer) -> bool:
    if isinstance(answer, ServerError):
        return answer.status in (400, 422, 501)
    return isinstance(answer, InvalidRequestError) and not isinstance(answer, ContextLengthError)


def lacks_logprobs(answer: Answer) -> bool:
    return isinstance(answer, SDKError) and answer.code == "no_logprobs"


def prompt_tokens(answer: Answer) -> int | None:
    """No prompt is empty, so 0 is a server's way of not counting."""
    return (answer.usage.prompt_tokens or None) if isinstance(answer, Reply) else None


def content(reply: Reply[object]) -> tuple[str, str, Sequence[object]]:
    """All that a caller reads of an answer. A call's id and its JSON's layout are the server's."""
    calls = [
        (call.name, call.raw_arguments if call.arguments is None else call.arguments)
        for call in reply.tool_calls
    ]
    return reply.reasoning, reply.text, calls


def written(reply: Reply[object]) -> str:
    """An answer as one text."""
    thought = f"<think>{reply.reasoning}</think>" if reply.reasoning else ""
    calls = "".join(f"<call>{call.name}({call.raw_arguments})</call>" for call in reply.tool_calls)
    return thought + reply.text + calls


def _outcome(call: Call[object] | SDKError) -> Answer:
    try:
        return call if isinstance(call, SDKError) else call.result()
    except SDKError as error:
        return error
