"""`sdk batch`: the files that it reads, and those that it writes."""

import csv
import datetime
import io
import json
from decimal import Decimal

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hypothesis import given
from hypothesis import strategies as st

from sdk._batch.files.prompts import PromptSource
from sdk._batch.files.reading import read_table
from tests.support.scripted import Answer, says

ROWS = [{"id": "007", "prompt": "café, €5"}, {"id": "2", "prompt": 'a "b";\nc'}]
CSV = 'id,prompt\n007,"café, €5"\n2,"a ""b"";\nc"\n'
LINES = "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in ROWS)
ADDED = ["text", "reasoning", "finish_reason", "prompt_tokens", "completion_tokens"]
ADDED += ["cached_tokens", "error"]


def semicolons(text):
    return text.replace("id,", "id;").replace(',"', ';"')


SAVED = {
    "clean.csv": CSV,
    "bom.csv": "\ufeff" + CSV,
    "utf16.csv": CSV.encode("utf-16"),
    "utf16-unmarked.csv": CSV.encode("utf-16-be"),
    "windows.csv": CSV.replace("\n", "\r\n").encode("cp1252"),
    "mac.csv": CSV.replace("\n", "\r"),
    "semicolons.csv": "sep=;\n" + semicolons(CSV),
    "title.csv": "Prompts, first draft\n,\n" + CSV + ",\n\n",
    "spaces.csv": CSV.replace("id,", "id, ").replace(',"', ', "'),
    "margins.csv": ',id,prompt,\n,007,"café, €5",\n\n,2,"a ""b"";\nc"\n',
    "tabs.tsv": semicolons(CSV).replace("id;", "id\t").replace(';"', '\t"'),
    "sheet.txt": semicolons(CSV).replace("id;", "id\t").replace(';"', '\t"').encode("utf-16"),
    "clean.jsonl": LINES,
    "blank.jsonl": "\ufeff\r\n" + LINES.replace("}\n", "}\r\n\r\n"),
    "utf16.jsonl": LINES.encode("utf-16"),
    "array.json": json.dumps(ROWS, indent=2),
    "lines.json": LINES,
}


@pytest.mark.parametrize("name", SAVED)
def test_a_file_gives_the_same_however_it_was_saved(run, name):
    rows = run(name, SAVED[name])
    assert [list(row) for row in rows] == [["id", "prompt", *ADDED]] * 2
    assert [(r["id"], r["prompt"], r["text"]) for r in rows] == [
        (row["id"], row["prompt"], f"re: {row['prompt']}") for row in ROWS
    ]


