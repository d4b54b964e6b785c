"""Run as a program: load the adapter in this process, and print what reached vLLM, as JSON."""

import json
import math
import sys
from pathlib import Path
from types import SimpleNamespace
from unittest import mock

from msgspec.structs import replace

from sdk import InvalidRequestError
from sdk._engines.interface import EngineConfig
from tests.torch_engine.support import GREEDY, drain, request

OPTIONS = {
    "enforce_eager": True,
    "gpu_memory_utilization": 0.15,
    "block_size": 64,
    "cpu_offload_params": ["experts"],
    "kv_events_config": {"topic": "mine"},  # `EngineArgs` would leave this one a dict.
    "attention_backend": "CPU_ATTN",
    "optimization_level": 0,
}
WRONG = {
    "misspelt": {"kv_cache_dtyp": "fp8"},
    "choice": {"scheduling_policy": "priorty"},
    "key": {"compilation_config": {"mdoe": 0}},
}


def after_infinite_logits(engine, llm):
    """The sampler names a token past the vocabulary, and the prefix cache cannot be reset."""
    from sdk._engines.vllm.worker_extension import WorkerExtension

    (runner,) = llm.collective_rpc(lambda worker: worker.model_runner)

    def first_token(id_, prompt):
        engine.add(replace(request(id_, prompt, 1), logprobs=0))
        while not (tokens := engine.step()):
            pass
        engine.remove(id_)
        return tokens[0]

    def state():
        is_zero = not any(layer.any() for layer in runner.kv_caches)
        return {"is_zero": is_zero, "has_room": engine.has_room(request(0, [5], 1))}

    prompt = [5 + n % 50 for n in range(200)]
    seen = {"logprobs": [first_token(20, prompt).scores.chosen]}
    sample, compute_logits = runner.sampler.sample, runner.model.compute_logits

    def astray(*arguments, **named):
        tokens, *rest = sample(*arguments, **named)
        return tokens + 10**6, *rest

    def overflowing(states):
        logits = compute_logits(states)
        logits[:, -1] = math.inf
        return logits

    with (
        mock.patch.object(llm, "reset_prefix_cache", return_value=False),
        mock.patch.object(runner.model, "compute_logits", overflowing),
        mock.patch.object(runner.sampler, "sample", astray),
    ):
        WorkerExtension.clamp_sampled_tokens(SimpleNamespace(model_runner=runner))
        seen["infinite"] = first_token(21, [5, 6, 7]).id
    seen["not_reset"] = state()
    seen["logprobs"].append(first_token(22, prompt).scores.chosen)
    return seen | {"reset": state()}


def main(folder):
    from sdk._engines.vllm import engine as adapter
    from sdk._engines.vllm.arguments import engine_arguments

    # isort: split
    from vllm.sampling_params import StructuredOutputsParams

    config = EngineConfig(
        path=Path(folder),
        dtype="float32",
        context_length=512,
        may_shrink_context=False,
        trust_remote_code=False,
        options=OPTIONS,
    )
    seen = {}
    for name, options in WRONG.items():
        try:
            adapter.load(replace(config, options=options))
        except InvalidRequestError as error:
            seen[name] = str(error)
    loads = [engine_arguments(config, adapter.WorkerExtension) for _ in range(2)]
    seen["engine_seeds"] = [arguments.seed for arguments in loads]
    seen["language_model_only"] = loads[0].language_model_only

    engine = adapter.load(config)
    llm = engine._engine._engine
    got = llm.vllm_config
    tokens, sequences = type(loads[0]).get_batch_defaults(1)
    context = adapter.UsageContext.LLM_CLASS
    seen["llm_batch"] = [tokens[context], sequences[context]]
    seen["batch"] = [got.scheduler_config.max_num_batched_tokens, got.scheduler_config.max_num_seqs]
    seen["tokenizer_mode"] = got.model_config.tokenizer_mode
    seen["options"] = [
        got.cache_config.block_size,
        repr(got.offload_config.uva.cpu_offload_params),
        got.kv_events_config.topic,
        got.attention_config.backend.name,
        got.optimization_level.name,
    ]

    add_request, seen["seeds"] = llm.add_request, []

    def spy(id_, prompt, parameters, **more):
        seen["seeds"].append(parameters.seed)
        if id_ == "11":  # Below, vLLM is made to reject the tokens of a request with a grammar.
            parameters.structured_outputs = StructuredOutputsParams(grammar='start: "a"')
        return add_request(id_, prompt, parameters, **more)

    llm.add_request = spy
    warm = replace(GREEDY, temperature=2.0, seed=7)
    seeded = [
        request(n, [5, 6, 7], 24, sampling) for n, sampling in enumerate([GREEDY, *[warm] * 4])
    ]
    seen["answers"] = drain(engine, [replace(r, is_seeded=r.id < 3) for r in seeded])

    manager = llm.engine_core.engine_core.scheduler.structured_output_manager
    manager.accept_tokens = lambda vllm_request, _: not vllm_request.use_structured_output
    engine.add(request(10, [5, 6, 7], 24))
    engine.add(request(11, [5, 6, 7], 24))
    seen["survivor"], seen["failures"] = [], []
    while len(seen["survivor"]) < 24 or not seen["failures"]:
        for token in engine.step():
            if token.request_id == 10:
                seen["survivor"].append(token.id)
            else:
                seen["failures"].append(token.failure)
                engine.remove(11)
    engine.remove(10)

    # Aborted, and added again with what it had generated.
    engine.add(request(12, [5, 6, 7], 24))
    begun = [token.id for _ in range(5) for token in engine.step()]
    engine.remove(12)
    seen["continued"] = begun + drain(engine, [request(0, [5, 6, 7, *begun], 24 - len(begun))])[0]
    seen |= after_infinite_logits(engine, llm)
    engine.close()
    print("\nobserved", json.dumps(seen))


if __name__ == "__main__":
    main(sys.argv[1])
