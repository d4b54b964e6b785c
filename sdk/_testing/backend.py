"""A `Backend` that answers from a script. It works a whole reply out at once, and then posts it."""

import asyncio
import hashlib
import random
import threading
from collections import Counter
from collections.abc import Callable
from typing import Any, TypeVar

import msgspec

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
from sdk._prompting.language_model import LanguageModel
from sdk._testing import operations
from sdk._testing.answers import said_to
from sdk._testing.generation import FakeGeneration
from sdk._testing.script import CutShort, Script, recorded
from sdk._testing.stand_in import FakeProfile
from sdk._testing.values import Response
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

_T = TypeVar("_T")
_Post = Callable[[Any], None]


class FakeBackend:
    concurrency = 64
    is_supervised = True
    url = None
    joins_tools_and_output = True

    def __init__(self, model: FakeProfile, script: Script, seed: int) -> None:
        self.info = info = model.info
        # Its engine keeps a real model from resuming a checkpoint of made-up answers.
        self.identity = Identity(name=info.name, engine=info.engine, revision=info.revision)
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
            refuse_extra_body(getattr(work, "extra_body", {}))
        wire.pack(work)  # Refuses what could not be sent to an engine or a server.
        mailbox: Mailbox[Any] = Mailbox()
        try:
            if isinstance(work, Request):
                response, items = self._generate(work, purpose, mailbox.put)
            else:
                response, items = self._operate(work, purpose)
        except SDKError as error:  # As from a worker: when the caller waits, and not now.
            response, items = Response(), [error]
        delay = response.delay
        if work.timeout is not None and work.timeout < delay:
            late = timeout_error(work.timeout, purpose, is_generation=isinstance(work, Request))
            delay, items = work.timeout, [late]

        def post() -> None:
            self.restarts += isinstance(items[-1], EngineCrashError)
            for item in items:
                mailbox.put(item)

        def post_late() -> None:
            if self._slow.pop(timer, None):
                post()

        timer = threading.Timer(delay, post_late)
        if delay:
            self._slow[timer], timer.daemon = mailbox, True
            timer.start()
        else:
            post()
        return _Exchange(mailbox, lambda: self._stop(timer, SDKError("the request was cancelled")))

    def _stop(self, timer: threading.Timer, error: SDKError) -> None:
        if mailbox := self._slow.pop(timer, None):
            timer.cancel()
            mailbox.put(error)

    def _generate(
        self, request: Request, purpose: Purpose, post: _Post
    ) -> tuple[Response, list[object]]:
        generation = FakeGeneration(self._as_known(request), self._model, self._language)
        post(generation.started)
        if purpose in ("probe", "health"):
            response, said = self._script.respond_to_probe(), AnswerParts()
        else:
            response = self._script.respond(recorded(request))
            is_repeatable = generation.is_greedy or request.seed is not None
            said = said_to(request, response, self._chance(request, is_repeatable=is_repeatable))
            if isinstance(response, CutShort):
                whole = generation.updates(said, 0, breaks_off=True)
                limit = max(sum(isinstance(update, Output) for update in whole), 1)
                cut = msgspec.structs.replace(self._as_known(request), max_tokens=limit)
                generation = FakeGeneration(cut, self._model, self._language)
        error = response.error
        if error is not None and not any(said):
            return response, [error]
        updates = list(generation.updates(said, response.delay, breaks_off=error is not None))
        return response, [*updates] if isinstance(updates[-1], Finished) else [*updates, error]

    def _operate(self, work: Operation[Any], purpose: Purpose) -> tuple[Response, list[object]]:
        if isinstance(work, CountTokens):
            return Response(), [TokenCount(self._language.count_tokens(work.request))]
        assert isinstance(work, ScoreTexts | Embed | Rerank)
        outcome = self._prepared(work)
        request = recorded(work)
        is_empty = not request.inputs and getattr(work, "continuations", []) is not None
        if purpose == "probe":
            response = self._script.respond_to_probe()
        else:
            response = Response(...) if is_empty else self._script.respond(request)
        return response, [response.error or outcome(response.output)]

    def _prepared(self, work: ScoreTexts | Embed | Rerank) -> Callable[[object], object]:
        """Raises whatever the real model would. Else it gives the outcome for a scripted output."""
        if isinstance(work, ScoreTexts):
            known = msgspec.structs.replace(work, request=self._as_known(work.request))
            scoring = operations.FakeScoring(known, self._model, self._language)
            return lambda output: scoring.outcome(output, self._chance(work, is_repeatable=True))
        assert self._model.check_inputs is not None  # The caller has checked its capabilities.
        tokens, model = self._model.check_inputs(work), self._model
        if isinstance(work, Embed):
            return lambda o: Embeddings(operations.vectors(work, o, model), prompt_tokens=tokens)
        return lambda output: Relevances(operations.relevances(work, output), prompt_tokens=tokens)

    @property
    def _language(self) -> LanguageModel:
        assert self._model.language is not None  # The caller has checked its capabilities.
        return self._model.language

    def _as_known(self, request: Request) -> Request:
        is_checked = self._model.is_twin or self._language.adapters
        return request if is_checked else msgspec.structs.replace(request, adapter=None)

    def _chance(self, work: Request | ScoreTexts, *, is_repeatable: bool) -> random.Random:
        """It depends on the request, and not on the order in which requests come."""
        asked: list[object]
        if isinstance(work, Request):
            asked = [work.prompt, work.tools, work.output_schema, work.seed]
        else:
            asked = [work.request.prompt, work.continuations]
        digest = hashlib.sha256(repr(asked).encode()).digest()
        self._repeats[digest] += not is_repeatable
        return random.Random(
            f"{self._seed} {digest.hex()} {self._repeats[digest] * (not is_repeatable)}"
        )


class _Exchange(MailboxCall[_T]):
    async def areceive(self) -> _T:
        await asyncio.sleep(0)  # Other tasks get their turn, as they do while a real model works.
        return await super().areceive()
