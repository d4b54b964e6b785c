"""A `Backend` that runs the worker's loop on a scripted engine, and then posts the whole reply."""

import asyncio
import hashlib
import random
import threading
from collections import Counter
from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar

from msgspec.structs import replace

from sdk._backends.mailbox import Mailbox, MailboxCall
from sdk._backends.protocol import (
    Identity,
    PendingCall,
    Purpose,
    closed_error,
    refuse_extra_body,
    require,
    timeout_error,
    warn_of_fallback,
)
from sdk._formats.writing import AnswerParts
from sdk._testing import operations
from sdk._testing.answers import answer_to, check_calls, restore_calls
from sdk._testing.engine import ScriptedEngine, TokenScript, answering
from sdk._testing.profile import FakeProfile
from sdk._testing.script import Script, TruncatedResponse, to_public
from sdk._testing.values import Response
from sdk._types import measure
from sdk._types.errors import EngineCrashError, SDKError
from sdk._types.operations import (
    CountTokens,
    Embed,
    Embeddings,
    Operation,
    Relevances,
    Rerank,
    ScoreTexts,
    TokenCount,
)
from sdk._types.request import Finished, Output, Request, Update
from sdk._worker import wire
from sdk._worker.loop import Loop
from sdk._worker.request_state import RequestState
from sdk._worker.scoring import Scoring

_T = TypeVar("_T")
_Answer: TypeAlias = tuple[Response, list[Any]]
"""The scripted reply, and what its caller's mailbox is to get."""


