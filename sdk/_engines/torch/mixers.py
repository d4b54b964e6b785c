"""A hybrid model's recurrent and convolution layers, for one row that holds many sequences.

Each such mixer keeps its state in transformers' cache. Here it is called on each segment of the
row in turn, with that segment's state put in the cache, so no family needs code of its own.
"""

import functools
import inspect
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

import torch
import transformers

from sdk._engines.torch.attention import Unsupported
from sdk._engines.torch.pool import Pool
from sdk._engines.torch.sequential_runner import CACHE_NAMES

State: TypeAlias = list[torch.Tensor]
"""Every mixer's convolution and recurrent states, each with a batch dimension in front."""

Mix: TypeAlias = Callable[[torch.Tensor], torch.Tensor]


@dataclass(frozen=True)
class StateSegment:
    """A run of tokens in the row, which advances states in the pool."""

    size: int
    slots: int | torch.Tensor
    """A prompt's one, or in decoding one for each token."""
    snapshot: State | None = None
    """Receives a copy of the state after these tokens."""


class _Place(NamedTuple):
    """Where transformers' cache keeps one tensor of a `State`."""

    layer: int
    kind: str
    key: int

    def holder(self, cache: transformers.Cache) -> dict[int, torch.Tensor]:
        holder: dict[int, torch.Tensor] = getattr(cache.layers[self.layer], self.kind)
        return holder


class PackedMixers:
    """Stands in for each mixer's `forward`, from `install` to `uninstall`."""

    def __init__(self, model: transformers.PreTrainedModel, max_bytes: int) -> None:
        output = model(torch.tensor([[3, 4]], device=model.device), use_cache=True)
        self._cache = next(output[name] for name in CACHE_NAMES if name in output)
        self._places = [
            _Place(number, kind, key)
            for number, layer in enumerate(self._cache.layers)
            # Private to transformers. Without them, hybrid models get the sequential runner.
            for kind in ("conv_states", "recurrent_states")
            for key, tensor in getattr(layer, kind, {}).items()
            if tensor is not None
        ]
        self.modules = {module: vars(module)["layer_idx"] for module in _find_mixers(model)}
        layers = {place.layer for place in self._places}
        if not layers or sorted(self.modules.values()) != sorted(layers):
            raise Unsupported("its recurrent layers keep their state in a way of their own")
        self._like = [place.holder(self._cache)[place.key] for place in self._places]
        self.pool = Pool([tensor[0] for tensor in self._like], max_bytes)
        """Each sequence's state, by its slot."""
        self.segments: list[StateSegment] = []
        self._replaced = {module: vars(module).get("forward") for module in self.modules}

    def install(self) -> None:
        for module, layer in self.modules.items():
            indices = [n for n, place in enumerate(self._places) if place.layer == layer]
            own = module.forward, _cache_name(module), indices
            vars(module)["forward"] = functools.partial(self._forward, *own)

    def keep_from_compiler(self) -> None:
        """What a mixer does depends on the batch. Not done at once, since it imports much."""
        self.uninstall()
        vars(self)["_forward"] = torch.compiler.disable(self._forward)
        self.install()

    def uninstall(self) -> None:
        for module, forward in self._replaced.items():
            vars(module).pop("forward", None)
            if forward is not None:
                vars(module)["forward"] = forward

    def set_state(self, slot: int, state: State | None) -> None:
        """`None` is the state before any token."""
        self.pool.reserve(slot + 1)
        for index, tensor in enumerate(self.pool.tensors):
            if state is None:
                tensor[slot].zero_()
            else:
                tensor[slot] = state[index][0]

    def _forward(
        self,
        forward: Callable[..., torch.Tensor],
        cache_name: str,
        indices: list[int],
        hidden_states: torch.Tensor,
        **others: object,
    ) -> torch.Tensor:
        if not self.segments:
            return forward(hidden_states, **others)
        # What is given for each token of the whole row would not fit a segment.
        others = {name: None if torch.is_tensor(v) else v for name, v in others.items()}
        run = functools.partial(forward, **others | {cache_name: self._cache})
        pool, outputs = self.pool, []
        pieces = hidden_states[0].split([segment.size for segment in self.segments])
        for segment, piece in zip(self.segments, pieces, strict=True):
            if isinstance(slots := segment.slots, int):
                state = {n: pool.tensors[n][slots : slots + 1] for n in indices}
                output, after = self._advance(run, piece[None], state)
                for n, tensor in after.items():
                    state[n].copy_(tensor)
                    if segment.snapshot is not None:
                        segment.snapshot[n].copy_(tensor)
            else:
                state = {n: pool.read(n, slots) for n in indices}
                output, after = self._advance(run, piece[:, None], state)
                for n, tensor in after.items():
                    pool.write(n, slots, tensor)
            outputs.append(output.flatten(0, 1))
        return (outputs[0] if len(outputs) == 1 else torch.cat(outputs))[None]

    def _advance(
        self, run: Mix, inputs: torch.Tensor, state: dict[int, torch.Tensor]
    ) -> tuple[torch.Tensor, dict[int, torch.Tensor]]:
        """A mixer may change the state in place, or put another in the cache."""
        places = {n: (self._places[n].holder(self._cache), self._places[n].key) for n in state}
        for n, (holder, key) in places.items():
            holder[key] = state[n]
        try:
            return run(inputs), {n: holder[key] for n, (holder, key) in places.items()}
        finally:
            for n, (holder, key) in places.items():
                holder[key] = self._like[n]


def _find_mixers(model: torch.nn.Module) -> list[torch.nn.Module]:
    """The innermost modules that take the cache, belong to a layer, and hold a convolution."""
    return [
        module
        for module in model.modules()
        if "layer_idx" in vars(module)
        and any(isinstance(inner, torch.nn.Conv1d) for inner in module.modules())
        and [inner for inner in module.modules() if _cache_name(inner)] == [module]
    ]


def _cache_name(module: torch.nn.Module) -> str:
    accepted = inspect.signature(module.forward).parameters
    return next((name for name in CACHE_NAMES if name in accepted), "")
