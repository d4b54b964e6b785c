"""CUDA graphs are used where they give the eager logits, and fall back where they cannot."""

import pytest

from sdk._engines.interface import NOT_A_NUMBER, Sampling
from tests.torch_engine.support import BATCHED, HYBRID, drain, expected, make, request, start

pytestmark = [pytest.mark.engine("torch"), pytest.mark.cuda]

PROMPT = [5, 9, 33, 7, 61, 20]
DRAWN = Sampling(repetition_penalty=1, temperature=1, min_p=0, top_k=0, top_p=1, seed=3)
# Dynamic RoPE reads the positions on the host.
CAPTURED = [kind for kind in BATCHED if kind != "qwen2"]


@pytest.mark.parametrize("kind", CAPTURED)
def test_a_step_runs_none_of_the_models_python_and_gives_the_eager_tokens(kind):
    import torch

    models = [make(kind, "cuda").to(torch.bfloat16) for _ in range(2)]
    graphed, eager = start(models[0]), start(models[1], cuda_graphs=False)
    calls = [[], []]
    for model, seen in zip(models, calls, strict=True):
        model.get_input_embeddings().register_forward_hook(lambda *_, seen=seen: seen.append(1))
    # A size that needs no padding, so that the kernels and their rounding are the same.
    requests = [request(0, [*PROMPT, 4, 8], 20, DRAWN)]
    assert drain(graphed, requests) == drain(eager, requests)
    assert list(map(len, calls)) == [int(kind in HYBRID), 20]  # A hybrid's prefill is eager.


def test_every_size_of_batch_gets_generates_tokens():
    model = make("llama", "cuda")
    prompts = [[3 + n % 90] * (1 + n % 3) for n in range(70)]
    wanted = {tuple(prompt): expected(model, prompt, 75) for prompt in prompts[:6]}
    engine = start(model)
    assert engine._runner.decode_graph is not None
    answers = drain(engine, [request(n, prompts[n % 6], 75) for n in range(70)])
    assert answers == [wanted[tuple(prompts[n % 6])] for n in range(70)]


@pytest.mark.parametrize("fault", ["waits", "counts", "synchronises"])
def test_a_model_that_cannot_be_captured_runs_eagerly_and_still_samples(fault, capsys):
    import torch

    model, calls = make("llama", "cuda"), []
    wanted = drain(start(make("llama", "cuda"), cuda_graphs=False), [request(0, PROMPT, 9, DRAWN)])

    def misbehave(module, inputs, output):
        is_capturing = torch.cuda.is_current_stream_capturing()
        if fault == "waits":
            calls.append(output.sum().item())
        if fault == "synchronises" and is_capturing:  # Too late for the dry run to see.
            torch.cuda.synchronize()
        return -output if fault == "counts" and is_capturing else output

    model.model.norm.register_forward_hook(misbehave)
    engine = start(model)
    assert engine._runner.decode_graph is None
    assert "CUDA graph capture is off" in capsys.readouterr().err
    assert drain(engine, [request(0, PROMPT, 9, DRAWN)]) == wanted


def test_a_request_that_overflows_leaves_nothing_in_the_padding():
    import torch

    model = make("llama", "cuda")
    wanted = expected(model, PROMPT, 9)
    with torch.no_grad():
        model.get_input_embeddings().weight[98] = torch.nan
    engine = start(model)
    assert drain(engine, [request(0, [98] * 8, 1)]) == [[NOT_A_NUMBER]]
    assert drain(engine, [request(0, PROMPT, 9)]) == [wanted]


def test_a_batch_that_really_outgrows_the_gpu_is_preempted_and_the_tokens_stay(capsys):
    import torch

    model = make("llama", "cuda", head_dim=256, num_hidden_layers=4)
    requests = [request(n, [3 + n] * 500, 60) for n in range(48)]
    wanted, engine = (
        drain(start(model, triton=False), requests),
        start(make("llama", "cuda", head_dim=256, num_hidden_layers=4)),
    )
    torch.cuda.empty_cache()
    # A sequence's pages take 9 MiB.
    limit = torch.cuda.memory_reserved() + 150 * 2**20
    torch.cuda.set_per_process_memory_fraction(limit / torch.cuda.mem_get_info()[1])
    try:
        assert drain(engine, requests) == wanted
    finally:
        torch.cuda.set_per_process_memory_fraction(1.0)
    assert "Out of memory" in capsys.readouterr().err
