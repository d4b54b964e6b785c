"""Fewer, larger kernels: projections that share their input are merged, and layers are compiled."""

import contextlib
from collections.abc import Callable

import torch
from torch.nn.functional import linear

from sdk._engines.torch.batched_runner import BatchedRunner

_SHARING_AN_INPUT = (("q_proj", "k_proj", "v_proj"), ("gate_proj", "up_proj"))


class _MergedLinears:
    """The first layer makes the products of all. Each one's weight becomes a view of the whole."""

    def __init__(self, layers: list[torch.nn.Linear]) -> None:
        self.sizes = [layer.out_features for layer in layers]
        self.weight = torch.cat([layer.weight for layer in layers])
        self.bias = None if layers[0].bias is None else torch.cat([each.bias for each in layers])
        self.products: list[torch.Tensor] = []
        for layer, part in zip(layers, self.weight.split(self.sizes), strict=True):
            layer.weight.data = part

    def forward(self, index: int, inputs: torch.Tensor) -> torch.Tensor:
        if not index:
            self.products = list(linear(inputs, self.weight, self.bias).split(self.sizes, -1))
        product = self.products[index]
        if index == len(self.sizes) - 1:
            self.products = []
        return product


class _MergedLinear(torch.nn.Linear):
    """A class, since the compiler would tell layers apart by a `forward` of their own."""

    merged: _MergedLinears
    index: int

    def forward(self, input: torch.Tensor) -> torch.Tensor:
        return self.merged.forward(self.index, input)


def merge_projections(decoder_layers: list[torch.nn.Module], undo: contextlib.ExitStack) -> None:
    for parent in (module for layer in decoder_layers for module in layer.modules()):
        for names in _SHARING_AN_INPUT:
            found = [getattr(parent, name, None) for name in names]
            layers = [each for each in found if type(each) is torch.nn.Linear]
            kinds = {(each.in_features, each.weight.dtype, each.bias is None) for each in layers}
            if len(layers) == len(names) and len(kinds) == 1:
                merged = _MergedLinears(layers)
                for index, layer in enumerate(layers):
                    vars(layer).update(merged=merged, index=index)
                    layer.__class__ = _MergedLinear
                    undo.callback(setattr, layer, "__class__", torch.nn.Linear)


def compile_layers(runner: BatchedRunner, undo: contextlib.ExitStack, backend: str) -> None:
    """Layers of one kind share their code. Only the packed row runs it, and mixers stay eager."""
    if runner.mixers is not None:
        runner.mixers.keep_from_compiler()

    def either(plain: Callable[..., object], compiled: Callable[..., object]) -> object:
        def forward(*arguments: object, **named: object) -> object:
            return (plain if runner.attention.attend is None else compiled)(*arguments, **named)

        return forward

    for layer in decoder_layers(runner):
        compiled = torch.compile(layer.forward, dynamic=True, backend=backend)
        undo.callback(vars(layer).__setitem__, "forward", layer.forward)
        vars(layer)["forward"] = either(layer.forward, compiled)


def decoder_layers(runner: BatchedRunner) -> list[torch.nn.Module]:
    inner = {*runner.attention.layers, *(runner.mixers.modules if runner.mixers else ())}
    lists = (each for each in runner.model.modules() if isinstance(each, torch.nn.ModuleList))
    return [layer for each in lists if inner.intersection(each.modules()) for layer in each]
