"""The examples that need no cluster, GPU or real server run, with a small model."""

import ast
import asyncio
import csv
import inspect
import sys

import pytest

import sdk
from tests.models import SMOL
from tests.support.documentation import examples
from tests.support.environments import ROOT
from tests.support.scripted import Answer
from tests.support.serving import serving

pytestmark = pytest.mark.engine("torch")

EXAMPLES = examples()
PAGES = [
    f"docs/{page}.md"
    for page in ("calls", "formats", "metrics", "notebooks", "reliability", "scoring", "testing")
]
DOCSTRINGS = [name for name in EXAMPLES if name.startswith("sdk") and name != "sdk.ray.batch"]


@pytest.fixture(scope="module")
def model():
    """Loaded as the examples load it, so that they share its worker."""
    with sdk.load(SMOL) as model:
        yield model


@pytest.fixture
def run(model, server):
    def run(name):
        names = {"__name__": "__main__"}
        if name.startswith(("docs/", "sdk")):
            names |= {"sdk": sdk, "model": model}
        for block in EXAMPLES[name]:
            source = block.replace("HuggingFaceTB/SmolLM2-360M-Instruct", SMOL)
            source = source.replace("http://127.0.0.1:8000", server.url)
            code = compile(source, name, "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)
            if inspect.iscoroutine(result := eval(code, names)):
                asyncio.run(result)
        if names.get("model", model) is not model:
            names["model"].close()
        return names

    return run


def test_the_readme_answers_and_streams(run, capsys):
    names = run("README.md")
    answer, story = names["reply"].text, names["stream"].reply.text
    assert answer
    assert story
    printed = capsys.readouterr().out
    assert printed.startswith(answer)
    assert printed.endswith(story)


@pytest.mark.parametrize("name", [*PAGES, "examples/tool_loop.py", *DOCSTRINGS])
def test_an_example_runs(run, name):
    run(name)


def test_the_quick_start_gets_its_answers(run):
    names = run("docs/quickstart.md")
    assert "Paris" in names["reply"].text
    assert names["stream"].reply.text
    assert isinstance(names["city"], names["City"])
    assert (len(names["results"]), names["results"].failures) == (2, [])


def test_a_folder_of_invoices_becomes_a_table(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "argv", ["extract_table.py", str(ROOT / "examples/invoices")])
    run("examples/extract_table.py")
    rows = csv.DictReader((tmp_path / "invoices.csv").read_text().splitlines())
    assert [(row["file"], row["seller"], row["total"]) for row in rows] == [
        ("bakery.txt", "Green Bakery", "120"),
        ("garage.txt", "Hill Garage", "485"),
        ("printer.txt", "Quick Print", "75"),
    ]


def test_one_program_runs_on_a_laptop_and_on_a_server(run, monkeypatch):
    monkeypatch.delenv("MODEL_URL", raising=False)
    assert run("examples/laptop_to_server.py")["reply"].text
    with serving(sdk.testing.model(["From the server."])) as url:
        monkeypatch.setenv("MODEL_URL", url)
        assert run("examples/laptop_to_server.py")["reply"].text == "From the server."


def test_the_evaluation_marks_its_questions(run):
    names = run("examples/evaluation.py")
    assert (names["right"], names["results"].failures) == (3, [])


def test_the_rag_example_answers_from_the_right_document(run):
    names = run("examples/rag.py")
    assert "three weeks" in names["source"]
    assert "three weeks" in names["reply"].text


def test_the_page_on_tools_gives_a_typed_answer_and_reads_harmony(run, server):
    # In harmony's vocabulary: <|channel|>final<|message|>Hi<|return|>
    server.queue.append(
        Answer({"choices": [{"token_ids": [200005, 17196, 200008, 12194, 200002]}]})
    )
    names = run("docs/tools.md")
    assert isinstance(names["city"], names["City"])
    assert server.seen[0].body["token_ids"] == names["tokens"]
    assert names["answer"].text == "Hi"
