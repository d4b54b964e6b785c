"""The CPU's accelerators give the ordinary results, and can be switched off."""

import subprocess
import sys
import time

import msgspec
import pytest

from tests.support.environments import ROOT
from tests.torch_engine.support import (
    force_kernels,
    make,
    request,
    start,
)

pytestmark = pytest.mark.engine("torch")


@pytest.mark.parametrize("accelerate", [True, False])
def test_switched_off_they_are_not_even_imported(accelerate):
    program = f"""
import sys
from tests.torch_engine.support import *
model = make("llama")
wanted = expected(model, [3, 4], 9)
assert drain(start(model, cpu_accelerators={accelerate}), [request(0, [3, 4], 9)]) == [wanted]
print("sdk._engines.torch.cpu" in sys.modules)
"""
    printed = subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True)
    assert printed.split()[-1] == str(accelerate)


@pytest.mark.parametrize("kernel", ["float32", "default", "widened", "packed"])
@pytest.mark.parametrize("kind", ["llama", "gpt2", "gpt_neox", "mistral", "gemma2"])
def test_a_batch_of_one_is_replayed_with_the_very_same_logits(monkeypatch, kind, kernel):
    model = make(kind) if kernel == "float32" else make(kind).bfloat16()
    force_kernels(monkeypatch, kernel)
    model.config.pad_token_id = None  # GPT-2 would look for it in each input.
    engine, calls = start(model), []
    model.register_forward_hook(lambda *_: calls.append(1))

    def scores(prompt):
        engine.add(msgspec.structs.replace(request(0, prompt, 70), logprobs=99))
        tokens = [engine.step() for _ in range(70)]  # Past the window, and into other pages.
        engine.remove(0)
        return tokens

    replayed = scores([5, 6, 7])
    assert len(calls) == 1
    engine._runner.decode_graph = None
    assert scores([5, 6, 7]) == replayed
    assert len(calls) == 71


@pytest.mark.parametrize("read", [lambda x: x.sum().item(), lambda x: x.flatten().tolist()[0]])
def test_a_model_that_branches_on_a_value_gets_no_graph(read):
    def later(module, inputs, output):  # Beyond the reach of any trial at load.
        return [-part for part in output] if read(inputs[1][:, -1]) > 20 else output

    model = make("llama")
    rotary = model.model.rotary_emb
    rotary.register_forward_hook(
        lambda module, args, named, output: later(module, [*args, *named.values()], output),
        with_kwargs=True,
    )
    runner = start(model)._runner
    assert (type(runner).__name__, runner.decode_graph) == ("BatchedRunner", None)


def install(monkeypatch, model, *names):
    from sdk._engines.torch.cpu import linear

    force_kernels(monkeypatch, *names)
    linear.install_kernels(model, 1)


@pytest.mark.parametrize("kernel", ["packed", "widened"])
@pytest.mark.parametrize("dtype", ["bfloat16", "float16"])
@pytest.mark.parametrize("size", [(1, 1), (7, 95), (576, 96), (300, 97), (5000, 960)], ids=str)
@pytest.mark.parametrize("leading", [(), (1,), (1, 1), (1, 3), (2, 4), (9,), (0,)], ids=str)
def test_a_kernel_gives_the_product_rounded_once(monkeypatch, kernel, dtype, size, leading):
    import torch

    torch.manual_seed(0)
    layer = torch.nn.Linear(*size, bias=False, dtype=getattr(torch, dtype))
    inputs = torch.randn(*leading, 2 * size[0]).to(layer.weight.dtype)[..., ::2]
    install(monkeypatch, layer, kernel)
    assert "forward" in vars(layer)
    with torch.inference_mode():
        exact, eps = inputs.double() @ layer.weight.double().T, torch.finfo(inputs.dtype).eps
        torch.testing.assert_close(layer(inputs).double(), exact, atol=1e-5, rtol=eps)


@pytest.mark.parametrize("kernel", ["default", "packed", "widened"])
def test_the_bias_is_added(monkeypatch, kernel):
    import torch

    layer = torch.nn.Linear(8, 100, dtype=torch.bfloat16)
    install(monkeypatch, layer, kernel)
    with torch.inference_mode():
        assert torch.equal(layer(layer.weight.new_zeros(1, 8))[0], layer.bias)


def test_rows_are_multiplied_as_the_trial_of_their_own_size_chose(monkeypatch):
    import torch

    from sdk._engines.torch.cpu.autotune import KERNELS, ROWS

    for rows in ROWS:
        monkeypatch.setitem(KERNELS, rows, lambda _, n=rows: lambda x: x.new_full((len(x), 1), n))
    layer = torch.nn.Linear(8, 1, bias=False, dtype=torch.bfloat16)
    install(monkeypatch, layer, *ROWS)
    tried = [int(layer(layer.weight.new_ones(rows, 8))[0, 0]) for rows in (1, 3, 9, 64, 200, 999)]
    assert tried == [1, 4, 16, 64, 256, 256]


def test_quantised_and_float32_weights_are_left_alone(monkeypatch):
    import torch

    class Quantised(torch.Tensor):
        pass

    layers = torch.nn.Sequential(*(torch.nn.Linear(8, 8) for _ in range(3))).bfloat16()
    layers[0].weight = torch.nn.Parameter(layers[0].weight.detach().as_subclass(Quantised))
    layers[1].float()
    install(monkeypatch, layers, "widened")
    assert ["forward" in vars(layer) for layer in layers] == [False, False, True]


@pytest.mark.parametrize(
    ("may_pack", "wanted"),
    [(True, ["packed"] * 4 + ["widened"] * 3), (False, ["default"] * 4 + ["widened"] * 3)],
)
def test_autotuning_takes_clear_wins_and_times_them_on_the_free_cores(
    monkeypatch, may_pack, wanted
):
    import torch

    from sdk._engines.torch.cpu import autotune

    clock, threads, before = [0.0], set(), torch.get_num_threads()
    costs = {
        "default": lambda rows: 1,
        "widened": lambda rows: 0.95 if rows <= 8 else 0.5,
        "packed": lambda rows: 1 if rows == 1 else 0.1,
    }

    def run(name, inputs):
        clock[0] += costs[name](len(inputs))
        threads.add(torch.get_num_threads())

    for name in costs:
        monkeypatch.setitem(autotune.KERNELS, name, lambda _, n=name: lambda x: run(n, x))
    monkeypatch.setattr(time, "perf_counter", lambda: clock[0])
    monkeypatch.setattr(autotune, "count_free_cores", lambda: 2)
    torch.set_num_threads(3)
    try:
        assert autotune.tune([torch.ones(4, 4)], may_pack) == wanted
        assert (threads, torch.get_num_threads()) == ({2}, 3)
    finally:
        torch.set_num_threads(before)
