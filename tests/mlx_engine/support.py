"""Tiny checkpoints on an MLX engine in this process. MLX is imported only when a test runs."""

import json
import random
import shutil

import pytest

from sdk._engines.interface import EngineConfig, Sampling, TokenRequest
from sdk._models.model_config import ModelConfig
from tests.models import tiny
from tests.models.families import checkpoint

GREEDY = Sampling(repetition_penalty=1, temperature=0, min_p=0, top_k=0, top_p=1, seed=0)


def folder_of(name):
    return tiny(name) if name in ("parrot", "sliding", "recurrent") else checkpoint(name)


def edited(name, destination, edit):
    """A copy of a checkpoint, whose config has been through `edit`."""
    folder = shutil.copytree(folder_of(name), destination)
    config = json.loads((folder / "config.json").read_text())
    edit(config)
    (folder / "config.json").write_text(json.dumps(config))
    return folder


def load_model(source, dtype="float32", **more):
    from sdk._engines.mlx import loading

    path = folder_of(source) if isinstance(source, str) else source
    config = EngineConfig(
        path=path,
        rope=ModelConfig.read(path).rope,
        dtype=dtype,
        context_length=1024,
        may_shrink_context=False,
        trust_remote_code=False,
        options={},
        **more,
    )
    return loading.load_model(config)[0]


def start(model, **options):
    from sdk._engines.interface import EngineFacts
    from sdk._engines.mlx.engine import MlxEngine
    from sdk._engines.mlx.loading import main_dtype
    from sdk._engines.mlx.lora import Loras

    facts = EngineFacts(version="", device="cpu", dtype=main_dtype(model), context_length=1024)
    return MlxEngine(model, Loras(model), facts, options)


def text(length, seed):
    return random.Random(seed).choices(range(3, 300), k=length)


def request(id_, prompt, length, sampling=GREEDY):
    return TokenRequest(
        id=id_,
        prompt=prompt,
        max_tokens=length,
        stop_tokens=frozenset(),
        sampling=sampling,
        logprobs=0,
    )


class Answer:
    def __init__(self, prompt):
        self.prompt, self.tokens, self.logprobs, self.cached = prompt, [], [], None


def generate(engine, prompts, length=4, *, limit=None, sampling=GREEDY):
    """One prompt joins at each step. With a higher `limit`, each ends early, as at a stop."""
    answers = [Answer(prompt) for prompt in prompts]
    waiting = list(enumerate(prompts))
    while any(answer.cached is None for answer in answers):
        if waiting:
            engine.add(request(*waiting.pop(0), limit or length, sampling))
        for token in engine.step():
            answer = answers[token.request_id]
            answer.tokens.append(token.id)
            answer.logprobs.append(token.scores.chosen)
            if len(answer.tokens) == length:
                answer.cached = engine.cached_tokens(token.request_id)
                engine.remove(token.request_id)
    return answers


def logprobs_of(model, prompt, tokens):
    """The distribution before each of `tokens`, from one pass over an empty cache."""
    import mlx.core as mx
    from mlx_lm.models.cache import make_prompt_cache

    inputs = mx.array([prompt + tokens[:-1]])
    logits = model(inputs, cache=make_prompt_cache(model))[0, -len(tokens) :]
    return logits - mx.logsumexp(logits, axis=-1, keepdims=True)


def assert_fresh(model, *answers):
    for answer in answers:
        logprobs = logprobs_of(model, answer.prompt, answer.tokens)
        assert answer.tokens == logprobs.argmax(-1).tolist()
        assert answer.logprobs == pytest.approx(logprobs.max(-1).tolist(), abs=2e-4)
