"""CUDA's fast paths together give `generate`'s tokens, and each falls back if it does not.

With no GPU, kernels run under Triton's interpreter, and a graph is replayed by running its step
again with every read on the host forbidden.
"""

import contextlib
import random
from unittest import mock

import pytest

import sdk
from tests.torch_engine.support import drain, expected, kernel_device, make, request, start

pytestmark = [pytest.mark.engine("torch"), pytest.mark.triton]

PROMPTS = [random.Random(n).choices(range(3, 99), k=size) for n, size in enumerate((21, 2, 1))]


def capture_by_rerunning():
    import torch

    class NoReading(torch.overrides.TorchFunctionMode):
        def __torch_function__(self, function, types, arguments=(), keywords=None):
            name = function.__name__
            assert name not in ("item", "tolist", "nonzero", "__bool__", "__int__", "tensor"), name
            return function(*arguments, **keywords or {})

    def capture(step):
        with NoReading():
            step()
        return step

    return capture


@pytest.fixture
def begin(monkeypatch):
    from sdk._engines.torch import fast_paths
    from sdk._engines.torch.cuda_graphs import CudaCapture

    is_real = kernel_device() == "cuda"
    if not is_real:  # The interpreter takes milliseconds for each program.
        monkeypatch.setattr(fast_paths, "SIZES", (1, 4))
        monkeypatch.setattr(fast_paths, "_TRIAL_LENGTH", 5)
        monkeypatch.setattr("sdk._engines.torch.kernels.attention._BUSY_PROGRAMS", 1)

    def begin(model, *, compiles=False, capture=None, **more):
        paths = fast_paths.GpuPaths(
            kernels=True,
            looks_ahead=True,
            compiler=("inductor" if is_real else "aot_eager") if compiles else None,
            make_capture=capture or (CudaCapture if is_real else capture_by_rerunning),
        )
        return start(model, paths=paths, cpu_accelerators=False, **more)

    return begin


def small(kind):
    return make(kind, kernel_device(), num_key_value_heads=4 if kind == "deepseek_v3" else 1)


def assert_generates(engine, wanted):
    assert drain(engine, [request(n, prompt, 4) for n, prompt in enumerate(PROMPTS)]) == wanted


@pytest.mark.parametrize("kind", ["gpt_oss", "qwen3_5_text"])
def test_a_decode_step_is_one_graph(begin, capsys, kind):
    model = small(kind)
    wanted, engine = [expected(model, prompt, 4) for prompt in PROMPTS], begin(model)
    assert " is off " not in capsys.readouterr().err
    graph, replayed = engine._runner.decode_graph, []
    run = graph.run
    graph.run = lambda batch: replayed.append(logits := run(batch)) or logits
    assert_generates(engine, wanted)
    assert [logits is not None for logits in replayed[-3:]] == [True] * 3
    assert replayed[0] is None or kernel_device() == "cuda"


@pytest.mark.parametrize(("kind", "kinds_of_layer"), [("llama", 1), ("lfm2", 2)])
def test_each_kind_of_layer_is_compiled_at_load_and_never_again(
    begin, capsys, kind, kinds_of_layer
):
    import torch

    torch.compiler.reset()
    model = small(kind)
    wanted = [expected(model, prompt, 4) for prompt in PROMPTS]
    most = 4 * kinds_of_layer  # For one token and for more, with `NoReading` and without.
    with torch._dynamo.config.patch(recompile_limit=most, fail_on_recompile_limit_hit=True):
        engine = begin(model, compiles=True)
    assert " is off " not in capsys.readouterr().err
    attention = model.model.layers[-1].self_attn
    assert (
        len({p.weight.untyped_storage().data_ptr() for p in (attention.q_proj, attention.v_proj)})
        == 1
    )
    with torch.compiler.set_stance("fail_on_recompile"):
        assert_generates(engine, wanted)


@pytest.mark.parametrize(
    ("name", "target"),
    [
        ("The attention kernel", "kernels.attention.KernelAttention.launch"),
        ("Merging projections", "fusion._MergedLinears.forward"),
        ("The sampling kernel", "kernels.sampling.choose"),
        ("CUDA graph capture", "cuda_graphs.StepGraphs.run"),
    ],
)
def test_a_fast_path_that_gives_other_values_is_left_off(begin, monkeypatch, capsys, name, target):
    import pkgutil

    real = pkgutil.resolve_name(target := f"sdk._engines.torch.{target}")
    monkeypatch.setattr(target, lambda *arguments: -real(*arguments))
    model = small("llama")
    wanted, engine = [expected(model, prompt, 4) for prompt in PROMPTS], begin(model)
    lines = [line for line in capsys.readouterr().err.splitlines() if " is off " in line]
    assert [line.partition(" is off ")[0] for line in lines] == [name]
    assert_generates(engine, wanted)


