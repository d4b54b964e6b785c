"""`--prompts`: what reaches the server."""

import gzip
import json
import re
from pathlib import Path

import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from click.testing import CliRunner

from sdk._bench import prompts as sampling
from sdk._cli import main

PROMPTS = ["naïve, one", "two", "three"]
TAG = re.compile(r"\d{8}\n")


@pytest.fixture
def bench(server, tmp_path, monkeypatch):
    """Gives stderr. `server.seen` then has the requests that followed the warm-up."""
    monkeypatch.chdir(tmp_path)

    def bench(name, *flags, requests=3, status=0):
        load = ["--concurrency=1", f"--requests={requests}"]
        arguments = ["bench", "--url", server.url, "--prompts", name, *load, *flags]
        result = CliRunner().invoke(main, arguments, catch_exceptions=False)
        assert result.exit_code == status, result.stderr
        del server.seen[:1]
        return result.stderr

    return bench


def write(name, prompts=PROMPTS):
    path, lines = Path(name), "".join(json.dumps({"prompt": text}) + "\n" for text in prompts)
    if path.suffix == ".parquet":
        pq.write_table(pa.table({"prompt": prompts}), path)
    elif path.suffix == ".xlsx":
        book = openpyxl.Workbook()
        for text in ["prompt", *prompts]:
            book.active.append([text])
        book.save(path)
    elif path.suffix == ".gz":
        path.write_bytes(gzip.compress(lines.encode()))
    else:
        table = "id;prompt\n" + "".join(f"1;{text}\n" for text in prompts)
        path.write_bytes(
            {".csv": table, ".txt": "\n".join(prompts), ".jsonl": lines}[path.suffix].encode()
        )
    return name


def sent(server):
    return [TAG.sub("", seen.prompt) for seen in server.seen]


@pytest.mark.parametrize("name", ["a.csv", "a.txt", "a.jsonl", "a.jsonl.gz", "a.parquet", "a.xlsx"])
def test_each_kind_of_file_is_read_and_nothing_is_written(bench, server, name):
    bench(write(name))
    assert sorted(sent(server)) == sorted(PROMPTS)
    assert [path.name for path in Path().iterdir()] == [name]


def test_no_pass_level_or_run_begins_like_another(bench, server):
    tags = []
    for _ in range(2):
        bench(write("a.csv"), "--concurrency=1,1", "--system=Be brief", "--seed=1", requests=6)
        firsts = [seen.body["messages"][0]["content"] for seen in server.seen]
        assert {TAG.sub("", first) for first in firsts} == {"Be brief"}
        assert sent(server) == sent(server)[:3] * 4
        tags += [TAG.match(first)[0] for first in firsts]
        server.seen.clear()
    assert len(set(tags)) == 8
    assert tags == [tag for tag in tags[::3] for _ in range(3)]


def test_a_long_sorted_file_is_sampled_throughout(bench, server, monkeypatch):
    monkeypatch.setattr(sampling, "MOST_ROWS", 20)
    bench(write("a.jsonl", [str(row) for row in range(1000)]), requests=21)
    rows = [int(text) for text in sent(server)]
    assert (len(set(rows)), rows[0]) == (20, rows[20])
    assert min(rows) < 250 < 750 < max(rows)


def test_the_flags_that_make_a_prompt_are_those_of_batch(bench, server):
    bench(write("a.csv"), "--template={id}: {prompt}", "--raw")
    assert {seen.path for seen in server.seen} == {"/v1/completions"}
    assert sorted(sent(server)) == sorted(f"1: {text}" for text in PROMPTS)


def test_a_schema_is_sent(bench, server):
    Path("s.json").write_text('{"type": "object", "properties": {"city": {"type": "string"}}}')
    bench(write("a.csv"), "--schema=s.json")
    assert ["city" in str(seen.body["response_format"]) for seen in server.seen] == [True] * 3


def test_a_request_file_gives_its_model_and_options(bench, server):
    server.models = ["other", "mine"]
    body = {"model": "mine", "messages": [{"role": "user", "content": "Hi"}], "temperature": 0.5}
    line = {"custom_id": "a", "method": "POST", "url": "/v1/chat/completions", "body": body}
    Path("a.jsonl").write_text(json.dumps(line))
    bench("a.jsonl", requests=1)
    [seen] = server.seen
    assert (seen.body["model"], seen.body["temperature"], sent(server)) == ("mine", 0.5, ["Hi"])


def test_rows_that_cannot_run_and_rows_that_repeat_are_pointed_out(bench, server):
    notes = bench(write("a.jsonl", ["a", "", "a", "b"]))
    assert "Leaving out 1 of 4 rows, such as row 2" in notes
    assert "1 of 3 prompts repeat another" in notes
    assert sorted(sent(server)) == ["a", "a", "b"]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('{"prompt": ""}', "no prompt that can be run"),
        ('{"a": "b", "c": "d"}', "--column"),
        ("", "a.jsonl"),
    ],
)
def test_a_file_with_no_prompt_is_refused(bench, text, said):
    Path("a.jsonl").write_text(text)
    assert said in bench("a.jsonl", status=2)
