"""The torch engine's segments, in this process, on small random models of many architectures."""

import copy
import random
import types

import msgspec
import pytest

from sdk._engines.interface import Sampling, TokenRequest

pytestmark = pytest.mark.engine("torch")

SMALL = {
    "vocab_size": 99,
    "hidden_size": 32,
    "intermediate_size": 48,
    "num_hidden_layers": 2,
    "num_attention_heads": 4,
    "initializer_range": 0.2,
    "pad_token_id": 0,
    "bos_token_id": 1,
    "eos_token_id": 2,
}
GROUPED = {"num_key_value_heads": 2, "head_dim": 8}
EXPERTS = {"num_experts_per_tok": 2, "moe_intermediate_size": 16}
LONG_ROPE = {"rope_type": "longrope", "short_factor": [1.0] * 4, "long_factor": [4.0] * 4}
DYNAMIC_ROPE = {"rope_type": "dynamic", "factor": 32.0, "rope_theta": 1e4}
BATCHED = {
    "llama": GROUPED,
    "qwen2": {**GROUPED, "rope_parameters": DYNAMIC_ROPE, "max_position_embeddings": 1024},
    "gpt2": {},
    "gpt_neox": {},
    "mistral": {**GROUPED, "sliding_window": 7},
    "qwen3_moe": {**GROUPED, **EXPERTS, "num_experts": 4},
    "gemma2": {**GROUPED, "sliding_window": 7, "attn_logit_softcapping": 0.5},
    "gpt_oss": {**GROUPED, "sliding_window": 7, "num_local_experts": 4, "num_experts_per_tok": 2},
    "deepseek_v3": {"num_key_value_heads": 4, "kv_lora_rank": 8, "q_lora_rank": 8},
}
SEQUENTIAL = {
    "bloom": {},
    "mamba": {},
    "lfm2": {"num_key_value_heads": 2, "layer_types": ["conv", "full_attention"]},
    "phi3": {"rope_parameters": LONG_ROPE},
    "granite": {**GROUPED, "rope_parameters": DYNAMIC_ROPE, "max_position_embeddings": 32},
    "llama4_text": {**GROUPED, "no_rope_layers": [0, 0], "floor_scale": 8, "moe_layers": []},
}
GREEDY = Sampling(repetition_penalty=1, temperature=0, min_p=0, top_k=0, top_p=1, seed=0)
DEVICES = ["cpu", pytest.param("cuda", marks=pytest.mark.cuda)]


def make(kind, device="cpu"):
    import torch
    import transformers

    torch.manual_seed(0)
    config = transformers.AutoConfig.for_model(kind, **SMALL, **(BATCHED | SEQUENTIAL)[kind])
    # Only this attention has all that an architecture can ask for.
    model = transformers.AutoModelForCausalLM.from_config(config, attn_implementation="eager")
    return model.to(device).eval()


def start(model, **options):
    from sdk._engines.torch.engine import TorchEngine

    return TorchEngine(model, 1024, options)


def request(id_, prompt, length, sampling=GREEDY):
    return TokenRequest(
        id=id_,
        prompt=prompt,
        max_tokens=length,
        stop_tokens=frozenset(),
        sampling=sampling,
        logprobs=None,
    )


def drain(engine, requests):
    """One request joins at each step, and each leaves when it has its tokens."""
    waiting, answers, running = list(requests), {r.id: [] for r in requests}, 0
    while waiting or running:
        if waiting:
            engine.add(waiting.pop(0))
            running += 1
        for token in engine.step():
            answers[token.request_id].append(token.id)
            if len(answers[token.request_id]) == requests[token.request_id].max_tokens:
                engine.remove(token.request_id)
                running -= 1
    return list(answers.values())


def expected(model, prompt, length):
    import torch

    inputs = torch.tensor([prompt], device=model.device)
    model = copy.deepcopy(model)  # Dynamic RoPE would remember this prompt.
    output = model.generate(inputs, max_new_tokens=length, do_sample=False, eos_token_id=None)
    return output[0, len(prompt) :].tolist()


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("kind", [*BATCHED, *SEQUENTIAL])
def test_requests_that_come_and_go_get_generates_tokens(kind, device):
    model, draw = make(kind, device), random.Random(0)
    prompts = [draw.choices(range(3, 99), k=length) for length in (58, 1, 20, 130, 64, 5)]
    prompts.append([*prompts[0][:30], 3, 4])
    lengths = [14, 30, 3, 8, 6, 20, 5]
    wanted = [expected(model, *pair) for pair in zip(prompts, lengths, strict=True)]
    engine = start(model, prefill_step_size=24)
    assert type(engine._runner).__name__ == (
        "BatchedRunner" if kind in BATCHED else "SequentialRunner"
    )
    assert drain(engine, list(map(request, range(7), prompts, lengths))) == wanted