class FakeBackend:
    concurrency = 64
    is_supervised = True
    url = None
    model_list = None
    joins_tools_and_output = True

    def __init__(self, model: FakeProfile, script: Script, seed: int, settings: object) -> None:
        self.info = info = model.info
        # Its engine keeps a real model from resuming a checkpoint of made-up answers.
        digest = hashlib.sha256(ascii([script.description, seed, settings]).encode()).hexdigest()
        self.identity = Identity(
            name=info.name, engine=info.engine, revision=info.revision, script=digest[:32]
        )
        self.restarts = 0
        self._model, self._script, self._seed = model, script, seed
        self._repeats: Counter[bytes] = Counter()
        self._slow: dict[threading.Timer, Mailbox[Any]] = {}
        self._has_warned = self._is_closed = False

    def open(self, request: Request, purpose: Purpose) -> PendingCall[Update]:
        require("complete", self.info)
        if request.offered_tools and self.info.tool_format == "fallback" and not self._has_warned:
            self._has_warned = True
            warn_of_fallback(self.info)
        return self._begin(request, purpose)

    def run(self, operation: Operation[_T], purpose: Purpose) -> PendingCall[_T]:
        return self._begin(operation, purpose)

    def close(self) -> None:
        self._is_closed = True
        for timer in list(self._slow):
            self._stop(timer, closed_error())

    async def aclose(self) -> None:
        self.close()

    def _begin(self, work: Request | Operation[Any], purpose: Purpose) -> PendingCall[Any]:
        if self._is_closed:
            raise closed_error()
        if self._model.is_twin:
            refuse_extra_body(work.extra_body)
        wire.pack(work)  # Refuses what could not be sent to an engine or a server.
        mailbox: Mailbox[Any] = Mailbox()
        try:
            response, items = _HANDLERS[type(work)](self, work, purpose, mailbox)
        except SDKError as error:  # As from a worker: when the caller waits, and not now.
            response, items = Response(), [error]
        delay = response.delay
        if work.timeout is not None and work.timeout < delay:
            late = timeout_error(work.timeout, purpose, is_generation=isinstance(work, Request))
            delay, items = work.timeout, [late]

        def post() -> None:
            self.restarts += isinstance(items[-1], EngineCrashError)
            for item in items:
                is_timed = isinstance(item, Output | Finished)
                mailbox.put(replace(item, elapsed=item.elapsed + delay) if is_timed else item)

        def post_late() -> None:
            if self._slow.pop(timer, None):
                post()

        timer = threading.Timer(delay, post_late)
        if delay:
            self._slow[timer], timer.daemon = mailbox, True
            timer.start()
        else:
            post()
        return _YieldingCall(
            mailbox, lambda: self._stop(timer, SDKError("the request was cancelled"))
        )

    def _stop(self, timer: threading.Timer, error: SDKError) -> None:
        if mailbox := self._slow.pop(timer, None):
            timer.cancel()
            mailbox.put(error)

    def _generate(self, request: Request, purpose: Purpose, mailbox: Mailbox[Update]) -> _Answer:
        model, language = self._model, self._model.require_language()
        checked = self._checked(request)
        state = RequestState(0, checked, called_at := measure.now(), language)
        mailbox.put(state.started())
        if purpose in ("probe", "health"):
            response, answer = self._script.respond_to_probe(), AnswerParts()
        else:
            response = self._script.respond(to_public(request))
            is_repeatable = not state.request.sampling.temperature or request.seed is not None
            key = [request.prompt, request.tools, request.output_schema, request.seed]
            answer = answer_to(request, response, self._rng(key, is_repeatable=is_repeatable))
        if response.error is not None and not any(answer):
            return response, [response.error]
        tokens = model.write(answer, state.encoded)
        if isinstance(response, TruncatedResponse):
            limit = min(max(len(tokens) - 1, 1), state.request.max_tokens)
            checked = replace(checked, max_tokens=limit)
            state = RequestState(0, checked, called_at, language)
        if answer.calls and model.is_twin:
            new_parser = state.encoded.markup_parser or (lambda: language.encode(checked)[0].parser)
            check_calls(request, answer, tokens, new_parser())
            state.parser = new_parser()
        script = answering(tokens, state.encoded, model, breaks_off=response.error is not None)
        items = self._run(state, script, response)
        restore_calls(items, answer.calls)
        return response, items

    def _count(self, work: CountTokens, *_: object) -> _Answer:
        if self._model.count_text is not None:
            return Response(), [TokenCount(self._model.count_text(work))]
        return Response(), [TokenCount(self._model.require_language().count_tokens(work.request))]

    def _score(self, work: ScoreTexts, purpose: Purpose, _: object) -> _Answer:
        checked = replace(work, request=self._checked(work.request))
        scoring = Scoring(0, checked, self._model.require_language())
        response = self._respond(work, purpose, is_empty=work.continuations == [])
        if response.error is not None:
            return response, [response.error]
        rng = self._rng([work.request.prompt, work.continuations], is_repeatable=True)
        script, outcome = operations.forcing(work, scoring, response.output, rng), scoring.outcome()
        return response, [outcome] if outcome else self._run(scoring, script, response)

    def _pool(self, work: Embed | Rerank, purpose: Purpose, _: object) -> _Answer:
        assert self._model.count_inputs is not None  # The caller has checked its capabilities.
        tokens = self._model.count_inputs(work)
        response = self._respond(work, purpose, is_empty=not to_public(work).inputs)
        if response.error is not None:
            return response, [response.error]
        if isinstance(work, Embed):
            vectors = operations.vectors(work, response.output, self._model)
            return response, [Embeddings(vectors, prompt_tokens=tokens)]
        scores = operations.relevances(work, response.output)
        return response, [Relevances(scores, prompt_tokens=tokens)]

    def _respond(
        self, work: ScoreTexts | Embed | Rerank, purpose: Purpose, *, is_empty: bool
    ) -> Response:
        if purpose == "probe":
            return self._script.respond_to_probe()
        return Response(...) if is_empty else self._script.respond(to_public(work))

    def _run(
        self, job: RequestState | Scoring, script: TokenScript, response: Response
    ) -> list[Any]:
        loop = Loop(ScriptedEngine(self._model, script), self._model.require_language())
        return [
            response.error or report.error() if isinstance(report, wire.Failed) else report.update
            for report in loop.run_alone(job.id, job)
            if isinstance(report, wire.Produced | wire.Ended | wire.Returned | wire.Failed)
        ]

    def _checked(self, request: Request) -> Request:
        """A plain fake that was told of no adapters takes any."""
        is_checked = self._model.is_twin or self._model.require_language().adapters
        return request if is_checked else replace(request, adapter=None)

    def _rng(self, key: object, *, is_repeatable: bool) -> random.Random:
        """It depends on the request, and not on the order in which requests come."""
        digest = hashlib.sha256(repr(key).encode()).digest()
        self._repeats[digest] += not is_repeatable
        return random.Random(
            f"{self._seed} {digest.hex()} {self._repeats[digest] * (not is_repeatable)}"
        )


_HANDLERS: dict[type, Callable[[FakeBackend, Any, Purpose, Mailbox[Any]], _Answer]] = {
    Request: FakeBackend._generate,
    CountTokens: FakeBackend._count,
    ScoreTexts: FakeBackend._score,
    Embed: FakeBackend._pool,
    Rerank: FakeBackend._pool,
}


class _YieldingCall(MailboxCall[_T]):
    async def areceive(self) -> _T:
        await asyncio.sleep(0)  # Other tasks get their turn, as they do while a real model works.
        return await super().areceive()
