"""Run a prompt through mlx-lm's model, up to the end of its last image.

Those models take embeddings, but no positions, masks or DeepStack features. So these reach them
through their caches, and through wrappers that stand in for some modules during one call.
"""

from collections.abc import Callable, Iterator
from contextlib import ExitStack
from typing import Any, NamedTuple, cast

import mlx.core as mx
import mlx.nn as nn
import numpy as np

from sdk._engines.interface import ImageSpan, TokenRequest
from sdk._engines.mlx import caches
from sdk._engines.mlx.caches import Cache, LayerCache
from sdk._engines.mlx.model_runner import State
from sdk._engines.mlx.vision_encoders import ImageInputs, VisionEncoder
from sdk._engines.mlx.weight_names import VISION


class _Image(NamedTuple):
    """An image's part of a prompt, or a chunk of that. Each has a row for each token."""

    tokens: mx.array
    is_image: mx.array
    """The other tokens are marks, such as those between tiles."""
    features: list[mx.array]
    positions: list[mx.array]
    """For each axis, if the model has M-RoPE."""

    def chunk(self, rows: slice) -> "_Image":
        features, positions = ([each[rows] for each in part] for part in self[2:])
        return _Image(self.tokens[rows], self.is_image[rows], features, positions)


class ImagePrefill:
    def __init__(self, model: nn.Module, chunk_size: int) -> None:
        self._model, self._chunk_size = model, chunk_size
        self._encoder: VisionEncoder = model[VISION]
        self._decoder = model.get("language_model", model).model

    def position_shift(self, spans: list[ImageSpan]) -> int:
        """After them. With M-RoPE, an image takes only as many positions as its longer side."""
        grids = filter(None, (self._encoder.grid(_inputs(span)) for span in spans))
        return sum(max(grid) - grid[0] * grid[1] for grid in grids)

    def run(self, request: TokenRequest, state: State, pauses: list[int]) -> Iterator[None]:
        """Extend `state` a piece at a time. A piece ends at each of `pauses`."""
        spans = request.images.spans if request.images else []
        for index, span in enumerate(spans):
            shift = self.position_shift(spans[:index])
            while (done := len(state.tokens)) < span.start:
                end = min(done + self._chunk_size, span.start, *(n for n in pauses if n > done))
                tokens = request.prompt[done:end]
                self._model(mx.array([tokens]), cache=caches.shifted(state.cache, shift))
                _finish(state, tokens)
                yield
            if done >= span.end:
                continue
            tokens = request.prompt[span.start : span.end]
            image = self._encode(tokens, _inputs(span), span.start + shift)
            is_causal = self._encoder.bidirectional_layers == "none"
            size = self._chunk_size if is_causal else len(tokens)
            for start in range(0, len(tokens), size):
                self._forward(image.chunk(slice(start, start + size)), state.cache)
                _finish(state, tokens[start : start + size])
                yield

    def _encode(self, tokens: list[int], inputs: ImageInputs, position: int) -> _Image:
        encoder = self._encoder
        is_image = np.equal(tokens, encoder.image_token)
        features = encoder(inputs)
        if len(features[0]) != is_image.sum():
            raise ValueError(f"it gave {len(features[0])} features for {is_image.sum()} tokens")
        mx.eval(features)
        rows = mx.array((is_image.cumsum() - 1).clip(0))
        grid = encoder.grid(inputs)
        positions = _grid_positions(len(tokens), int(is_image.argmax()), grid) if grid else []
        return _Image(
            # Gemma's image token may be outside its vocabulary, and has no per-layer input.
            tokens=mx.array(np.where(is_image, encoder.pad_token, tokens)),
            is_image=mx.array(is_image),
            features=[each[rows] for each in features],
            positions=[axis + position for axis in positions],
        )

    def _forward(self, image: _Image, cache: Cache) -> None:
        encoder, layers, is_image = self._encoder, self._decoder.layers, image.is_image[:, None]
        text, (features, *deepstack) = self._decoder.embed_tokens(image.tokens), image.features
        features = features.astype(text.dtype) / encoder.embedding_scale
        if encoder.bidirectional_layers != "none":
            is_full_too = encoder.bidirectional_layers == "all"
            cache = [_Bidirectional(layer, image.is_image, is_full_too) for layer in cache]
        with ExitStack() as restore:
            for layer in layers if image.positions else ():
                if attention := layer.get("self_attn"):
                    restore.callback(setattr, attention, "rope", attention.rope)
                    attention.rope = _Mrope(attention.rope, image.positions, encoder.rope_axes)
            for index, added in enumerate(deepstack[: len(layers)]):
                restore.callback(layers.__setitem__, index, layers[index])
                layers[index] = _adding(layers[index], mx.where(is_image, added, 0))
            embeddings = mx.where(is_image, features, text)
            self._model(image.tokens[None], cache=cache, input_embeddings=embeddings[None])


def _inputs(span: ImageSpan) -> ImageInputs:
    return cast(ImageInputs, span.inputs)  # The registration asks for NumPy's arrays.


def _finish(state: State, tokens: list[int]) -> None:
    mx.eval(caches.arrays(state.cache))
    mx.clear_cache()
    state.tokens.extend(tokens)


def _grid_positions(length: int, first: int, grid: tuple[int, int]) -> list[mx.array]:
    """Time, row and column, for `length` tokens of which those from `first` fill `grid`."""
    cells = np.indices((1, *grid)).reshape(3, -1)
    before, after = np.arange(first), np.arange(length - first - cells.shape[1]) + max(grid)
    return [mx.array(np.r_[before, first + axis, first + after], mx.int32) for axis in cells]


class _Mrope(nn.Module):
    """M-RoPE from the model's own RoPE, and so with its scaling."""

    def __init__(
        self, rope: nn.Module, positions: list[mx.array], axes: Callable[[int], list[int]]
    ) -> None:
        super().__init__()
        self._rope, self._positions, self._axes = rope, positions, axes

    def __call__(self, x: mx.array, offset: int) -> mx.array:
        # Each token is a sequence of its own, as in a step of batched decoding.
        time, row, column = (
            self._rope(mx.contiguous(x.swapaxes(0, 2)), offset=axis) for axis in self._positions
        )
        pairs = self._axes(x.shape[-1])
        axes = mx.array(pairs + pairs + [0] * (x.shape[-1] - 2 * len(pairs)))
        return mx.where(axes == 0, time, mx.where(axes == 1, row, column)).swapaxes(0, 2)


def _adding(layer: Callable[..., mx.array], added: mx.array) -> Callable[..., mx.array]:
    def call(hidden: mx.array, *more: object) -> mx.array:
        return layer(hidden, *more) + added.astype(hidden.dtype)

    return call


class _Bidirectional(caches.CacheView):
    """Its mask also lets a token see the later ones in its run of image tokens."""

    def __init__(self, layer: LayerCache, is_image: mx.array, is_full_too: bool) -> None:
        super().__init__(layer)
        self._is_image, self._is_full_too = is_image, is_full_too

    def make_mask(self, length: int, window_size: int | None, return_array: bool) -> Any:
        if window_size is None and not self._is_full_too:
            return self.layer.make_mask(length, window_size=None, return_array=return_array)
        causal = self.layer.make_mask(length, window_size=window_size, return_array=True)
        runs = mx.cumsum(~self._is_image)
        is_later = mx.triu((runs[:, None] == runs) & self._is_image[:, None] & self._is_image)
        return causal | mx.pad(is_later, [(0, 0), (causal.shape[-1] - length, 0)])