def pack(monkeypatch, model, *, free=2**40, quicker_at=(1, 2, 4, 8)):
    """Whether each of the model's linear layers was packed."""
    import torch

    from sdk._engines.torch import packed_gemv

    monkeypatch.setattr(packed_gemv, "_is_quicker", lambda _, rows: rows in quicker_at)
    monkeypatch.setattr(packed_gemv, "_TRIAL_BYTES", 1)
    layers = [module for module in model.modules() if type(module) is torch.nn.Linear]
    packed_gemv.speed_up(layers, free)
    return [isinstance(layer.forward, packed_gemv.PackedGemv) for layer in layers]


@pytest.mark.parametrize("dtype", ["float32", "bfloat16", "bfloat16 packed"])
@pytest.mark.parametrize("kind", ["llama", "gpt2", "gpt_neox", "mistral", "gemma2"])
def test_a_batch_of_one_is_replayed_from_a_graph_with_the_very_same_logits(
    monkeypatch, kind, dtype
):
    import torch

    model = make(kind).to(getattr(torch, dtype.split()[0]))
    if "packed" in dtype:
        assert all(pack(monkeypatch, model))
    model.config.pad_token_id = None  # GPT-2 would look for it in each input.
    engine = start(model)
    calls, forward = [], model.forward
    model.__dict__["_compiled_call_impl"] = lambda *a, **k: calls.append(1) or forward(*a, **k)

    def scores(prompt):
        engine.add(msgspec.structs.replace(request(0, prompt, 70), logprobs=99))
        tokens = [engine.step() for _ in range(70)]  # Past the window, and into a larger bucket.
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


def test_a_graph_replays_each_kernel_with_onednn_as_it_was_captured():
    import torch

    from sdk._engines.torch.graph_capture import Graph
    from sdk._engines.torch.matmul import without_onednn

    graph, seen = Graph(), []
    inputs, weight = torch.zeros(1, 4), torch.eye(4)

    def look():
        seen.append(torch.backends.mkldnn.enabled)

    with graph.capture():
        outputs = without_onednn(inputs, weight)
    graph._steps.insert(-1, look)
    inputs.fill_(2)
    graph.replay()
    look()
    assert (outputs.tolist(), seen) == ([[2] * 4], [False, True])


def test_a_model_that_mixes_tokens_outside_attention_is_found_out():
    model = make("llama")
    model.model.norm.register_forward_hook(lambda module, inputs, output: output.cumsum(1))
    assert type(start(model)._runner).__name__ == "SequentialRunner"


def test_threads_follow_the_free_cores_and_the_tokens_stay():
    import torch

    from sdk._engines.torch.engine import TorchEngine

    model, before = make("llama"), torch.get_num_threads()
    answers, threads, tokens = iter([None, 1, None, 2, 99]), [], []
    wanted = expected(model, [3, 4], 4)
    torch.set_num_threads(3)
    try:
        engine = TorchEngine(model, 1024, {}, types.SimpleNamespace(measure=answers.__next__))
        engine.add(request(0, [3, 4], 4))
        for _ in range(4):
            tokens += [token.id for token in engine.step()]
            threads.append(torch.get_num_threads())
    finally:
        torch.set_num_threads(before)
    assert (threads, tokens) == ([1, 1, 2, 3], wanted)


def test_a_long_prefill_does_not_stall_a_stream():
    engine = start(make("llama"), prefill_step_size=16)
    engine.add(request(0, [3], 99))
    engine.step()
    engine.add(request(1, [4] * 160, 1))
    steps = [[token.request_id for token in engine.step()] for _ in range(10)]
    assert [sorted(step) for step in steps] == [[0]] * 9 + [[0, 1]]


def test_caches_stay_within_the_budget_when_answers_outgrow_it():
    model = make("llama")
    requests = [request(n, [3 + n] * 50, 100) for n in range(6)]
    wanted = [expected(model, r.prompt, 100) for r in requests]
    engine = start(model, cache_bytes=280_000)
    step, sizes = engine.step, []

    def measured_step():
        tokens = step()
        sizes.append(sum(p.nbytes for bucket in engine._runner._kv_cache for p in bucket.kv))
        return tokens

    engine.step = measured_step
    assert drain(engine, requests) == wanted
    assert 0 < max(sizes) <= 210_000 < 6 * 150 * 256  # A token takes 256 bytes.


@pytest.mark.parametrize("kernel", ["transposed", "without_onednn", "widened"])
@pytest.mark.parametrize("rows", [1, 3, 70])
def test_every_matmul_kernel_gives_the_product(monkeypatch, kernel, rows):
    import torch

    from sdk._engines.torch import matmul

    monkeypatch.setattr(matmul, "_quickest", lambda *_: getattr(matmul, kernel))
    monkeypatch.setattr(matmul.packed_gemv, "_is_quicker", lambda *_: False)
    layers = torch.nn.Sequential(*(torch.nn.Linear(1500, 1500) for _ in range(3))).bfloat16()
    inputs = torch.randn(1, rows, 1500).bfloat16()
    with torch.inference_mode():
        usual = layers(inputs)
        matmul.speed_up(layers)
        assert "forward" in vars(layers[0])
        torch.testing.assert_close(layers(inputs), usual, atol=0.02, rtol=0.02)


