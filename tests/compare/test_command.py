"""`sdk compare`: its sides, its files of prompts and its exit status."""

import functools
import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from sdk._cli import main
from tests.support.scripted import Answer, says

pytestmark = pytest.mark.usefixtures("few_checks")


def compare(*arguments):
    return CliRunner().invoke(main, ["compare", *map(str, arguments)], catch_exceptions=False)


def test_two_urls_need_no_engine(server, other):
    absent = ["torch", "transformers", "vllm", "mlx", "llama_cpp", "numpy"]
    program = f"import sys; sys.modules |= dict.fromkeys({absent}); import sdk._cli as c; c.main()"
    command = [sys.executable, "-c", program, "compare", server.url, other.url]
    result = subprocess.run(command, capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (0, "")
    assert "8 of 8 prompts agree" in result.stdout


@pytest.mark.parametrize(
    ("answer", "status", "causes"),
    [(says("re: x"), 0, []), (says("no"), 1, ["unknown"]), (Answer(b"", 400), 3, ["error"])],
)
def test_the_exit_status(server, other, answer, status, causes):
    other.otherwise = lambda seen: answer if seen.prompt == "x" else says(f"re: {seen.prompt}")
    result = compare(server.url, other.url, "-p", "x", "-p", "y", "--json", "--no-probe")
    found = json.loads(result.stdout)
    assert (result.exit_code, found["causes"], found["options"]) == (status, causes, {})
    assert [row["agree"] for row in found["rows"]] == [not status, True]


def test_prompts_come_from_a_file(server, tmp_path):
    file = tmp_path / "in.csv"
    file.write_text('id,Question\n1,"Why, then?"\n2,What is NaN?\n', encoding="utf-16")
    flags = ["--prompts", file, "--column", "question", "--json", "--no-probe"]
    rows = json.loads(compare(server.url, server.url, *flags).stdout)["rows"]
    assert [row["answers"][1] for row in rows] == ["re: Why, then?", "re: What is NaN?"]

    file.write_text("id,Question\n1,Why?\n2,\n")
    result = compare(server.url, server.url, *flags)
    assert result.exit_code == 2
    assert "line 3: the row's prompt is empty" in result.stderr


def test_each_server_gets_its_own_key_and_model_and_no_key_shows(server, other, monkeypatch):
    monkeypatch.setenv("SDK_API_KEY", "first-secret")
    monkeypatch.setenv("OTHER_KEY", "second-secret")
    other.models = ["one", "two"]
    other.otherwise = lambda seen: Answer({"error": f"bad {seen.headers['authorization']}"}, 401)
    result = compare(server.url, f"{other.url},two,key_env=OTHER_KEY", "--no-probe")
    assert {seen.headers["authorization"] for seen in server.seen} == {"Bearer first-secret"}
    assert {(seen.headers["authorization"], seen.body["model"]) for seen in other.seen} == {
        ("Bearer second-secret", "two")
    }
    assert "B failed" in result.stdout
    assert "secret" not in result.output
    assert "as URL,NAME; choose from 'one', 'two'" in compare(server.url, other.url).stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["torch", "mlx"], "no model is named"),
        (["a/b,bf16", "mlx"], "two models, 'a/b' and 'bf16'; the engines and dtypes are vllm"),
        (["a/b,torch,mlx", "mlx"], "more than one engine"),
        (["a/b,", "mlx"], "empty part"),
        (["a/b", "127.0.0.1:8000"], "write http://127.0.0.1:8000"),
        (["a/b", "dtype=half"], "'half'"),
        (["a/b", "chat_template=absent.jinja"], "absent.jinja"),
        (["a/b", "{url},float32"], "dtype is for a local model"),
        (["a/b", "{url},api_key=secret"], "unknown setting 'api_key'"),
        (["a/b", "{url},key_env=secret"], "not the key"),
        (["a/b", "mlx", "--column", "x"], "need --prompts"),
        (["a/b", "mlx", "--max-tokens", "0"], "max_tokens must be"),
    ],
)
def test_a_wrong_argument_is_refused_before_a_model_loads(server, arguments, message):
    result = compare(*(argument.format(url=server.url) for argument in arguments))
    assert result.exit_code == 2
    assert message in result.stderr
    assert "secret" not in result.output


def test_a_side_that_cannot_be_opened_is_no_difference(server, tmp_path):
    result = compare(server.url, tmp_path / "absent.gguf")
    assert (result.exit_code, "absent.gguf" in result.stderr) == (3, True)


@pytest.mark.parametrize(
    ("a", "b", "keys"),
    [
        ("", "", [None, None]),
        (",key_env=SDK_API_KEY", "", ["Bearer secret", None]),
        ("", ",key_env=SAME_KEY", [None, "Bearer secret"]),
        (",key_env=", "", [None, "Bearer secret"]),
        (",key_env=SDK_API_KEY", ",key_env=SAME_KEY", ["Bearer secret"] * 2),
    ],
)
def test_a_key_goes_only_to_the_server_that_it_was_given_for(
    server, other, monkeypatch, a, b, keys
):
    for name in ("SDK_API_KEY", "SAME_KEY"):
        monkeypatch.setenv(name, "secret")
    sent = {server: set(), other: set()}
    for each in sent:  # The list of models is asked for with a key too.
        monkeypatch.setattr(each, "answer", functools.partial(noting, sent[each], each.answer))
    result = compare(server.url + a, other.url + b, "-p", "x", "--no-probe")
    assert (result.exit_code, list(sent.values())) == (0, [{key} for key in keys])
    assert ("Neither server gets SDK_API_KEY" in result.stderr) == (a == b)


def noting(keys, answer, seen):
    keys.add(seen.headers.get("authorization"))
    return answer(seen)


def test_two_models_of_one_server_share_its_key(server, monkeypatch):
    monkeypatch.setenv("SDK_API_KEY", "secret")
    compare(f"{server.url},old", f"{server.url}/v1,new", "-p", "x", "--no-probe")
    sent = {(seen.body["model"], seen.headers.get("authorization")) for seen in server.seen}
    assert sent == {("old", "Bearer secret"), ("new", "Bearer secret")}