@pytest.mark.parametrize(
    ("name", "content", "flags", "texts"),
    [
        ("a.csv", "ID,Prompt \n1,a\n", [], ["a"]),
        ("a.csv", 'prompt\nHi, you; there\n"b\nc"\n', [], ["Hi, you; there", "b\nc"]),
        ("a.tsv", 'id\tprompt\n1\t"Hi" she said\n', [], ['"Hi" she said']),
        ("a.txt", "a, b\n\nc\u2028d\r\n", [], ["a, b", "c\u2028d"]),
        ("a.json", '["a", [{"role": "user", "content": "b"}]]', [], ["a", "b"]),
        ("a.csv", 'messages\n"[{""role"":""user"",""content"":""a""}]"\n', [], ["a"]),
        ("a.jsonl", '{"q": 42, "prompt": "no"}', ["--column", "Q"], ["42"]),
        ("a.csv", "a.b;n\n{n};1\n", ["--template", "{{{a.b}}} {n}"], ["{{n}} 1"]),
        ("a.dat", "привет".encode("cp1251"), ["--format=text", "--encoding=cp1251"], ["привет"]),
    ],
)
def test_where_the_prompt_comes_from(run, name, content, flags, texts):
    assert [row["text"] for row in run(name, content, *flags)] == [f"re: {text}" for text in texts]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        (
            "a.csv",
            "id,prompt\n1,a\n2,b, c\n",
            "line 3: the header has 2 columns, but this row has 3",
        ),
        ("a.csv", "prompt,id\na\nb,1\n", "line 2: the header has 2 columns, but this row has 1"),
        ("a.csv", 'id,prompt\n1,"a\n2,b\n', "line 2: a quote is never closed"),
        ("a.csv", "prompt,prompt\na,b\n", "line 1: two columns are called 'prompt'"),
        ("a.csv", "Prompt,PROMPT\na,b\n", "line 2: both 'Prompt' and 'PROMPT'"),
        ("a.csv", "id,question\n1,a\n", "'id,question', and no column is called 'prompt'"),
        (
            "a.csv",
            b"prompt\n" + b"a" * 2**14 + b"\n\xe9\n",
            "line 3: it has a NUL, or is not utf-8",
        ),
        ("a.csv", "id,prompt\n", "has no rows"),
        ("a.csv", "id,prompt\n1,\n", "no row has a prompt"),
        ("a.csv", b"PK\x03\x04", "is a workbook"),
        ("a.jsonl", '"a"\n{"prompt": "b"\n"c"\n', "line 2: the row is not JSON"),
        ("a.jsonl", '"a"\n{"prompt": "b', "line 2: the row is not JSON"),
        ("a.jsonl", '"a"\n\n7\n', "line 3: a row must be an object"),
        ("a.jsonl", '{"prompt": "a", "prompt": "b"}', "line 1: the key 'prompt' comes twice"),
        ("a.jsonl", '{"prompt": "a", "x": "\\ud83d"}', "line 1: a string holds half"),
        ("a.jsonl", '{"prompt": "a", "messages": [1]}', "line 1: the row has both"),
        ("a.json", '["a",\n"b"', "line 2: the array needs"),
        ("a.parquet", "prompt\n", "cannot be read as Parquet"),
        ("a.docx", "a", "say what it is with --format"),
    ],
)
def test_an_ambiguous_or_broken_file_is_refused_before_any_work(
    run, server, tmp_path, name, content, message
):
    server.models = []  # Connecting would fail in another way.
    assert message in run(name, content, status=2)
    assert [path.name for path in tmp_path.iterdir()] == [name]


@pytest.mark.parametrize("form", ["a.txt:b\n%s", 'a.csv:prompt\n"%s"', 'a.jsonl:"b"\n"%s"'])
def test_a_row_has_a_limit(run, form):
    name, _, content = form.partition(":")
    message = run(name, content % ("x" * (2**24 + 9)), status=2)
    assert "line 2: a row may hold at most 16,777,216 characters" in message


CELL = st.text(st.characters(codec="utf-8", exclude_characters="\r\0\ufeff"))


@given(st.lists(st.tuples(CELL, CELL.filter(str.strip)), min_size=1), st.sampled_from(",;\t|"))
def test_any_cells_are_read_as_they_were_written(tmp_path_factory, rows, delimiter):
    csv.writer(text := io.StringIO(), delimiter=delimiter).writerows([("a", "prompt"), *rows])
    expected = [{"a": a, "prompt": prompt} for a, prompt in rows]
    folder = tmp_path_factory.getbasetemp()
    for name, content in {"a.csv": text.getvalue(), "a.json": json.dumps(expected)}.items():
        (folder / name).write_bytes(content.encode())
        table = read_table(folder / name, PromptSource(None, None, None), kind=None, encoding=None)
        assert [record.cells for record in table.records()] == expected


def test_json_is_read_across_the_edges_of_its_buffer(run):
    rows = [{"prompt": "é" * (n * 977), "flag": True, "n": -1.5e-9} for n in range(1, 30)]
    got = run("a.json", json.dumps(rows))
    assert [{key: row[key] for key in rows[0]} for row in got] == rows


def test_a_failed_row_is_marked_and_sets_the_status(run):
    rows = run("a.csv", "id,prompt\n1,a\n2,\n", status=3)
    assert [(row["text"], row["error"]) for row in rows] == [
        ("re: a", None),
        (None, "InvalidRequestError: the row's prompt is empty"),
    ]


def test_a_clash_of_names_loses_neither(run):
    (row,) = run("a.csv", "prompt,text,output_text,Error,x,x\na,1,2,3,4,5\n", out="out.csv")
    assert list(row.values())[:6] == ["a", "1", "2", "3", "4", "5"]
    assert (row["output_output_text"], row["output_error"]) == ("re: a", "")


