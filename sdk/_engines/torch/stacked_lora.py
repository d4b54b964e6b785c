"""Several adapters in one batch.

A layer's adapters are stacked along their rank. Every token goes through all of them, and keeps
the part of its own. So the work has one shape for any mix, and a graph can hold it.
"""

import functools
from collections.abc import Collection, Mapping
from contextlib import AbstractContextManager, nullcontext
from typing import NamedTuple

import torch
from torch.nn.functional import linear

from sdk._engines.torch.lora import Lora, project_down


class _Stack(NamedTuple):
    down: torch.Tensor
    up: torch.Tensor
    scales: torch.Tensor
    owners: torch.Tensor
    """The number of the adapter that each unit of the rank belongs to."""
    spans: dict[str, range]


class StackedLora:
    def __init__(self, adapters: Mapping[str, Lora], modules: Collection[torch.nn.Module]) -> None:
        """It takes the adapters that change only `modules`, whose inputs have a row a token."""
        fitting = [name for name, lora in adapters.items() if lora.can_stack(modules)]
        self.numbers = {name: number for number, name in enumerate(fitting, 1)}
        self._adapters = adapters
        self._selected: Collection[str] = ()
        self._token_numbers: torch.Tensor | None = None
        self._handles = []
        for module in modules:
            if own := {
                n: layers[module] for n in fitting if module in (layers := adapters[n].layers)
            }:
                downs, ups, scales = zip(*own.values(), strict=True)
                ranks = torch.tensor([len(down) for down in downs])
                ends = zip(own, ranks.tolist(), ranks.cumsum(0).tolist(), strict=True)
                stack = _Stack(
                    torch.cat(downs),
                    torch.cat(ups, 1),
                    torch.tensor(scales).repeat_interleave(ranks).to(downs[0]),
                    torch.tensor([self.numbers[n] for n in own])
                    .repeat_interleave(ranks)
                    .to(downs[0].device),
                    {name: range(end - rank, end) for name, rank, end in ends},
                )
                self._handles.append(
                    module.register_forward_hook(functools.partial(self._add, stack))
                )

    def select(self, names: Collection[str], token_numbers: torch.Tensor | None) -> None:
        """The adapters of the step that begins, and each token's, which is 0 for none."""
        self._selected, self._token_numbers = names, token_numbers

    def encoding(self, name: str | None) -> AbstractContextManager[None]:
        """Around an image's step. An encoder is not stacked, since its rows are not tokens."""
        if name is None or name not in self.numbers:
            return nullcontext()
        return self._adapters[name].attached_to_encoder()

    def remove(self) -> None:
        for handle in self._handles:
            handle.remove()

    def _add(
        self,
        stack: _Stack,
        module: torch.nn.Module,
        inputs: tuple[torch.Tensor, ...],
        output: torch.Tensor,
    ) -> torch.Tensor:
        spans = [stack.spans[name] for name in self._selected if name in stack.spans]
        if not spans or self._token_numbers is None:
            return output
        used = slice(min(span.start for span in spans), max(span.stop for span in spans))
        low = project_down(module, inputs[0], stack.down[used])
        numbers = self._token_numbers.to(low.device).view(*low.shape[:-1], 1)
        low = torch.where(numbers == stack.owners[used], low * stack.scales[used], 0)
        return (output + linear(low, stack.up[:, used])).to(output.dtype)
