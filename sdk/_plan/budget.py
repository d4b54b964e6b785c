"""Divide a GPU's memory, and find what the rest holds."""

import bisect
from collections.abc import Iterator

from sdk._display.sizes import size_text
from sdk._engines.memory import split_budget
from sdk._plan.deployment import Deployment


class Budget:
    def __init__(self, model: Deployment, gpus: int, is_fp8: bool, share: float | None) -> None:
        self._model, self._gpus, self.layers = model, gpus, model.layers(gpus, is_fp8)
        self._overheads = model.overheads(gpus)
        usable, note = model.usable_memory(gpus, share)
        self.usable, self._share_notes = int(max(usable, 0)), [note] if share is None else []
        self.weights, self.overhead = model.weights_on_each(gpus), sum(self._overheads.values())
        self.left = max(self.usable - self.weights - self.overhead, 0)
        is_mac = model.setup.device.is_mac
        self._kv, self._prefix = split_budget(self.left, 0) if is_mac else (self.left, 0)

    @property
    def memory(self) -> dict[str, int]:
        return {
            "weights": self.weights,
            "overhead": self.overhead,
            "kv_cache": self._kv,
            "prefix_cache": self._prefix,
            "reserved": self._model.setup.device.memory - self.usable,
        }

    def request_bytes(self, length: int, *, is_decoding: bool = False) -> int:
        """While its prompt is computed, a request holds more than its windows."""
        assert self.layers is not None
        in_flight = 1 if is_decoding else self._model.in_flight_tokens
        return self._model.request_bytes(self.layers, self._gpus, length, in_flight)

    def max_context(self, limit: int) -> int:
        lengths = range(1, limit + 1)
        return bisect.bisect_right(lengths, self._kv * self._gpus, key=self.request_bytes)

    def max_concurrency(self, length: int) -> int:
        if (spare := self._kv * self._gpus - self.request_bytes(length)) < 0:
            return 0
        return 1 + spare // self.request_bytes(length, is_decoding=self._model.shares_in_flight)

    def notes(self) -> Iterator[str]:
        parts = (f"{name} {size_text(size)}" for name, size in self._overheads.items() if size)
        yield (
            f"The overhead is an estimate: {', '.join(parts)}. It is scaled from vLLM's logs for "
            "other models, in github.com/vllm-project/vllm: pull 10511, issues 14452 and 39610."
        )
        yield from self._share_notes
