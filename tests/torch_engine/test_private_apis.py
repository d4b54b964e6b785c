"""When an upstream's private API goes, the engine still gives the right tokens."""

import subprocess
import sys

import pytest

from tests.models import reference, tiny
from tests.support.environments import ROOT
from tests.torch_engine.support import drain, expected, make, request, start

on_torch = pytest.mark.engine("torch")


def hide(monkeypatch, owner, name):
    """As if it were renamed: the library still finds it, and the SDK does not."""
    real = owner.__getattribute__

    def look_up(self, wanted):
        if wanted == name and sys._getframe(1).f_globals["__name__"].startswith("sdk."):
            raise AttributeError(name)
        return real(self, wanted)

    monkeypatch.setattr(owner, "__getattribute__", look_up)


def started_right(model):
    wanted, engine = expected(model, [3, 4, 5], 9), start(model)
    assert drain(engine, [request(0, [3, 4, 5], 9)]) == [wanted]
    return engine._batched


@on_torch
@pytest.mark.parametrize("module", ["_ops", "utils._python_dispatch", "utils._pytree"])
def test_a_missing_module_of_torch_costs_only_graph_capture(monkeypatch, capsys, module):
    model = make("llama")
    assert started_right(make("llama")).decode_graph is not None
    for name in ("decode_graph", "graph_capture"):
        monkeypatch.delitem(sys.modules, f"sdk._engines.torch.cpu.{name}")
    monkeypatch.setitem(sys.modules, f"torch.{module}", None)
    assert started_right(model).decode_graph is None
    assert "Graph capture is off for this model" in capsys.readouterr().err


@on_torch
@pytest.mark.parametrize("name", ["_schema", "decompose", "tags", "overloadpacket", "_nn"])
def test_a_missing_attribute_of_torch_costs_only_graph_capture(monkeypatch, name):
    import torch

    model = make("llama")
    if name == "_nn":
        monkeypatch.setattr(torch._C, "__class__", type("Module", (type(torch._C),), {}))
    hide(monkeypatch, type(torch._C) if name == "_nn" else torch._ops.OpOverload, name)
    assert started_right(model).decode_graph is None


@on_torch
def test_a_matmul_kernel_that_breaks_leaves_torchs_own(monkeypatch, capsys):
    import torch

    from sdk._engines.torch.cpu import linear

    monkeypatch.setattr(linear, "_MIN_WEIGHTS", 1)
    monkeypatch.delattr(torch.nn.functional, "embedding_bag")
    engines = [start(make("llama").bfloat16(), cpu_accelerators=on) for on in (True, False)]
    ours, ordinary = (drain(engine, [request(0, [3, 4, 5], 9)]) for engine in engines)
    assert ours == ordinary
    assert "Matmul autotuning is off for this model" in capsys.readouterr().err


@on_torch
@pytest.mark.parametrize("runner", ["BatchedRunner", "SequentialRunner"])
def test_the_name_of_the_models_attention_is_not_needed(monkeypatch, runner):
    model = make("llama")
    if runner == "SequentialRunner":  # Found out only once its attention has been replaced.
        model.model.norm.register_forward_hook(lambda _, __, output: output * output.shape[1])
    hide(monkeypatch, type(model.config), "_attn_implementation")
    assert (started_right(model) is None) == (runner == "SequentialRunner")


_ON_VLLM = """
import sys, types
from pathlib import Path
from sdk._engines.vllm import engine as vllm
from sdk._engines.interface import EngineConfig
from tests.torch_engine.support import drain, request
import transformers

folder, text = sys.argv[1:]
options = {"enforce_eager": True, "gpu_memory_utilization": 0.15}
engine = vllm.load(EngineConfig(
    path=Path(folder), dtype="float32", context_length=640, may_shrink_context=False,
    trust_remote_code=False, options=options,
))
adapter = engine._engine
real = adapter._engine

def step():
    outputs = real.step()
    for output in outputs:
        output.metrics = object()
    return outputs

adapter._engine = types.SimpleNamespace(
    add_request=real.add_request, abort_request=real.abort_request, step=step
)
prompt = transformers.AutoTokenizer.from_pretrained(folder).encode(text)
print("tokens", *drain(engine, [request(0, prompt, 9)]))
vllm.WorkerExtension().zero_kv_cache()
engine.close()
"""


@pytest.mark.engine("vllm")
def test_vllms_internals_are_not_needed():
    case = reference("sliding")[0]
    command = [sys.executable, "-c", _ON_VLLM, tiny("sliding"), case["prompt"]]
    printed = subprocess.check_output(command, cwd=ROOT, text=True)
    assert f"tokens {case['token_ids'][:9]}" in printed
