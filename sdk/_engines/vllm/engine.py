"""vLLM, driven step by step through `LLMEngine`."""

import contextlib
import functools
import math
import operator
from collections.abc import Iterator, Mapping
from typing import Any

import sdk._engines.vllm.environment  # noqa: F401

# isort: split
import torch
import vllm
from vllm import LLMEngine, RequestOutput, SamplingParams, envs
from vllm.exceptions import VLLMValidationError
from vllm.inputs import EngineInput, TokensPrompt, tokens_input
from vllm.logprobs import Logprob
from vllm.lora.request import LoRARequest
from vllm.platforms import current_platform
from vllm.sampling_params import RequestOutputKind
from vllm.usage.usage_lib import UsageContext

from sdk._engines.interface import (
    NOT_A_NUMBER,
    Engine,
    EngineConfig,
    EngineFacts,
    Token,
    TokenRequest,
    TokenScores,
    peak_resident_memory,
)
from sdk._engines.prefix_cache import MIN_PREFIX_TOKENS
from sdk._engines.vllm import rope
from sdk._engines.vllm.adapters import add_adapters
from sdk._engines.vllm.arguments import engine_arguments
from sdk._engines.vllm.biases import ResubmittingEngine
from sdk._engines.vllm.sampling import make_room_for_bans, sampling_params
from sdk._engines.vllm.worker_extension import WorkerExtension
from sdk._types.errors import EngineUnavailableError, InvalidRequestError

# Before 0.34, `prompt_logprob_start` is refused beside `prompt_logprobs`.
_SCORES_FROM_A_START = vllm.__version_tuple__[:2] >= (0, 34)


def probe() -> tuple[str, str]:
    if not current_platform.device_type:
        raise EngineUnavailableError(
            'this build of vLLM found no device that it can run on; use engine="torch" here'
        )
    return vllm.__version__, current_platform.device_type


def load(config: EngineConfig) -> Engine:
    rope.require_applied(config.rope)
    make_room_for_bans(config.banned_tokens)
    engine = start_engine(config)
    engine.collective_rpc("clamp_sampled_tokens")
    engine.collective_rpc("skip_token_ranks")
    adapters = add_adapters(engine, config)
    return ResubmittingEngine(VllmEngine(engine, config.context_length, adapters))


def start_engine(config: EngineConfig, **more: object) -> LLMEngine:
    probe()
    arguments = engine_arguments(config, WorkerExtension, **more)
    # With no usage context, vLLM takes small batches whatever the GPU. This one is `vllm.LLM`'s.
    return LLMEngine.from_engine_args(arguments, UsageContext.LLM_CLASS)


def describe(engine: LLMEngine, context_length: int) -> EngineFacts:
    model = engine.model_config
    return EngineFacts(
        version=vllm.__version__,
        device=current_platform.device_type,
        dtype=str(model.dtype).removeprefix("torch."),
        context_length=min(context_length, model.max_model_len),
        quantization=model.quantization,
    )


def shut_down(engine: LLMEngine) -> None:
    # An internal of vLLM's. Without it, the worker's exit frees the engine.
    with contextlib.suppress(AttributeError):
        engine.engine_core.shutdown()


