"""Prefill an image into the paged KV cache, with the model's own vision encoder and mask."""

import contextlib
import copy
from collections.abc import Iterator
from typing import Any

import torch
import transformers
from transformers.masking_utils import sdpa_mask

from sdk._engines.interface import Images, ImageSpan
from sdk._engines.torch.attention import Attend, AttentionParams, PackedAttention

_MAX_REMEMBERED = 2**14


def image_arguments(
    model: transformers.PreTrainedModel, images: Images, spans: list[ImageSpan], tokens: list[int]
) -> dict[str, object]:
    """For a call of the model on `tokens`, which hold `spans`."""
    arguments = dict(spans[0].inputs)
    has_tiles = getattr(arguments.get("pixel_values"), "ndim", 0) == 5  # As [prompt, tile, ...].
    for name, value in arguments.items():
        if isinstance(value, torch.Tensor):
            parts: list[Any] = [span.inputs[name] for span in spans]
            whole = torch.cat(parts, int(has_tiles)) if len(parts) > 1 else value
            dtype = model.dtype if value.is_floating_point() else None
            arguments[name] = whole.to(model.device, dtype)
    for name, types in images.token_types.items():
        arguments[name] = torch.tensor([[types.get(t, 0) for t in tokens]], device=model.device)
    return arguments


class MultimodalRope:
    """Under M-RoPE an image takes fewer positions than tokens, and the model keeps the gap.

    That is private to transformers. If it is renamed, the positions after an image are wrong, and
    a test fails.
    """

    def __init__(self, model: torch.nn.Module) -> None:
        self._holders = [vars(each) for each in model.modules() if "rope_deltas" in vars(each)]

    def put(self, gap: torch.Tensor | None) -> None:
        for holder in self._holders:
            holder["rope_deltas"] = gap

    def take(self) -> torch.Tensor | None:
        gap: torch.Tensor | None = next((each["rope_deltas"] for each in self._holders), None)
        self.put(None)
        return gap


class ImagePrefill:
    """The model reads an image as if it began a prompt, while its attention reads the pages."""

    def __init__(
        self, model: transformers.PreTrainedModel, attention: PackedAttention, own_attention: str
    ) -> None:
        self._model, self._packed, self._attention = model, attention, copy.copy(attention)
        name, config = f"{attention.name}_masked", model.config
        transformers.AttentionInterface.register(name, self._attention)
        transformers.AttentionMaskInterface.register(name, sdpa_mask)
        self._implementations = {"": name} | {
            key: name if getattr(config, key) is config.get_text_config() else own_attention
            for key in config.sub_configs
        }
        self._rope = MultimodalRope(model)
        self.gaps: dict[int, int] = {}
        """By the key of a recent image: its positions less its tokens."""

    @contextlib.contextmanager
    def running(self, span: ImageSpan, position: int, masked: Attend) -> Iterator[None]:
        """Within a step, for one call of the model. `masked` serves layers that have a mask."""
        model, usual = self._model, self._packed.attend
        assert usual is not None

        def attend(
            module: torch.nn.Module,
            query: torch.Tensor,
            key: torch.Tensor,
            value: torch.Tensor,
            params: AttentionParams,
        ) -> torch.Tensor:
            return (usual if params.mask is None else masked)(module, query, key, value, params)

        def shift(_: object, given: tuple[Any, ...], named: dict[str, Any]) -> None:
            if named.get("position_ids") is None:
                embeddings = named["inputs_embeds"]
                places = torch.arange(embeddings.shape[1], device=embeddings.device)
                named["position_ids"] = places[None]
            named["position_ids"] = named["position_ids"] + position

        with contextlib.ExitStack() as undo:
            undo.callback(model.set_attn_implementation, self._packed.name)
            undo.callback(self._rope.put, None)
            undo.callback(setattr, self._attention, "attend", None)
            model.set_attn_implementation(self._implementations)
            self._attention.attend, self._packed.attend = attend, None  # So no layer is compiled.
            if position:
                hook = model.get_decoder().register_forward_pre_hook(shift, with_kwargs=True)
                undo.callback(hook.remove)
            yield
            gap = self._rope.take()
        if len(self.gaps) >= _MAX_REMEMBERED:
            del self.gaps[next(iter(self.gaps))]
        self.gaps[span.key] = 0 if gap is None else int(gap)