def test_text_does_not_become_a_formula(run, server):
    server.otherwise = lambda seen: says(seen.prompt)
    texts = ["=1+1", " @SUM(A1)", "-a", "\t+a", "-5", "a=b"]
    rows = run("a.json", json.dumps(texts), out="out.csv")
    guarded = ["'=1+1", "' @SUM(A1)", "'-a", "'\t+a", "-5", "a=b"]
    assert [row["text"] for row in rows] == [row["prompt"] for row in rows] == guarded
    (row,) = run("b.csv", "prompt\n-a\n", out="b-out.csv")
    assert (row["prompt"], row["text"]) == ("-a", "'-a")


def test_parquet_columns_keep_their_types(run):
    table = pa.table(
        {
            "messages": [[{"role": "user", "content": "a"}]] * 1100,
            "day": [datetime.date(2020, 1, 2)] * 1100,
            "price": pa.array([Decimal("1.10")] * 1100),
            "small": pa.array([None] * 1099 + [1], pa.int8()),
        }
    )
    pq.write_table(table, "a.parquet")
    out = run("a.parquet", None, out="out.parquet")
    assert out.select(table.column_names).equals(pq.read_table("a.parquet"))
    assert set(out["text"].to_pylist()) == {"re: a"}
    assert out.schema.field("cached_tokens").type == pa.int64()


def test_json_values_are_kept_exactly(run, tmp_path):
    exact = '"long":123456789012345678901234567890,"fine":0.12345678901234567890123'
    lines = f'{{"prompt":"a","n":1,"mixed":1,{exact}}}\n{{"prompt":"b","mixed":[true]}}'
    run("a.jsonl", lines)
    assert exact in (tmp_path / "out.jsonl").read_text()
    out = run("a.jsonl", None, out="out.parquet").to_pydict()
    assert (out["n"], out["mixed"]) == ([1, None], ["1", "[true]"])
    assert out["fine"][0] == "0.12345678901234567890123"


def test_a_schema_is_sent_and_checked(run, server, tmp_path):
    schema = {"type": "object", "properties": {"n": {"type": "integer"}}}
    (tmp_path / "s.json").write_text(json.dumps(schema))
    server.otherwise = lambda seen: says(f'{{"n": {seen.prompt}}}')
    good, bad = run("a.txt", "1\n1.5\n", "--schema=s.json", status=3)
    assert server.seen[0].body["response_format"]["json_schema"]["schema"] == schema
    assert (good["parsed"], bad["parsed"], bad["text"]) == ({"n": 1}, None, '{"n": 1.5}')
    assert "$.n: 1.5 is not of type 'integer'" in bad["error"]
    (tmp_path / "s.json").write_text('{"type": "whole"}')
    assert "not a JSON schema" in run("a.txt", None, "--schema=s.json", status=2)


def test_running_again_resumes_and_replaces_only_its_own_output(run, server, tmp_path):
    server.queue = [says("first"), Answer(b"", 401), Answer(b"", 401)]
    assert "401" in run("a.txt", "a\nb\n", "--concurrency=1", status=1)
    assert [row["text"] for row in run("a.txt", None)] == ["first", "re: b"]
    assert [row["text"] for row in run("a.txt", "a\nb\nc\n")] == ["first", "re: b", "re: c"]
    assert "other prompts" in run("a.txt", "x\nb\nc\n", status=2)

    (tmp_path / "out.jsonl").write_text("edited")
    assert "is not as this job wrote it" in run("a.txt", "a\nb\nc\n", status=2)
    assert (tmp_path / "out.jsonl").read_text() == "edited"


def test_the_input_is_never_the_output(run, tmp_path):
    (tmp_path / "link.jsonl").symlink_to("a.jsonl")
    for out in ("a.jsonl", "link.jsonl"):
        assert "is the input" in run("a.jsonl", LINES, out=out, status=2)
    assert (tmp_path / "a.jsonl").read_text() == LINES


def test_reasoning_can_be_switched_off(server, run):
    run("in.csv", "prompt\nHi\n", "--no-thinking")
    assert server.seen[-1].body["chat_template_kwargs"]["enable_thinking"] is False
