"""`auto` prefers an engine that can run the model, here on a Mac that has MLX and torch."""

import pytest

import sdk
from sdk._engines import selection
from sdk._engines.selection import Machine
from sdk._models import finding
from sdk._types.request import LoadRequest
from tests.models import tiny, vision
from tests.models.operations import made

pytestmark = pytest.mark.engine("torch")


def found(monkeypatch, folder, installed=("mlx", "torch"), **fields):
    monkeypatch.setattr(Machine, "detect", lambda: Machine((), True, frozenset(installed)))
    request = LoadRequest(model=str(folder), **fields)
    return finding.find(request, *finding.choose_engine(request, is_gguf=False), print)


@pytest.mark.parametrize(
    ("name", "engine", "second"),
    [
        ("projected", "torch", None),
        ("sigmoid", "torch", None),
        ("plain", "mlx", None),
        ("gemma3", "mlx", "torch"),
    ],
)
def test_by_the_kind_of_model(monkeypatch, name, engine, second):
    choice = found(monkeypatch, (vision.made if name == "gemma3" else made)(name))
    assert (choice.engine, (choice.second_choice or [None])[0]) == (engine, second)


@pytest.mark.parametrize("name", ["projected", "sigmoid"])
def test_with_mlx_vlm_an_encoder_gets_mlx_and_then_torch(monkeypatch, name):
    monkeypatch.setattr(selection, "_is_installed", lambda _: True)
    choice = found(monkeypatch, made(name))
    assert (choice.engine, choice.second_choice[0]) == ("mlx", "torch")
    assert found(monkeypatch, made(name), engine="mlx").second_choice is None
    assert found(monkeypatch, made(name), ["mlx"]).second_choice is None


def test_for_a_choice_of_adapters(monkeypatch):
    adapters = {"a": str(made("plain"))}
    choice = found(monkeypatch, tiny("sliding"), adapters=adapters)
    assert (choice.engine, list(choice.adapters)) == ("mlx", ["a"])


def test_where_no_engine_can_run_it(monkeypatch):
    with pytest.raises(sdk.ModelLoadError, match=r"without mlx-vlm.*\[mlx-vlm\] extra"):
        found(monkeypatch, made("sigmoid"), ["mlx"])
