"""The worker's main loop: take commands, admit what fits, step the engine, report."""

import contextlib
import traceback
from collections.abc import Iterator

from sdk._types import measure, wire
from sdk._types.errors import SDKError
from sdk._types.reply import FinishReason, Usage
from sdk._types.request import Finished, Started
from sdk._worker.channel import Channel
from sdk._worker.generation import Generation
from sdk._worker.startup import Loaded


class Loop:
    """An error in the engine's step ends the process, since its state can't be trusted after."""

    def __init__(self, channel: Channel, model: Loaded) -> None:
        self._channel = channel
        self._model = model
        self._engine = model.engine
        self._waiting: dict[int, tuple[wire.Generate, float]] = {}
        self._next: Generation | None = None
        """Rendered, and waiting for room in the engine."""
        self._running: dict[int, Generation] = {}
        self._reports: list[wire.Report] = []

    def run(self) -> None:
        while self._take_commands():
            self._admit()
            if self._running:
                self._step()
            self._flush()
        self._engine.close()

    def _take_commands(self) -> bool:
        idle = not (self._running or self._waiting or self._next)
        for command, arrived_at in self._channel.receive(wait=idle):
            match command:
                case wire.Generate():
                    self._waiting[command.id] = command, arrived_at - command.waited
                case wire.CountTokens():
                    with self._handling(command.id):
                        tokens = self._model.codec.encode(command.request).tokens
                        self._reports.append(wire.Counted(command.id, len(tokens)))
                case wire.Cancel():
                    self._cancel(command.id)
                case _:
                    return False
        return True

    def _admit(self) -> None:
        while self._next or self._waiting:
            if self._next is None:
                command, called_at = self._waiting.pop(next(iter(self._waiting)))
                with self._handling(command.id):
                    self._next = Generation(command.id, command.request, called_at, self._model)
            elif not self._running or self._engine.has_room(self._next.request):
                generation, self._next = self._next, None
                self._start(generation)
            else:
                return

    def _start(self, generation: Generation) -> None:
        request = generation.request
        started = Started(len(request.prompt), generation.elapsed())
        try:
            self._engine.add(request)
        except SDKError as error:
            self._reports.append(wire.Failed.pack(request.id, error))
        else:
            self._running[request.id] = generation
            self._reports.append(wire.Began(request.id, started))

    def _step(self) -> None:
        for token in self._engine.step():
            # An engine that looks ahead may give tokens for a request that has just ended.
            if generation := self._running.get(token.request_id):
                output = generation.advance(token)
                self._reports.append(wire.Produced.pack(token.request_id, output))
                if generation.finish_reason is not None:
                    self._finish(generation, generation.finish_reason)

    def _finish(self, generation: Generation, reason: FinishReason) -> None:
        id_, prompt_tokens = generation.request.id, len(generation.request.prompt)
        cached = measure.read_count(lambda: self._engine.cached_tokens(id_))
        if cached is not None and cached > prompt_tokens:
            cached = None
        usage = Usage(prompt_tokens, generation.count, cached)
        peak_memory = measure.read_count(self._engine.peak_memory) or None
        finished = Finished(reason, usage, generation.elapsed(), peak_memory)
        self._reports.append(wire.Ended(id_, finished))
        self._cancel(id_)

    def _cancel(self, id_: int) -> None:
        self._waiting.pop(id_, None)
        if self._next and self._next.request.id == id_:
            self._next = None
        if self._running.pop(id_, None):
            self._engine.remove(id_)

    @contextlib.contextmanager
    def _handling(self, id_: int) -> Iterator[None]:
        """Work on one request's text. An error here fails that request alone."""
        self._reports.append(wire.Taken(id_))
        self._flush()
        try:
            yield
        except SDKError as error:
            self._reports.append(wire.Failed.pack(id_, error))
        except Exception as error:
            traceback.print_exc()
            failure = SDKError(f"the prompt could not be prepared: {error!r}")
            self._reports.append(wire.Failed.pack(id_, failure))

    def _flush(self) -> None:
        self._channel.send(self._reports)
        self._reports.clear()
