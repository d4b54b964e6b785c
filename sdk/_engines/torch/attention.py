"""Attention for one row of tokens that holds many sequences.

transformers lets a function of ours stand in for a model's attention. Every other layer treats
each token alone, so the model needs no padding, and no knowledge of the batch.
"""

from dataclasses import dataclass
from typing import Protocol

import torch


class Unsupported(Exception):
    """The model cannot take one of the engine's fast paths."""


@dataclass(frozen=True)
class AttentionParams:
    """One layer's attention."""

    scale: float
    window: int | None
    softcap: float | None
    sinks: torch.Tensor | None
    """A logit for each head, which takes part in the softmax and has no value."""
    mask: torch.Tensor | None = None
    """Which tokens of a row of one sequence see each other, if the model says."""


class Attend(Protocol):
    """Stores a step's keys and values, and attends. Tensors are [token, head, width]."""

    def __call__(
        self,
        module: torch.nn.Module,
        query: torch.Tensor,
        key: torch.Tensor,
        value: torch.Tensor,
        params: AttentionParams,
    ) -> torch.Tensor: ...


class PackedAttention:
    """What transformers calls. In the first run, with no `attend`, it only learns the layers."""

    def __init__(self, windows: list[int | None]) -> None:
        self.name = f"sdk_packed_{id(self)}"  # transformers' registry serves the whole process.
        self.attend: Attend | None = None
        self.layers: dict[torch.nn.Module, int] = {}
        self.token_kv: list[torch.Tensor] = []
        """Like one token of each layer's keys and then its values, as [head, width]."""
        self._windows = windows

    def __call__(
        self,
        module: torch.nn.Module,
        query: torch.Tensor,
        key: torch.Tensor,
        value: torch.Tensor,
        attention_mask: torch.Tensor | None,
        *,
        scaling: float | None = None,
        sliding_window: int | None = None,
        softcap: float | None = None,
        s_aux: torch.Tensor | None = None,
        **others: object,
    ) -> tuple[torch.Tensor, None]:
        if self.attend is None:
            tensors = {name for name, given in others.items() if isinstance(given, torch.Tensor)}
            if attention_mask is not None or tensors - {"position_ids", "cache_position"}:
                raise Unsupported("its attention takes a mask or a bias of its own")
            self._learn(module, sliding_window)
            self.token_kv += [torch.empty_like(tensor[0, :, 0]) for tensor in (key, value)]
            return query.new_zeros(1, query.shape[2], query.shape[1], value.shape[3]), None

        scale = query.shape[-1] ** -0.5 if scaling is None else scaling
        window = getattr(module, "sdk_window", None)
        params = AttentionParams(scale, window, softcap, s_aux, attention_mask)
        query, key, value = (tensor[0].transpose(0, 1) for tensor in (query, key, value))
        return self.attend(module, query, key, value, params)[None].contiguous(), None

    def _learn(self, module: torch.nn.Module, window: int | None) -> None:
        layer = len(self.layers)
        is_listed = layer < len(self._windows) and window in (None, self._windows[layer])
        if module in self.layers or not is_listed:
            raise Unsupported("its attention is not as its configuration says")
        self.layers[module] = layer
        # On the module, so that compiled layers of one kind share their code.
        vars(module)["sdk_window"] = self._windows[layer]
