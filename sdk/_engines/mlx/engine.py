"""mlx-lm, driven step by step through `BatchGenerator`."""

from collections.abc import Mapping
from dataclasses import dataclass

import mlx.core as mx
import mlx.nn as nn
import mlx_lm
import msgspec
from mlx_lm.generate import BatchGenerator
from mlx_lm.utils import load_model

from sdk._engines.interface import EngineConfig, EngineFacts, Token, TokenRequest
from sdk._engines.mlx.sampler import Sampler
from sdk._types.options import MlxOptions

_DTYPES = {"float32": mx.float32, "float16": mx.float16, "bfloat16": mx.bfloat16}


def probe() -> tuple[str, str]:
    on_cpu = mx.default_device() == mx.Device(mx.cpu)
    return mlx_lm.__version__, "cpu" if on_cpu else "metal" if mx.metal.is_available() else "cuda"


def load(config: EngineConfig) -> "MlxEngine":
    model, model_config = load_model(
        config.folder, lazy=True, trust_remote_code=config.trust_remote_code
    )
    if config.dtype != "auto":
        model.set_dtype(_DTYPES[config.dtype])
    mx.eval(model.parameters())

    version, device = probe()
    facts = EngineFacts(
        version=version,
        device=device,
        dtype=_main_dtype(model),
        context_length=config.context_length,
        quantization=_describe_quantization(model_config.get("quantization")),
    )
    # A request can be stopped only between steps, and upstream's 2,048-token step takes
    # minutes on a CPU.
    options: MlxOptions = {"prefill_step_size": 32 if device == "cpu" else 512}
    options.update(msgspec.convert(config.options, MlxOptions))
    return MlxEngine(BatchGenerator(model, **options), facts)


@dataclass
class _Sequence:
    request_id: int
    sampler: Sampler | None


class MlxEngine:
    def __init__(self, generator: BatchGenerator, facts: EngineFacts) -> None:
        self.facts = facts
        self._generator = generator
        self._uids: dict[int, int] = {}
        self._sequences: dict[int, _Sequence] = {}

    def has_room(self, request: TokenRequest) -> bool:
        return len(self._uids) < self._generator.completion_batch_size

    def add(self, request: TokenRequest) -> None:
        sampler = Sampler(request) if Sampler.is_needed(request) else None
        (uid,) = self._generator.insert(
            [request.prompt],
            max_tokens=[request.max_tokens],
            samplers=[sampler.choose] if sampler else None,
            logits_processors=[[sampler.see]] if sampler else None,
        )
        self._uids[request.id] = uid
        self._sequences[uid] = _Sequence(request.id, sampler)

    def step(self) -> list[Token]:
        # Not `next_generated`, which would run a whole prefill before it returned.
        _, responses = self._generator.next()
        tokens = []
        for response in responses:
            sequence = self._sequences[response.uid]
            scores = sequence.sampler.scores(response.token) if sequence.sampler else None
            tokens.append(Token(sequence.request_id, response.token, scores))
        return tokens

    def remove(self, request_id: int) -> None:
        uid = self._uids.pop(request_id)
        del self._sequences[uid]
        with mx.stream(self._generator.stream):
            self._generator.remove([uid])

    def cached_tokens(self, request_id: int) -> object:
        return 0

    def peak_memory(self) -> object:
        return mx.get_peak_memory()

    def close(self) -> None:
        self._generator.close()


def _main_dtype(model: nn.Module) -> str:
    """The floating-point type that holds the most weights."""
    sizes = dict.fromkeys(_DTYPES, 0)
    for module in model.modules():
        for value in module.values():
            if isinstance(value, mx.array):
                name = str(value.dtype).rpartition(".")[2]
                if name in sizes:
                    sizes[name] += value.size
    return max(sizes, key=lambda name: sizes[name])


def _describe_quantization(settings: object) -> str | None:
    if not isinstance(settings, Mapping):
        return None
    return f"{settings.get('bits')}-bit {settings.get('mode', 'affine')}"
