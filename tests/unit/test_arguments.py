"""Arguments are checked in the caller, before any engine is involved."""

import math
import sys
from fractions import Fraction

import pytest

import sdk
from sdk._backends.remote import payload
from sdk._core.arguments import chat_request, completion_request
from sdk._models.sampling_defaults import SamplingDefaults
from sdk._types.options import SAMPLING
from sdk._types.request import PastCall, Turn


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("max_tokens", [0, -1, 1.5, True, "3", 2**70]),
        ("temperature", [-0.1, 2.1, math.nan, math.inf, "1", True]),
        ("top_p", [0, 1.01, math.nan]),
        ("top_k", [-1, 0.5]),
        ("min_p", [-0.1, 2]),
        ("repetition_penalty", [0, math.inf]),
        ("seed", [-1, 2**63]),
        ("stop", ["", [""], ["a", 1], 3, b"a", "\ud800"]),
        ("logprobs", [-1, 21, True]),
        ("ignore_eos", [1, "no"]),
        ("reasoning_effort", ["max"]),
        ("template_args", [[], {1: 2}, {"a": object()}, {"a": 2**70}]),
        ("timeout", [0, -1, math.nan]),
    ],
)
def test_a_wrong_value_is_refused_by_name(name, values):
    for value in values:
        with pytest.raises(sdk.InvalidRequestError, match=name):
            chat_request("a", {name: value})


def test_other_libraries_numbers_and_none_are_taken():
    request = chat_request("a", {"temperature": Fraction(1, 2), "top_p": 1, "seed": None})
    assert (request.sampling, request.seed) == ({"temperature": 0.5, "top_p": 1.0}, None)


def test_numpys_booleans_are_taken():
    import numpy

    request = chat_request("a", {"template_args": {"a": numpy.True_}, "ignore_eos": numpy.True_})
    assert request.template_args["a"] is request.ignore_eos is True


def test_nesting_has_a_limit():
    deepest = {}
    for _ in range(63):
        deepest = {"a": deepest}
    assert chat_request("a", {"template_args": deepest}).template_args == deepest
    with pytest.raises(sdk.InvalidRequestError, match="template_args is nested too deeply"):
        chat_request("a", {"template_args": {"a": deepest}})


@pytest.mark.parametrize(
    ("prompt", "message"),
    [
        ([], "empty"),
        ([{"role": "user", "content": ""}], "empty"),
        ([{"role": "user", "content": "a"}] * 70_000, "70,000 messages; the limit is 65,536"),
        (None, "string or a list of messages"),
        (b"a", "string or a list of messages"),
        ({"role": "user", "content": "a"}, "list of messages"),
        (["a"], r"messages\[0\] must be a dict"),
        ([{"role": "usr", "content": "a"}], "did you mean 'user'"),
        ([{"role": "user", "contents": "a"}], "did you mean 'content'"),
        ([{"role": "user"}], "has no content"),
        ([{"role": "user", "content": 3}], "must be a string"),
        ([{"role": "assistant", "tool_calls": [{"name": "f"}]}], "OpenAI's shape"),
        ("a\udc80", "lone surrogate at index 1"),
    ],
)
def test_a_wrong_prompt_is_refused(prompt, message):
    with pytest.raises(sdk.InvalidRequestError, match=message):
        chat_request(prompt, {})


def test_complete_refuses_what_only_a_template_could_honour():
    with pytest.raises(sdk.InvalidRequestError, match=r"reasoning_effort needs chat\(\)"):
        completion_request("a", {"reasoning_effort": "low"})


def test_messages_as_other_clients_dump_them():
    call = {"id": "c", "type": "function", "function": {"name": "f", "arguments": {"x": "é"}}}
    messages = [
        {"role": "user", "content": [{"type": "text", "text": "a"}]},
        {"role": "assistant", "content": None, "refusal": None, "tool_calls": [call]},
    ]
    assert chat_request(messages, {}).prompt == [
        Turn("user", "a"),
        Turn("assistant", tool_calls=[PastCall("c", "f", '{"x": "é"}')]),
    ]


@pytest.mark.parametrize(
    ("config", "call", "temperature"),
    [
        ({}, {}, 0),
        ({}, {"repetition_penalty": 1.2, "seed": 1}, 0),
        ({}, {"min_p": 0.1}, 1),
        ({}, {"top_p": 0.5, "temperature": 0}, 0),
        ({}, {"temperature": 0.001}, 0.01),
        ({"do_sample": True}, {}, 1),
        ({"temperature": 0.6}, {"top_k": 3}, 0.6),
        ({"top_p": 0.9}, {}, 1),
        ({"do_sample": False, "temperature": 0.6}, {}, 0),
    ],
)
def test_unset_temperature(config, call, temperature):
    assert SamplingDefaults(config).resolve(chat_request("a", call)).temperature == temperature


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ({"engine": "vlm"}, sdk.InvalidRequestError, "did you mean 'vllm'"),
        ({"options": {"threads": 1}}, sdk.InvalidRequestError, "name it"),
        ({"engine": "torch", "options": {"thread": 1}}, sdk.InvalidRequestError, "'threads'"),
        (
            {"engine": "vllm", "options": {"gpu_memory_utilization": 2}},
            sdk.InvalidRequestError,
            "at most 1, not 2",
        ),
        ({"dtype": "fp16"}, sdk.InvalidRequestError, "one of 'auto', 'float32'"),
        ({"context_lenght": 5}, sdk.InvalidRequestError, "'context_length'"),
        ({"model": "./nowhere"}, sdk.ModelLoadError, "is not a folder"),
        ({"model": ""}, sdk.InvalidRequestError, "a name or a path"),
        ({"model": ".", "revision": "main"}, sdk.InvalidRequestError, "is a folder"),
        ({"python": "/nowhere/python"}, sdk.EngineUnavailableError, "check the path"),
        ({}, sdk.EngineUnavailableError, "no engine is installed.*pip install"),
        ({"engine": "mlx"}, sdk.EngineUnavailableError, "needs mlx_lm.*pip install mlx-lm"),
    ],
)
def test_a_wrong_load_is_refused(arguments, error, message):
    with pytest.raises(error, match=message):
        sdk.load(**{"model": "owner/model", **arguments})


def test_a_folder_of_stubs_is_not_an_engine(monkeypatch, pytestconfig):
    monkeypatch.setenv("PYTHONPATH", str(pytestconfig.rootpath / "typings"))
    with pytest.raises(sdk.EngineUnavailableError, match=f"needs vllm, which {sys.executable}"):
        sdk.load("owner/model", engine="vllm")


@pytest.mark.parametrize(
    ("given", "remedy"),
    [
        ("min_token", "did you mean 'min_tokens'"),
        ("max_new_tokens", "did you mean 'max_tokens'"),
        ("top_a", "choose from"),
        ("length_penalty", "choose from"),
        ("prompt_logprobs", "choose from"),
    ],
)
def test_a_hint_offers_no_option_of_another_meaning(given, remedy):
    with pytest.raises(sdk.InvalidRequestError, match=remedy):
        chat_request("a", {given: 1})


@pytest.mark.parametrize("name", SAMPLING)
def test_a_declared_sampling_option_reaches_the_engines_and_the_wire(name):
    value = 1 if name == "top_k" else 0.5
    request = chat_request("a", {name: value})
    assert getattr(SamplingDefaults({}).resolve(request), name) == value
    assert payload.sampling(request) == {name: value}