@pytest.fixture
def fake_cuda(monkeypatch):
    """Enough of `torch.cuda` for `CudaCapture`. A replay runs the step that was captured."""
    import torch

    from sdk._engines.torch.cuda_graphs import CudaCapture

    if kernel_device() == "cuda":
        pytest.skip("it has the real one")
    for name in ("graph_pool_handle", "Stream", "CUDAGraph", "current_stream", "stream"):
        monkeypatch.setattr(torch.cuda, name, mock.create_autospec(getattr(torch.cuda, name)))
    torch.cuda.current_stream.return_value = torch.cuda.Stream.return_value
    torch.cuda.stream.return_value = contextlib.nullcontext()
    modes = [0]
    monkeypatch.setattr(torch.cuda, "get_sync_debug_mode", lambda: modes[-1])
    monkeypatch.setattr(torch.cuda, "set_sync_debug_mode", modes.append)
    return lambda: lambda step: CudaCapture()(step) and step


def test_small_steps_keep_their_graphs_if_large_ones_wait_for_the_gpu(begin, fake_cuda, capsys):
    import torch

    def wait(module, inputs, output):
        if output.shape[1] > 1 and torch.cuda.get_sync_debug_mode():
            raise RuntimeError("called a synchronizing CUDA operation")

    model = small("llama")
    wanted = [expected(model, prompt, 4) for prompt in PROMPTS]
    model.model.norm.register_forward_hook(wait)
    engine = begin(model, capture=fake_cuda)
    assert "A step of 4 tokens or more has no CUDA graph: called a" in capsys.readouterr().err
    graph = torch.cuda.CUDAGraph.return_value
    assert [call[0] for call in graph.method_calls] == ["capture_begin", "capture_end"]
    assert (engine._runner.decode_graph._sizes, torch.cuda.get_sync_debug_mode()) == ([1], 0)
    assert_generates(engine, wanted)


def test_no_graph_is_for_more_recurrent_states_than_the_cache_can_hold(monkeypatch):
    import torch

    from sdk._engines.torch import fast_paths

    runner, graphs = start(small("lfm2"))._runner, mock.Mock(**{"return_value.run": lambda _: None})
    runner.mixers.pool.max_rows = 20
    monkeypatch.setattr(fast_paths, "StepGraphs", graphs)
    with torch.inference_mode():
        fast_paths._capture_graphs(runner, None, 64, contextlib.ExitStack())
    assert graphs.call_args.args[1] == [1, 2, 4, 8, 16]


def test_a_fault_that_ends_all_work_on_the_gpu_names_the_option_that_avoids_it(begin, monkeypatch):
    def fail(*_):
        raise RuntimeError("CUDA error: an illegal memory access was encountered\nCUDA kernel...")

    monkeypatch.setattr("sdk._engines.torch.kernels.sampling.choose", fail)
    monkeypatch.setattr("torch.cuda.is_initialized", lambda: True)
    monkeypatch.setattr("torch.cuda.synchronize", fail)
    with pytest.raises(sdk.ModelLoadError, match=r'^The sampling kernel.*illegal.*"triton": False'):
        begin(small("llama"))


def test_adapters_share_one_row_and_its_graph(begin, tmp_path, capsys):
    import copy

    import peft
    from msgspec.structs import replace

    from sdk._engines.torch.lora import Lora
    from sdk._models.adapters import read_adapter

    model, adapters, wanted = small("llama"), {}, []
    for name, prompt, rank, targets in zip(
        "abc",
        PROMPTS,
        (2, 5, 3),
        (["q_proj", "embed_tokens"], ["q_proj", "down_proj"], ["lm_head"]),
        strict=True,
    ):
        config = peft.LoraConfig(r=rank, target_modules=targets, init_lora_weights=False)
        tuned = peft.get_peft_model(copy.deepcopy(model), config)
        tuned.save_pretrained(tmp_path / name, save_embedding_layers=False)
        adapters[name] = Lora(model, read_adapter(tmp_path / name))
        wanted.append(expected(tuned, prompt, 5))
        assert wanted[-1] != expected(model, prompt, 5)
    wanted.append(expected(model, PROMPTS[0], 5))
    engine, batches = begin(model, adapters=adapters), []
    assert " is off " not in capsys.readouterr().err
    graph = engine._runner.decode_graph
    run = graph.run

    def record(batch):
        logits = run(batch)
        batches.append((batch.adapters, len(batch.runs), logits is not None))
        return logits

    graph.run = record
    pairs = enumerate(zip([*PROMPTS, PROMPTS[0]], [*"abc", None], strict=True))
    requests = [replace(request(n, prompt, 5), adapter=name) for n, (prompt, name) in pairs]
    assert drain(engine, requests) == wanted
    assert ({"a", "b"}, 3, True) in batches
    assert ({"c"}, 1, False) in batches  # The head sees only some of the row's tokens.
