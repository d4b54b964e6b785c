"""Give each request its model: load it on demand, and unload others to make room."""

import asyncio
import contextlib
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable, Coroutine, Mapping, Sequence

from sdk._api.model import Model, client_of
from sdk._backends.protocol import require
from sdk._serve.errors import Refusal, log
from sdk._serve.metrics import ServerMetrics
from sdk._serve.served import NamedModel, ServedModel
from sdk._serve.slot import ModelSlot
from sdk._types.errors import InvalidRequestError, SDKError
from sdk._types.info import Capability


class ModelPool:
    """For the event loop's thread.

    Loads and unloads take turns, in the order of their asking. A request holds one model at most,
    and none while it waits, so every wait ends when the requests that are running do.
    """

    def __init__(
        self,
        slots: Sequence[ModelSlot],
        *,
        idle_seconds: float | None = None,
        free_memory: Callable[[], Mapping[str, int]] = dict,
        memory: int | None = None,
    ) -> None:
        """The models may take `memory` of each device, or else what is free now."""
        names = Counter(name for slot in slots for name in (slot.name, *slot.adapters))
        if repeated := [name for name, count in names.items() if count > 1]:
            raise InvalidRequestError(f"{repeated[0]!r} names two models or adapters; rename one")
        self.slots = slots
        self.by_name = {name: slot for slot in slots for name in (slot.name, *slot.adapters)}
        self.metrics = ServerMetrics(slots)
        self._idle_seconds, self._free_memory = idle_seconds, free_memory
        self._budget = {device: memory or free for device, free in free_memory().items()}
        self._turn = asyncio.Lock()
        self._request_ended = asyncio.Event()
        self._tasks: set[asyncio.Task[None]] = set()

    def known(self, name: object) -> str:
        """A name is only ever looked up here, so no request can have a path opened."""
        if not name and len(self.slots) == 1:
            return self.slots[0].name
        if isinstance(name, str) and name in self.by_name:
            return name
        served = f"this server has {', '.join(map(repr, self.by_name))}"
        if not name:
            raise Refusal(400, "model_required", f"the body has no model; {served}")
        message = f"there is no model {str(name)[:200]!r} here; {served}"
        raise Refusal(404, "model_not_found", message)

    def named(self, name: object) -> NamedModel:
        slot = self.by_name[name := self.known(name)]
        adapter = None if name == slot.name else name
        return NamedModel(
            name=name, adapter=adapter, defaults=slot.defaults, truncates=slot.truncates
        )

    @contextlib.asynccontextmanager
    async def use(
        self, name: object, needs: Capability | None = None
    ) -> AsyncIterator[ServedModel]:
        """The model stays loaded until the block ends."""
        slot = self.by_name[self.known(name)]
        if needs and slot.model is None and slot.info:  # An earlier load has told what it can do.
            require(needs, slot.info)
        model = await self._loaded(slot)
        slot.requests += 1
        slot.used_at = time.monotonic()
        try:
            yield ServedModel(client_of(model), self.metrics.models[slot.name])
        finally:
            slot.requests -= 1
            self._request_ended.set()
            self._restart_idle_timer(slot)

    def start(self) -> None:
        for slot in self.slots:
            self._restart_idle_timer(slot)

    async def close(self) -> None:
        """After the last request has ended."""
        self._idle_seconds = None
        for slot in self.slots:
            self._restart_idle_timer(slot)  # Or one could start a task while the models unload.
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await asyncio.gather(*(slot.unload() for slot in self.slots))

    async def _loaded(self, slot: ModelSlot) -> Model:
        slot.waiting += 1
        try:
            while slot.model is None or slot.is_draining:
                if slot.model is None and slot.loading is None:
                    slot.refuse_if_failed()
                    slot.loading = self._spawn(self._load(slot))
                await slot.changed()
            return slot.model
        finally:
            slot.waiting -= 1
            self._request_ended.set()

    async def _load(self, slot: ModelSlot) -> None:
        """It is the pool's own task, so a client that leaves does not undo it for the others."""
        assert slot.source is not None
        try:
            if self._budget and not slot.footprint:
                slot.footprint = await asyncio.to_thread(slot.source.footprint, self._budget)
            async with self._turn:
                await self._make_room(slot)
                if slot.waiting:
                    await slot.load()
                    self._restart_idle_timer(slot)
        except Exception as error:
            log.error("%s could not be loaded: %s", slot.name, error)
            is_ours = isinstance(error, SDKError)  # The engine's log follows its first line.
            slot.fail(str(error).partition("\n")[0] if is_ours else type(error).__name__)
        finally:
            slot.loading = None
            slot.notify()

    async def _make_room(self, slot: ModelSlot) -> None:
        """It gives up if every request for the model has left."""
        try:
            while True:
                self._request_ended.clear()
                others = self._in_the_way(slot, await asyncio.to_thread(self._free_memory))
                if not (others and slot.waiting):
                    return
                if idle := [other for other in others if other.is_idle]:
                    await idle[0].unload()
                    continue
                # Or a steady flow of requests could keep every model busy for ever.
                others[0].is_draining = bool(others[0].requests)
                await self._request_ended.wait()
        finally:
            for other in self.slots:
                if other.is_draining:
                    other.is_draining = False
                    other.notify()

    def _in_the_way(self, slot: ModelSlot, free: Mapping[str, int]) -> list[ModelSlot]:
        """The models on the devices that lack room, the least recently used first.

        What is free shows caches that have grown, and other programs. It does not show weights
        that are mapped from a file, or a cache that is yet to grow, which the budget does.
        """
        loaded = [other for other in self.slots if other.model is not None]
        full = set()
        for device, needed in slot.footprint.items():
            left = self._budget[device] - sum(other.footprint.get(device, 0) for other in loaded)
            if needed > min(left, free.get(device, left)):
                full.add(device)
        others = [other for other in loaded if full & other.footprint.keys()]
        return sorted(others, key=lambda other: other.used_at)

    def _restart_idle_timer(self, slot: ModelSlot) -> None:
        async def unload() -> None:
            async with self._turn:
                if slot.idle_timer is timer and slot.is_idle:
                    await slot.unload()

        if slot.idle_timer is not None:
            slot.idle_timer.cancel()
        if self._idle_seconds is not None:
            later = asyncio.get_running_loop().call_later
            timer = slot.idle_timer = later(self._idle_seconds, lambda: self._spawn(unload()))

    def _spawn(self, work: Coroutine[object, object, None]) -> asyncio.Task[None]:
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._tasks.discard)
        return task
