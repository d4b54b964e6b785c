"""The torch engine: requests take turns, each with a cache of the model's own making."""

import inspect
from dataclasses import dataclass

import msgspec
import torch
import transformers

from sdk._engines.interface import (
    EngineConfig,
    EngineFacts,
    Token,
    TokenRequest,
    peak_resident_memory,
)
from sdk._engines.torch.loading import choose_device, load_model
from sdk._engines.torch.sampler import SamplerState, sample
from sdk._types.options import TorchOptions

_MAX_RUNNING = 8
_PREFILL_STEP = 256
# The name of the cache differs between architectures, and between releases of transformers.
_CACHE_NAMES = ("cache", "past_key_values", "cache_params", "state")


def probe() -> tuple[str, str]:
    return str(torch.__version__), str(choose_device(None))


def load(config: EngineConfig) -> "TorchEngine":
    options = msgspec.convert(config.options, TorchOptions)
    if "threads" in options:
        torch.set_num_threads(options["threads"])
    return TorchEngine(load_model(config, choose_device(options.get("device"))), config)


@dataclass
class _Sequence:
    tokens: list[int]
    sampler: SamplerState
    done: int = 0
    """How many of the tokens the cache holds."""
    cache: object = None


class TorchEngine:
    def __init__(self, model: transformers.PreTrainedModel, config: EngineConfig) -> None:
        self._model = model
        self._sequences: dict[int, _Sequence] = {}
        accepted = inspect.signature(model.forward).parameters
        self._cache_name = next((name for name in _CACHE_NAMES if name in accepted), None)
        self._fixed = {"logits_to_keep": 1} if "logits_to_keep" in accepted else {}
        # A recurrent state can be advanced only by one token at a time once it exists.
        self._can_split = "position_ids" in accepted and not hasattr(model.config, "layer_types")
        self.facts = EngineFacts(
            version=str(torch.__version__),
            device=str(model.device),
            dtype=str(model.dtype).removeprefix("torch."),
            context_length=config.context_length,
        )

    def has_room(self, request: TokenRequest) -> bool:
        return len(self._sequences) < _MAX_RUNNING

    def add(self, request: TokenRequest) -> None:
        self._sequences[request.id] = _Sequence(list(request.prompt), SamplerState(request))

    @torch.inference_mode()
    def step(self) -> list[Token]:
        request_id = next(iter(self._sequences))
        sequence = self._sequences[request_id] = self._sequences.pop(request_id)
        end = len(sequence.tokens)
        if self._can_split:
            end = min(end, sequence.done + _PREFILL_STEP)
        inputs = torch.tensor([sequence.tokens[sequence.done : end]], device=self._model.device)
        if self._cache_name is None:
            output = self._model(inputs, **self._fixed)
        else:
            cache = {self._cache_name: sequence.cache, "use_cache": True}
            output = self._model(inputs, **cache, **self._fixed)
            sequence.cache = next((output[n] for n in _CACHE_NAMES if n in output), None)
            sequence.done = 0 if sequence.cache is None else end
        if end < len(sequence.tokens):
            return []
        (token,) = sample(output.logits[:, -1], [sequence.sampler])
        sequence.tokens.append(token.id)
        return [token]

    def remove(self, request_id: int) -> None:
        del self._sequences[request_id]

    def cached_tokens(self, request_id: int) -> object:
        return 0

    def peak_memory(self) -> object:
        device = self._model.device
        if device.type == "cuda":
            return torch.cuda.max_memory_allocated(device)
        return peak_resident_memory() if device.type == "cpu" else None

    def close(self) -> None:
        self._sequences.clear()
