"""Divide a GPU's memory, and find what the rest holds. docs/plan.md cites the estimates."""

import bisect
from collections.abc import Iterator

from sdk._display.sizes import size_text
from sdk._engines.memory import room_for_others, split_budget
from sdk._plan.deployment import Deployment

_GIB = 2**30
_LLAMACPP_SHARE, _MAC_SHARE = 0.92, 0.75
LEAST_MARGIN, _MARGIN_OF_ACTIVATIONS = _GIB, 0.75  # What vLLM leaves free, whatever its share.
_ACTIVATIONS, _AT_HIDDEN_SIZE, _AT_STEP_TOKENS = 1.26 * _GIB, 4096, 8192
_RUNTIME, _CUDA_GRAPHS, _COMMUNICATION = 0.33 * _GIB, 0.67 * _GIB, 1.79 * _GIB


class Budget:
    def __init__(self, model: Deployment, gpus: int, is_fp8: bool, share: float | None) -> None:
        device, is_vllm = model.setup.device, model.engine == "vllm"
        self._model, self._gpus, self.layers = model, gpus, model.layers(gpus, is_fp8)
        self._share = share or (1 if is_vllm else _MAC_SHARE if device.is_mac else _LLAMACPP_SHARE)
        self._is_share_given = share is not None
        scale = (model.hidden_size or _AT_HIDDEN_SIZE) / _AT_HIDDEN_SIZE
        steps = model.step_tokens / _AT_STEP_TOKENS if is_vllm else 1
        self._overheads = {
            "activations": int(_ACTIVATIONS * scale * steps),
            "runtime": int(_RUNTIME),
            "CUDA graphs": int(_CUDA_GRAPHS * is_vllm),
            "communication": int(_COMMUNICATION * (is_vllm and gpus > 1)),
        }
        margin = max(LEAST_MARGIN, _MARGIN_OF_ACTIVATIONS * self._overheads["activations"])
        self._leaves_room = is_vllm and share is None and gpus == 1
        if self._leaves_room:
            margin = max(margin, room_for_others(device.memory - model.weights_on_each(gpus)))
        self.usable = int(
            max(min(device.memory * self._share, device.memory - margin * is_vllm), 0)
        )
        self.weights, self.overhead = model.weights_on_each(gpus), sum(self._overheads.values())
        self.left = max(self.usable - self.weights - self.overhead, 0)
        self._kv, self._prefix = split_budget(self.left, 0) if device.is_mac else (self.left, 0)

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
        """vLLM's tokens in flight are shared, so one request's peak covers those of all."""
        if (spare := self._kv * self._gpus - self.request_bytes(length)) < 0:
            return 0
        return 1 + spare // self.request_bytes(length, is_decoding=self._model.engine == "vllm")

    def notes(self) -> Iterator[str]:
        parts = (f"{name} {size_text(size)}" for name, size in self._overheads.items() if size)
        yield (
            f"The overhead is an estimate: {', '.join(parts)}. It is scaled from vLLM's logs for "
            "other models, in github.com/vllm-project/vllm: pull 10511, issues 14452 and 39610."
        )
        if self._is_share_given:
            return
        if self._leaves_room:
            yield "`sdk.load` leaves up to 4 GiB free, for an embedder and a reranker."
            return
        if self._model.engine == "vllm":
            yield "vLLM uses all of the memory but a margin. Before 0.34 it used 92% by default."
            return
        source = "an estimate"
        if self._model.setup.device.is_mac:
            source += " of what Metal allows, from github.com/raullenchai/Rapid-MLX: pull 183"
        yield f"{self._share:.0%} of the memory is used: {source}."
