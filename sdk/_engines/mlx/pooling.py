"""Embedding models and cross-encoders on MLX, in padded batches."""

from collections.abc import Callable

import mlx.core as mx
import mlx.nn as nn
import msgspec

from sdk._engines.interface import EngineConfig, EngineFacts
from sdk._engines.mlx.engine import probe
from sdk._engines.mlx.loading import describe_quantization, main_dtype
from sdk._engines.mlx.lora import load_arrays
from sdk._engines.mlx.pooling_models import Encoder
from sdk._engines.padded_batch import PaddedBatch
from sdk._engines.pooling import Dense, PoolingInput, PoolingMode
from sdk._types.options import MlxOptions

_Layer = Callable[[mx.array], mx.array]


def load(config: EngineConfig) -> "MlxPoolingEngine":
    return MlxPoolingEngine(config)


class MlxPoolingEngine:
    def __init__(self, config: EngineConfig) -> None:
        assert config.pooling is not None
        options = msgspec.convert(config.options, MlxOptions)
        self._pooling, self._encoder = config.pooling, Encoder(config)
        self._dense = list(map(_dense, config.pooling.dense))
        version, device = probe()
        self.facts = EngineFacts(
            version=version,
            device=device,
            dtype=main_dtype(self._encoder.model),
            context_length=config.context_length,
            quantization=describe_quantization(self._encoder.settings.get("quantization")),
        )
        self.max_batch_tokens = options.get("prefill_step_size", 256 if device == "cpu" else 8192)

    def pool(self, inputs: list[PoolingInput]) -> list[list[float]]:
        batch = PaddedBatch(inputs, 0)
        vectors = self._encoder.run(batch).astype(mx.float32)
        if self._pooling.task == "embed":
            pooled = [_pool(mode, vectors, batch) for mode in self._pooling.modes]
            vectors = mx.concatenate(pooled, axis=-1)
            for layer in self._dense:
                vectors = layer(vectors)
        values: list[list[float]] = vectors.tolist()
        return values

    def release_memory(self) -> None:
        mx.clear_cache()

    def close(self) -> None:
        """It holds nothing but memory."""


def _pool(mode: PoolingMode, states: mx.array, batch: PaddedBatch) -> mx.array:
    if mode == "max":
        return mx.where(mx.array(batch.pooled.astype(int))[..., None], states, -mx.inf).max(1)
    return (mx.array(batch.weights(mode)) @ states)[:, 0]


def _dense(layer: Dense) -> _Layer:
    saved = {name: each.astype(mx.float32) for name, each in load_arrays(layer.weights).items()}
    mx.eval(saved)
    weight, bias = saved["linear.weight"], saved.get("linear.bias", 0)
    activation: _Layer = getattr(nn, layer.activation)()
    return lambda vectors: activation(vectors @ weight.T + bias)
