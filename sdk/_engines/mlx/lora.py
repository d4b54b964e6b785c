"""LoRA adapters on mlx-lm's model. Each is a set of layers that share the base's weights."""

import copy
import functools
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TypeAlias, TypeVar

import mlx.core as mx
import mlx.nn as nn
from mlx.utils import tree_unflatten

from sdk._engines.layer_names import match_names
from sdk._engines.lora import Adapter
from sdk._engines.mlx.weight_names import VISION, encoder_name
from sdk._engines.tensor_files import load_tensors

_Call: TypeAlias = Callable[[mx.array], mx.array]
_Part = TypeVar("_Part")
_EMBEDDINGS = (nn.Embedding, nn.QuantizedEmbedding)
_KINDS = (nn.Linear, nn.QuantizedLinear, *_EMBEDDINGS)
_HEAD = "lm_head"


class _Lora(nn.Module):
    def __init__(self, base: _Call, down: mx.array, up: mx.array) -> None:
        super().__init__()
        self.base, self.down, self.up = base, down.T, up.T

    @property
    def weight(self) -> mx.array:
        """Gemma 4's vision tower gives a layer its pixels in the type of this."""
        return self.down

    def __call__(self, x: mx.array) -> mx.array:
        y = self.base(x)
        low = self.down[x] if mx.issubdtype(x.dtype, mx.integer) else x @ self.down
        return (y + low @ self.up).astype(y.dtype)


class _TiedEmbedding(nn.Module):
    """An embedding that may serve as the head too. PEFT adapts each use by itself."""

    def __init__(self, look_up: _Call, head: _Call) -> None:
        super().__init__()
        self.look_up, self.as_linear = look_up, head

    def __call__(self, x: mx.array) -> mx.array:
        return self.look_up(x)


class Loras:
    """It puts one adapter's layers in the model at a time. A graph keeps those that it has used."""

    def __init__(self, model: nn.Module) -> None:
        self._model = model
        self._base = {n: each for n, each in model.named_modules() if isinstance(each, _KINDS)}
        self._layers: dict[str | None, Mapping[str, object]] = {None: self._base}
        self._present = self._layers[None]

    @property
    def names(self) -> list[str | None]:
        return list(self._layers)

    def add(self, name: str | None, adapter: Adapter, model_type: str, dtype: mx.Dtype) -> None:
        if name is not None and model_type == "kimi_k3":
            raise adapter.refusal(
                "is for Kimi K3, whose layers mlx-lm compiles once", "load it as the model"
            )
        self._layers[name] = _adapted_layers(adapter, self._base, model_type, dtype)

    def use(self, name: str | None) -> None:
        if (layers := self._layers[name]) is not self._present:
            self._model.update_modules(tree_unflatten(list(layers.items())))
            self._present = layers


def _adapted_layers(
    adapter: Adapter, originals: Mapping[str, nn.Module], model_type: str, dtype: mx.Dtype
) -> dict[str, object]:
    if model_type == "falcon_h1":
        raise adapter.refusal("is for Falcon-H1, whose weights mlx-lm rescales")
    tensors = load_arrays(adapter.weights)
    sees = any(name.startswith(f"{VISION}.") for name in originals)
    place = functools.partial(adapter.place, sees_images=sees, rename=encoder_name)
    layers = {name: copy.copy(each) for name, each in originals.items()}
    tables = [name for name in layers if isinstance(layers[name], _EMBEDDINGS)]
    inputs = list(match_names(["embed_tokens", "wte"], tables).values())
    tied = {_HEAD: inputs[0]} if inputs and not match_names([_HEAD], layers) else {}
    owners = {name: name for name in layers} | tied  # The head is last, as in PEFT.

    shapes = {f"{name}.weight": _shape(layers[own]) for name, own in owners.items()}
    shapes |= {f"{name}.bias": _shape(each)[:1] for name, each in layers.items() if "bias" in each}
    for name, saved in place(_without_audio(adapter.saved), shapes).items():
        module, _, parameter = name.rpartition(".")
        old, value = layers[owners[module]], tensors[saved.key].astype(dtype)
        if mx.array_equal(old[parameter], value).item():  # Most are, and would double its memory.
            continue
        if parameter == "weight" and "scales" in old:
            new = (nn.Embedding if isinstance(old, _EMBEDDINGS) else nn.Linear)(1, 1)
            new.pop("bias", None)
            layers[owners[module]] = new
            dict.update(new, {key: old[key] for key in old.keys() & {"bias"}})
        mx.eval(value)
        layers[owners[module]][parameter] = value

    shapes = {n: _shape(layers[own])[:: -1 if n in tables else 1] for n, own in owners.items()}
    placed = place(_without_audio(adapter.layers) if sees else adapter.layers, shapes)

    def adapted(name: str, call: _Call) -> _Call:
        if (layer := placed.get(name)) is None:
            return call
        down, up = (tensors[key].astype(mx.float32) for key in (layer.a, layer.b))
        mx.eval(down, up := up * layer.scale)
        return _Lora(call, down, up)

    updates: dict[str, object] = dict(layers)
    for own in {owners[name] for name in placed}:
        updates[own] = call = adapted(own, base := layers[own])
        if isinstance(base, _EMBEDDINGS):
            head = adapted(_HEAD, base.as_linear) if own in tied.values() else base.as_linear
            updates[own] = _TiedEmbedding(call, head)
    return updates


def _without_audio(parts: Mapping[str, _Part]) -> dict[str, _Part]:
    """No audio encoder is loaded."""
    encoders = {"audio_tower", "embed_audio"}
    return {name: part for name, part in parts.items() if encoders.isdisjoint(name.split("."))}


def _shape(layer: nn.Module) -> tuple[int, ...]:
    """Of its weight, before any quantisation."""
    rows, columns = layer["weight"].shape
    return rows, columns * 32 // getattr(layer, "bits", 32)


def load_arrays(path: Path) -> dict[str, mx.array]:
    if path.suffix == ".bin":
        tensors = load_tensors(path)
        return {key: mx.array(tensor.float().numpy()) for key, tensor in tensors.items()}
    loaded = mx.load(str(path))
    assert isinstance(loaded, dict)
    return loaded