class VllmEngine:
    def __init__(
        self, engine: LLMEngine, context_length: int, adapters: Mapping[str | None, LoRARequest]
    ) -> None:
        self._engine = engine
        self._adapters = adapters
        self._requests: dict[int, TokenRequest] = {}
        self._latest: dict[int, RequestOutput] = {}
        self._may_have_cached_nan = False
        # The labels of one classification are added between two steps, and share their images.
        self._decoded = functools.lru_cache(1)(operator.call)
        self.facts = describe(engine, context_length)

    def has_room(self, request: TokenRequest) -> bool:
        if self._may_have_cached_nan:  # It is cleared once the running requests have ended.
            return False
        return len(self._requests) < self._engine.vllm_config.scheduler_config.max_num_seqs

    def add(self, request: TokenRequest) -> None:
        if request.forced:
            self._add_scored(request, reuses_prefix=len(request.prompt) > MIN_PREFIX_TOKENS)
            return
        try:
            # `_read` finds NaN by them. vLLM's own count misses infinity, and with draft tokens
            # it blames the wrong request.
            self._submit(request, sampling_params(request, request.logprobs or 0))
        except InvalidRequestError:
            raise
        except (ValueError, VLLMValidationError) as error:
            raise InvalidRequestError(f"vLLM cannot honour this request: {error}") from error

    def _add_scored(self, request: TokenRequest, *, reuses_prefix: bool) -> None:
        try:
            parameters = SamplingParams(
                max_tokens=1,
                temperature=0,
                prompt_logprobs=request.logprobs or 0,
                prompt_logprob_start=len(request.prompt) - 1 if _SCORES_FROM_A_START else None,
                skip_reading_prefix_cache=not reuses_prefix,
                detokenize=False,
                output_kind=RequestOutputKind.FINAL_ONLY,
            )
            self._submit(request, parameters)
        except (ValueError, VLLMValidationError) as error:
            raise InvalidRequestError(f"vLLM cannot score this text: {error}") from error

    def _submit(self, request: TokenRequest, parameters: SamplingParams) -> None:
        tokens = request.prompt + request.forced
        prompt: EngineInput = tokens_input(tokens)
        if (images := request.images) is not None:
            # vLLM expands the placeholders itself, and keys its prefix cache by the pixels too.
            pictures: list[Any] = self._decoded(images.pictures)
            given = TokensPrompt(
                prompt_token_ids=images.unexpanded + tokens[images.end :],
                multi_modal_data={"image": pictures},
            )
            (prompt,) = self._engine.renderer.render_cmpl([given])
        adapter = self._adapters.get(request.adapter)
        self._engine.add_request(str(request.id), prompt, parameters, lora_request=adapter)
        self._requests[request.id] = request
        self._latest.pop(request.id, None)

    def step(self) -> list[Token]:
        self._decoded.cache_clear()
        tokens: list[Token] = []
        for output in self._engine.step():
            request = self._requests.get(int(output.request_id))
            if request is not None and isinstance(output, RequestOutput):
                self._latest[request.id] = output
                tokens += (self._read_scored if request.forced else self._read)(request, output)
        return tokens

    def _read_scored(self, request: TokenRequest, output: RequestOutput) -> Iterator[Token]:
        if (output.num_cached_tokens or 0) >= len(request.prompt):
            # vLLM has no logits for a cached token, and before 0.34 it reuses all that it can.
            self._add_scored(request, reuses_prefix=False)
            return
        places = list(output.prompt_logprobs or [])[-len(request.forced) :]
        if len(places) < len(request.forced):
            yield Token(request.id, NOT_A_NUMBER, failure="vLLM did not score the text")
            return
        for token, place in zip(request.forced, places, strict=True):
            if place is None or math.isnan(place[token].logprob):
                self._may_have_cached_nan = True
                yield Token(request.id, NOT_A_NUMBER)
                return
            yield Token(request.id, token, _scores(place, token, request.logprobs or 0))

    def _read(self, request: TokenRequest, output: RequestOutput) -> Iterator[Token]:
        """Speculative decoding gives several tokens a step."""
        delta, grammar = output.outputs[0], request.constraint
        places = delta.logprobs or []
        if any(math.isnan(entry.logprob) for place in places for entry in place.values()):
            self._may_have_cached_nan = True
            yield Token(request.id, NOT_A_NUMBER)
            return
        if grammar is not None:
            for token in delta.token_ids:
                grammar.accept(token)
        is_explained = grammar is not None and grammar.failure is not None
        if delta.finish_reason not in (None, "stop", "length") and not is_explained:
            failure = f"vLLM ended the request with the reason {delta.finish_reason!r}"
            yield Token(request.id, NOT_A_NUMBER, failure=failure)
            return
        for index, token in enumerate(delta.token_ids):
            scores = None
            if request.logprobs is not None:
                scores = _scores(places[index], token, request.logprobs)
            yield Token(request.id, token, scores)

    def remove(self, request_id: int) -> None:
        del self._requests[request_id]
        latest = self._latest.pop(request_id, None)
        if latest is None or not latest.finished:
            # By our own id: the one that `add_request` returns is silently ignored here.
            self._engine.abort_request([str(request_id)])
        # NaN survives a mask, so a block that held any would fail the next request to get it.
        # Zeroed blocks that were still in the prefix cache would give wrong answers.
        if self._may_have_cached_nan and not self._requests and self._engine.reset_prefix_cache():
            self._engine.collective_rpc("zero_kv_cache")
            self._may_have_cached_nan = False

    def cached_tokens(self, request_id: int) -> object:
        return self._latest[request_id].num_cached_tokens

    def peak_memory(self) -> object:
        executor = self._engine.vllm_config.parallel_config.distributed_executor_backend
        if executor != "uni" or envs.VLLM_ENABLE_V1_MULTIPROCESSING:
            return None  # The memory is in other processes.
        if current_platform.is_cpu():
            return peak_resident_memory()
        if not torch.cuda.is_initialized():
            return None
        return self._engine.collective_rpc("peak_cuda_memory")[0]

    def close(self) -> None:
        shut_down(self._engine)


def _scores(logprobs: dict[int, Logprob], token: int, count: int) -> TokenScores:
    best = sorted(logprobs.items(), key=lambda item: -item[1].logprob)[:count]
    return TokenScores(logprobs[token].logprob, [(id_, entry.logprob) for id_, entry in best])
