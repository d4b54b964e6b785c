"""mlx-lm, driven step by step through `BatchGenerator`."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import mlx.core as mx
import mlx.nn as nn
import mlx_lm
import msgspec
from mlx_lm.generate import BatchGenerator
from mlx_lm.models.cache import KVCache, LRUPromptCache, make_prompt_cache
from mlx_lm.utils import load_model

from sdk._engines.interface import NOT_A_NUMBER, EngineConfig, EngineFacts, Token, TokenRequest
from sdk._engines.memory import free_host_memory, split_budget
from sdk._engines.mlx.sampler import Sampler, greedy
from sdk._engines.prefix_cache import MAX_ENTRIES, MIN_PREFIX_TOKENS
from sdk._types.options import MlxBatchOptions, MlxOptions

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
    cache_bytes = options.pop("cache_bytes", None)
    generator = BatchGenerator(model, sampler=greedy, **msgspec.convert(options, MlxBatchOptions))
    return MlxEngine(generator, facts, cache_bytes)


@dataclass
class _Sequence:
    request: TokenRequest
    sampler: Sampler | None
    num_cached_tokens: int
    is_decoding: bool = False


class MlxEngine:
    def __init__(self, generator: BatchGenerator, facts: EngineFacts, budget: int | None) -> None:
        self.facts = facts
        self._generator = generator
        self._uids: dict[int, int] = {}
        self._sequences: dict[int, _Sequence] = {}
        self._budget, self._prefix_bytes = split_budget(budget, free_host_memory())
        self._prefix_cache = LRUPromptCache(MAX_ENTRIES, self._prefix_bytes)
        cache = make_prompt_cache(generator.model)
        generator.model(mx.array([[0]]), cache=cache)  # Never evaluated: only its sizes are read.
        self._block_bytes: int = sum(layer.nbytes for layer in cache)

    def has_room(self, request: TokenRequest) -> bool:
        requests = [request, *(sequence.request for sequence in self._sequences.values())]
        # The batch's KV cache is padded to its longest prompt, and grows with its longest answer.
        length = max(len(r.prompt) for r in requests) + max(r.max_tokens for r in requests)
        needed = len(requests) * math.ceil(length / KVCache.step) * self._block_bytes
        return len(requests) <= self._generator.completion_batch_size and needed <= self._budget

    def add(self, request: TokenRequest) -> None:
        sampler = Sampler(request) if Sampler.is_needed(request) else None
        # The last token is always run, since its logits are needed.
        cache, rest = self._prefix_cache.fetch_nearest_cache(None, request.prompt[:-1])
        cached = len(request.prompt) - 1 - len(rest)
        if cached < MIN_PREFIX_TOKENS:
            cache, cached = None, 0
        (uid,) = self._generator.insert(
            [request.prompt[cached:]],
            max_tokens=[request.max_tokens],
            caches=[cache] if cache else None,
            all_tokens=[request.prompt[:cached]],
            samplers=[sampler.sample] if sampler else None,
            logits_processors=[[sampler.process_logits]] if sampler else None,
        )
        self._uids[request.id] = uid
        self._sequences[uid] = _Sequence(request, sampler, cached)

    def step(self) -> list[Token]:
        # Not `next_generated`, which would run a whole prefill before it returned.
        _, responses = self._generator.next()
        tokens = []
        for response in responses:
            sequence = self._sequences[response.uid]
            sequence.is_decoding = True
            scores = sequence.sampler.scores(response.token) if sequence.sampler else None
            tokens.append(Token(sequence.request.id, response.token, scores))
            if response.prompt_cache and response.all_tokens:
                self._cache_prefix(response.all_tokens, response.prompt_cache)
        return tokens

    def remove(self, request_id: int) -> None:
        uid = self._uids.pop(request_id)
        is_decoding = self._sequences.pop(uid).is_decoding
        with mx.stream(self._generator.stream):
            left = self._generator.remove([uid], return_prompt_caches=is_decoding)
        for cache, tokens in left.values():
            self._cache_prefix(tokens, cache)

    def _cache_prefix(self, tokens: list[int], cache: list[Any]) -> None:
        # NaN survives a mask, so it may be in the prefix that other prompts share.
        if len(tokens) >= MIN_PREFIX_TOKENS and self._prefix_bytes and NOT_A_NUMBER not in tokens:
            # Until it is evaluated, it keeps the whole batch's KV cache alive.
            mx.async_eval([layer.state for layer in cache])
            self._prefix_cache.insert_cache(None, tokens, cache)

    def cached_tokens(self, request_id: int) -> object:
        return self._sequences[self._uids[request_id]].num_cached_tokens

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
