"""Embedding models and cross-encoders on torch, in padded batches."""

from collections.abc import Callable

import msgspec
import torch

from sdk._engines.interface import EngineConfig
from sdk._engines.padded_batch import PaddedBatch
from sdk._engines.pooling import Dense, PoolingInput, PoolingMode
from sdk._engines.tensor_files import load_tensors
from sdk._engines.torch.cpu import onednn
from sdk._engines.torch.device_memory import empty_cache
from sdk._engines.torch.fast_paths import optional
from sdk._engines.torch.loading import describe, load_model
from sdk._engines.torch.setup import ThreadFitter, set_up
from sdk._types.options import TorchOptions

_Layer = Callable[[torch.Tensor], torch.Tensor]


def load(config: EngineConfig) -> "TorchPoolingEngine":
    return TorchPoolingEngine(config)


class TorchPoolingEngine:
    def __init__(self, config: EngineConfig) -> None:
        assert config.pooling is not None
        options = msgspec.convert(config.options, TorchOptions)
        placement, cores = set_up(options)
        self._model = model = load_model(config, placement)
        self._pooling = pooling = config.pooling
        self._threads = ThreadFitter(cores)
        self.facts = describe(model, config.context_length)
        usual = 1024 if model.device.type == "cpu" else 16384
        self.max_batch_tokens = options.get("prefill_step_size", usual)
        self._dense = [_dense(layer, model.device) for layer in pooling.dense]
        self._pad = getattr(model.config, "pad_token_id", None)
        if self._pad is None and pooling.task == "rerank":
            self.max_batch_tokens = 1  # A decoder finds each input's end by its padding.
        model.config.use_cache = False
        if model.device.type == "cpu" and options.get("cpu_accelerators", True):
            with optional("oneDNN's matmul"):
                if onednn.is_quicker():
                    onednn.install(model)

    @torch.inference_mode()
    def pool(self, inputs: list[PoolingInput]) -> list[list[float]]:
        self._threads.fit()
        batch, device = PaddedBatch(inputs, self._pad or 0), self._model.device
        arguments = {name: torch.as_tensor(v, device=device) for name, v in batch.arguments.items()}
        output = self._model(**arguments)
        if self._pooling.task == "rerank":
            vectors = output.logits.float()
        else:
            states = output.last_hidden_state.float()
            vectors = torch.cat([_pool(mode, states, batch) for mode in self._pooling.modes], -1)
            for layer in self._dense:
                vectors = layer(vectors)
        values: list[list[float]] = vectors.tolist()
        return values

    def release_memory(self) -> None:
        empty_cache(self._model.device)

    def close(self) -> None:
        """It holds nothing but memory."""


def _pool(mode: PoolingMode, states: torch.Tensor, batch: PaddedBatch) -> torch.Tensor:
    if mode == "max":
        pooled = torch.as_tensor(batch.pooled[..., None], device=states.device)
        return states.masked_fill(~pooled, -torch.inf).amax(1)
    return (torch.as_tensor(batch.weights(mode), device=states.device) @ states)[:, 0]


def _dense(layer: Dense, device: torch.device) -> _Layer:
    saved = load_tensors(layer.weights)
    weights = {name: tensor.to(device, torch.float32) for name, tensor in saved.items()}
    weight, bias = weights["linear.weight"], weights.get("linear.bias")
    activation: _Layer = getattr(torch.nn, layer.activation)()
    return lambda vectors: activation(torch.nn.functional.linear(vectors, weight, bias))
