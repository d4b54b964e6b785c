"""LoRA adapters as hooks on a model's layers, so that all share its weights."""

import contextlib
import functools
from collections.abc import Callable, Collection, Iterator

import torch
import transformers
from torch.nn import functional
from transformers.conversion_mapping import get_model_conversion_mapping
from transformers.core_model_loading import WeightRenaming, rename_source_key
from transformers.pytorch_utils import Conv1D

from sdk._engines.layer_names import ENCODER
from sdk._engines.lora import Adapter
from sdk._engines.tensor_files import load_tensors

_REMEDY = "load it on the model that it was trained on, or merge it with PEFT's `merge_and_unload`"


class Lora:
    def __init__(self, model: transformers.PreTrainedModel, adapter: Adapter) -> None:
        tensors, modules = load_tensors(adapter.weights), dict(model.named_modules())
        parameters = dict(model.named_parameters(remove_duplicate=False))
        sees = any(map(ENCODER.search, modules))
        renamings = [
            r for r in get_model_conversion_mapping(model) if isinstance(r, WeightRenaming)
        ]

        def rename(name: str) -> str:
            """From its name in an older transformers."""
            return rename_source_key(name, renamings, [])[0]

        shapes = {name: tuple(parameter.shape) for name, parameter in parameters.items()}
        saved = adapter.place(
            adapter.saved, shapes, sees_images=sees, rename=rename, remedy=_REMEDY
        )
        # Of two copies of a tied weight, the last one counts.
        copies = {parameters[name]: tensors[each.key] for name, each in saved.items()}
        self._swaps = {
            own: value for own, copy in copies.items() if not own.equal(value := copy.to(own))
        }
        self._hooks: list[tuple[torch.nn.Module, Callable[..., torch.Tensor]]] = []
        for module in modules.values():
            if type(module) is torch.nn.Linear and module.weight in self._swaps:
                self._hooks.append((module, _with_present_weight))
        self.layers: dict[torch.nn.Module, tuple[torch.Tensor, torch.Tensor, float]] = {}
        """Each one's two matrices and its scale. An encoder's are not among them."""

        shapes = {name: _shape(module) for name, module in modules.items()}
        for name, layer in adapter.place(
            adapter.layers,
            shapes,
            sees_images=sees,
            rename=lambda name: rename(f"{name}.weight").removesuffix(".weight"),
            remedy=_REMEDY,
        ).items():
            device = next(modules[name].parameters()).device
            # PEFT too computes an adapter in float32, whatever the model's dtype.
            down, up = (tensors[key].to(device, torch.float32) for key in (layer.a, layer.b))
            self._hooks.append((modules[name], functools.partial(_add, down, up, layer.scale)))
            if not ENCODER.search(name):
                self.layers[modules[name]] = down, up, layer.scale

    def can_stack(self, modules: Collection[torch.nn.Module]) -> bool:
        """It changes only these, and has no NaN, which would reach the tokens of others."""
        fits = (
            module in modules and up.isfinite().all() for module, (_, up, _) in self.layers.items()
        )
        return not self._swaps and all(fits)

    def attach(self) -> list[torch.utils.hooks.RemovableHandle]:
        self._swap()
        return [module.register_forward_hook(hook) for module, hook in self._hooks]

    @contextlib.contextmanager
    def attached(self) -> Iterator[None]:
        handles = self.attach()
        try:
            yield
        finally:
            self._swap()
            for handle in handles:
                handle.remove()

    @contextlib.contextmanager
    def attached_to_encoder(self) -> Iterator[None]:
        """For an image, while `layers` are stacked."""
        with contextlib.ExitStack() as hooks:
            for module, hook in self._hooks:
                if module not in self.layers:
                    hooks.callback(module.register_forward_hook(hook).remove)
            yield

    def _swap(self) -> None:
        for parameter, other in self._swaps.items():
            parameter.data, self._swaps[parameter] = other, parameter.data


def _shape(module: torch.nn.Module) -> tuple[int, ...]:
    if isinstance(module, Conv1D):
        return module.nf, module.nx
    if isinstance(module, torch.nn.Embedding):
        return module.embedding_dim, module.num_embeddings
    return getattr(module, "out_features", 0), getattr(module, "in_features", 0)


def _with_present_weight(
    module: torch.nn.Linear, inputs: tuple[torch.Tensor, ...], _: torch.Tensor
) -> torch.Tensor:
    """A CPU kernel keeps the weight that it was built with."""
    return functional.linear(inputs[0], module.weight, module.bias)


def _add(
    down: torch.Tensor,
    up: torch.Tensor,
    scale: float,
    module: torch.nn.Module,
    inputs: tuple[torch.Tensor, ...],
    output: torch.Tensor,
) -> torch.Tensor:
    low = project_down(module, inputs[0], down)
    return (output + functional.linear(low, up) * scale).to(output.dtype)


def project_down(module: torch.nn.Module, inputs: torch.Tensor, down: torch.Tensor) -> torch.Tensor:
    if isinstance(module, torch.nn.Embedding):
        return functional.embedding(inputs, down.T) * getattr(module, "embed_scale", 1)
    return functional.linear(inputs.float(), down)