def test_a_prompt_is_multiplied_as_a_trial_of_its_own_size_chose(monkeypatch):
    import torch

    from sdk._engines.torch import matmul

    def quickest(weights, rows):
        return lambda inputs, weight: inputs.new_full((len(inputs), len(weight)), rows)

    monkeypatch.setattr(matmul, "_quickest", quickest)
    layer = torch.nn.Linear(2048, 1024, bias=False)
    with torch.inference_mode():
        matmul.speed_up(torch.nn.Sequential(layer, copy.deepcopy(layer)))
        tried = [int(layer(torch.ones(rows, 2048))[0, 0]) for rows in (3, 64, 200, 999)]
    assert tried == [4, 64, 256, 256]


def test_a_weight_of_a_class_of_its_own_is_left_alone():
    import torch

    from sdk._engines.torch import matmul

    class Quantised(torch.Tensor):
        pass

    layers = torch.nn.Sequential(*(torch.nn.Linear(1500, 1500) for _ in range(4))).bfloat16()
    layers[0].weight = torch.nn.Parameter(layers[0].weight.detach().as_subclass(Quantised))
    with torch.inference_mode():
        matmul.speed_up(layers)
    assert ["forward" in vars(layer) for layer in layers] == [False, True, True, True]


@pytest.mark.parametrize("dtype", ["bfloat16", "float16"])
@pytest.mark.parametrize("size", [(1, 1), (7, 95), (576, 96), (300, 97), (5000, 960)], ids=str)
@pytest.mark.parametrize("leading", [(), (1,), (1, 1), (1, 3), (2, 4), (9,), (0,)], ids=str)
def test_packed_gemv_gives_the_product_rounded_once(monkeypatch, dtype, size, leading):
    import torch

    torch.manual_seed(0)
    layer = torch.nn.Linear(*size, bias=False, dtype=getattr(torch, dtype))
    inputs = torch.randn(*leading, 2 * size[0]).to(layer.weight.dtype)[..., ::2]
    assert pack(monkeypatch, layer) == [True]
    with torch.inference_mode():
        exact, eps = inputs.double() @ layer.weight.double().T, torch.finfo(inputs.dtype).eps
        torch.testing.assert_close(layer(inputs).double(), exact, atol=1e-5, rtol=eps)


@pytest.mark.parametrize(("quicker_at", "others"), [([2, 8], [3, 8]), ([1, 4], [2, 3, 8])])
def test_packed_gemv_takes_only_as_many_rows_as_it_is_quicker_for(monkeypatch, quicker_at, others):
    import torch

    layer, left = torch.nn.Linear(8, 8, dtype=torch.bfloat16), []
    layer.forward = lambda inputs: left.append(len(inputs))
    assert pack(monkeypatch, layer, quicker_at=quicker_at) == [True]
    with torch.inference_mode():
        for rows in (1, 2, 3, 8):
            layer(layer.weight.new_ones(rows, 8))
    assert left == others


def test_packed_gemv_adds_the_bias(monkeypatch):
    import torch

    layer = torch.nn.Linear(8, 100, dtype=torch.bfloat16)
    assert pack(monkeypatch, layer) == [True]
    with torch.inference_mode():
        assert torch.equal(layer(layer.weight.new_zeros(1, 8))[0], layer.bias)


def test_weights_are_copied_only_if_they_are_16_bit_small_and_quicker_so(monkeypatch):
    model = make("llama")
    assert not any(pack(monkeypatch, model))
    model = model.bfloat16()
    assert not any(pack(monkeypatch, model, quicker_at=[]))
    assert not any(pack(monkeypatch, model, free=200_000))  # Its matrices take 37,056 bytes.
    assert all(pack(monkeypatch, model, free=300_000))


@pytest.mark.parametrize("device", DEVICES)
def test_the_waits_on_the_device_in_a_step_do_not_grow_with_the_batch(device):
    import torch

    class Waits(torch.overrides.TorchFunctionMode):
        count = 0

        def __torch_function__(self, function, types, arguments=(), keywords=None):
            reads = ("item", "tolist", "cpu", "numpy", "nonzero", "__bool__", "__int__", "tensor")
            self.count += function.__name__ in reads
            return function(*arguments, **keywords or {})

    def waits(batch):
        engine = start(make("llama", device))
        drawn = Sampling(
            repetition_penalty=1.2, temperature=1, min_p=0.1, top_k=9, top_p=0.9, seed=0
        )
        for n in range(batch):
            engine.add(request(n, [3] * (1 + n % 5), 9, drawn))
        engine.step()
        with Waits() as counted:
            assert len(engine.step()) == batch
        return counted.count

    assert 0 < waits(2) == waits(24)
