"""What every worker does: take commands, have them prepared, step the engine, and report."""

import abc
import gc
import time
from typing import Generic, TypeVar

from sdk._engines.interface import ElasticEngine, Engine, PoolingEngine
from sdk._engines.memory import trim_heap
from sdk._worker import wire
from sdk._worker.channel import Channel
from sdk._worker.preparation import Prepare, Preparer, Work

_ADMISSION_SECONDS = 0.2  # Between two steps, however many requests have come.
_IDLE_SECONDS = 5
_YOUNG_OBJECTS = 10_000

_Job = TypeVar("_Job")


class CommandLoop(abc.ABC, Generic[_Job]):
    """An error in the engine's step ends the process, since its state can't be trusted after."""

    def __init__(self, engine: Engine | PoolingEngine, prepare: Prepare[_Job]) -> None:
        self._close = engine.close
        self._elastic = engine if isinstance(engine, ElasticEngine) else None
        self._idle_at: float | None = None
        """When the engine is to give its memory back."""
        self._prepare = prepare
        self._counts: dict[int, tuple[Work, float]] = {}
        self._waiting: dict[int, tuple[Work, float]] = {}
        self._prepared: dict[int, _Job] = {}
        """Waiting for room in the engine."""
        self._reports: list[wire.Report] = []

    def run(self, channel: Channel) -> None:
        self._channel, self._preparer = channel, Preparer[_Job](self._prepare, channel.wake)
        _spare_the_collector()
        has_work = False
        while self._take_commands(wait=not has_work):
            has_work = self._admit()
            if self._is_busy():
                if self._reports:  # A row's deadline runs from when the caller hears of its start.
                    self._flush()
                self._step()
                has_work, self._idle_at = True, time.monotonic() + _IDLE_SECONDS
            elif self._idle_at is not None and time.monotonic() >= self._idle_at:
                self._idle_at = None
                if self._elastic is not None:
                    self._elastic.release_memory()
                    trim_heap()
            self._flush()
        self._close()

    def run_alone(self, id_: int, job: _Job) -> list[wire.Report]:
        """In place of `run`, for a fake model: one job, on this thread, to its end."""
        self._prepared[id_] = job
        self._start_prepared()
        while self._is_busy():
            self._step()
            self._start_prepared()
        return self._reports

    @abc.abstractmethod
    def _start_prepared(self) -> None:
        """Take from `_prepared` what the engine has room for."""

    @abc.abstractmethod
    def _is_busy(self) -> bool: ...

    @abc.abstractmethod
    def _step(self) -> None: ...

    @abc.abstractmethod
    def _stop(self, id_: int) -> None:
        """It may have ended, or not have started."""

    def _take_commands(self, *, wait: bool) -> bool:
        timeout = None if self._idle_at is None else max(self._idle_at - time.monotonic(), 0)
        for command, arrived_at in self._channel.receive(wait=wait, timeout=timeout):
            match command:
                case wire.Generate():
                    self._waiting[command.id] = command, arrived_at - command.waited
                case wire.RunOperation():
                    queue = self._waiting if command.uses_engine else self._counts
                    queue[command.id] = command, arrived_at
                case wire.Cancel():
                    for held in (self._counts, self._waiting, self._prepared):
                        held.pop(command.id, None)
                    self._preparer.cancel(command.id)
                    self._stop(command.id)
                case _:
                    return False
        return True

    def _admit(self) -> bool:
        """Prepare requests, and start those that fit. Return whether time ran out first."""
        deadline = time.monotonic() + _ADMISSION_SECONDS
        while time.monotonic() < deadline:
            for id_, outcome in self._preparer.finished():
                if isinstance(outcome, wire.Returned | wire.Failed):
                    self._reports.append(outcome)
                else:
                    self._prepared[id_] = outcome
            self._start_prepared()
            queue = self._counts or ({} if self._prepared else self._waiting)
            if not (queue and self._preparer.has_room):
                return False
            command, called_at = queue.pop(next(iter(queue)))
            self._reports.append(wire.Taken(command.id))
            self._flush()
            self._preparer.begin(command, called_at)
        return True

    def _flush(self) -> None:
        self._channel.send(self._reports)
        self._reports.clear()


def _spare_the_collector() -> None:
    """Or it would walk all that the libraries have made, and run several times in a large step."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(_YOUNG_OBJECTS)
