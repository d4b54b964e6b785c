"""Every row and value of IN reaches OUT as it was, or the job is refused."""

import csv
import datetime
import json
import math
import random
from decimal import Decimal

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from sdk._batch.files.prompts import PromptSource
from sdk._batch.files.reading import read_table
from sdk._tables import snapshot
from sdk._tables.headers import AmbiguousHeader
from tests.batch.test_workbooks import workbook
from tests.support.scripted import says

NO_PROMPTS = [
    "id,kind,question\n1,chat,Why?\n2,prompt,How?\n3,chat,Who?\n",
    "name,kind\nann,Prompt\nbob,chat\n",
    "name;kind\n\nann;messages\n\nbob;chat\n",
    "id, kind\n1, chat\n2, prompt\n3, chat\n",
    ",kind,question\na,prompt,How?\nb,chat,Who?\n",
    "id,kind,note\n,prompt,\n3,chat,x\n",
    "A title\nid,kind\nann,prompt\nbob,chat\n",
    "question\nprompt\nHow?\n",
    "my words\ncat\nprompt\ndog\n",
    'my id,question\n1,"a\n\nprompt\nb"\n',
    "id,question\n1,a\n2,b|prompt\n3,c|d\n",
    "id,question,,\n1,hello,,\nq2,prompt,note,more\n3,x,y,z\n",
    "kind,question,\nprompt,How?,note\nx,y,z\n",
    "id,kind,question\n\n2,prompt,How?\n3,chat,Who?\n",
    "id,question,\n1,hello,\n\nq2,prompt,note\n3,x,y\n",
    "My questions\nWhy is it blue?\nprompt\nHow?\n",
    "word,kind\nslow,adjective\nrun,verb\n\nprompt,adjective\nlate,adverb\n",
    "word,kind\n\nprompt,adjective\nlate,adverb\n",
    "word,kind,\nslow,adjective,\n\nprompt,adjective,note\nlate,adverb,x\n",
    "Word,\nSlow,\nRun,\n\nPrompt,a note\nLate,\n",
    "My words\nSlow\n\nPrompt\nLate\n",
    "Search terms\nRed shoes\nPrompt\nBlue hats\n",
    "first,\nsecond,\nthird,\nfourth,prompt\nfifth,answer\n",
    "Q:,A:\nWhat is 2+2:,four\nFor cold:,icy\nFor quick:,prompt\nFor hot:,warm\n",
    "Q:,A:\nWhat is 2+2:,four\nFor quick:,prompt\nFor hot:,warm\n",
    "Word list\nWord:,Kind:\nslow,adjective\nprompt,adjective\nlate,adverb\n",
]


@pytest.mark.parametrize("content", NO_PROMPTS)
def test_a_row_is_not_taken_for_the_header(run, server, content):
    assert "no column is called 'prompt'" in run("a.csv", content, status=2)
    assert not server.seen


@pytest.mark.parametrize("name", ["a.csv", "a.xlsx"])
def test_no_row_vanishes_wherever_a_table_has_blank_rows(tmp_path, name):
    rng, path = random.Random(0), tmp_path / name
    words = ["slow", "Run", "Red shoes", "Why is it?", "7", "note:", "2024-05-01"]
    for _ in range(150):
        width = rng.randint(1, 4)
        rows = [["Word", "kind", "Your notes", "n"][:width]]
        rows += [rng.choices(words, k=width) for _ in range(rng.randint(3, 6))]
        rows[rng.randrange(2, len(rows) - 1)][rng.randrange(width)] = "prompt"
        for _ in range(rng.randint(1, 3)):
            rows.insert(rng.randrange(len(rows)), [""] * width)
        is_text = name == "a.csv"
        path.write_bytes("\n".join(map(",".join, rows)).encode() if is_text else workbook(rows))
        with pytest.raises(AmbiguousHeader):
            read_table(path, PromptSource(None, None, None), kind=None, encoding="utf-8")


@pytest.mark.parametrize("name", ["a.csv", "a.xlsx"])
@pytest.mark.parametrize(
    "content",
    [
        "Why is it blue?\nprompt\nHow?",
        "Name a fruit.\n\nprompt\nName a cat.",
        "Red shoes\nprompt\nBlue hats",
        "Slow\nPrompt\nLate",
        "Red shoes\nprompt\nWhy is it?",
        "Shoes\nprompt\nhats",
        "Red shoes\nBought 2024-05-01\nprompt\nhats",
        "Red shoes\n\nprompt\nslow\n\nlate",
        "Red shoes\n\nprompt\n\nWhy is it?",
        "Red shoes,\nprompt,a note\nWhy is it?,",
        "Write me a long story about a fox who lives in an old clock\nprompt\nhi",
        "What day is it?\nToday is 2024-05-01\nprompt\nhi",
        "Why is it blue?,\nprompt,x\nHow?,y",
        "Red shoes,\nprompt,a note\nBlue hats,",
        "Slow,\nRun,\nprompt,a note\nLate,\nSoon,another",
        "For cold:,icy\nprompt,quick\nFor hot:,warm",
        "slow,,b\nprompt,x,y\nlate,,d",
        "slow,b\n\nprompt,x,y\nlate,d,",
    ],
)
def test_no_row_is_skipped_as_a_title_in_a_file_with_no_header(run, server, name, content):
    def saved(lines):
        rows = [line.split(",") for line in lines]
        return "\n".join(lines) if name == "a.csv" else workbook(rows)

    lines = content.split("\n")
    assert "If there is none, add one" in run(name, saved(lines), status=2)
    assert not server.seen

    header = ["prompt", "b", "c"][: max(line.count(",") for line in lines) + 1]
    lines = [line + "," * (len(header) - 1 - line.count(",")) for line in lines if line]
    rows = run(name, saved([",".join(header), *lines]))
    assert [row["prompt"] for row in rows] == [line.split(",")[0] for line in lines]


@pytest.mark.parametrize(
    "table",
    [
        "\nprompt\nWhy is it?\n\n",
        "\nprompt,note\nWhy is it?,\n",
        'prompt,n\n"A\nLong text\nends",1\n',
    ],
)
def test_a_title_that_is_unlike_the_rows_is_skipped_and_the_note_has_a_remedy(run, table):
    assert len(run("a.csv", "My prompts\n" + table)) == 1
    assert "skipping all above it; if that has rows, put a header over them" in run.notes


def test_a_title_that_stands_apart_is_skipped_though_a_row_has_one_cell(run):
    rows = run("a.csv", "Customer survey,\n,\nprompt,topic\nName a fruit,food\nName a colour,\n")
    assert [row["prompt"] for row in rows] == ["Name a fruit", "Name a colour"]


def test_a_row_is_not_taken_for_the_header_that_a_flag_names(run):
    content = "id,kind,text\n1,a,b\n2,body,c\n3,d,e\n"
    for flag in ("--column=body", "--template={body}"):
        assert "no header has 'body'. If line 3 is" in run("a.csv", content, flag, status=2)
    assert "or one of the rows" in run(
        "a.txt", content.replace(",", "\t"), "--column=body", status=2
    )


@pytest.mark.parametrize(
    "top",
    [
        "Report,,\nMay,,\n",
        "Prompts, first draft, May\n",
        "Exported by,Ann\n\n",
        "From:,Ann,Sales\n",
        "# a,b,c\n",
        '"Two\nlines",,\n',
    ],
)
def test_titles_above_the_header_are_skipped_with_a_note(run, top):
    rows = run("a.csv", top + "id,kind,prompt\n1,prompt,a\n2,b,prompt\n")
    assert [(row["id"], row["text"]) for row in rows] == [("1", "re: a"), ("2", "re: prompt")]
    assert "as its header" in run.notes


@pytest.mark.parametrize(
    "top",
    [
        "My prompts\n\n",
        "Draft\n\n",
        "Survey export\nGenerated 2024-01-01\n\n",
    ],
)
def test_one_column_may_have_a_title_that_stands_apart(run, top):
    assert [row["text"] for row in run("a.csv", top + "prompt\nRed\n")] == ["re: Red"]


@pytest.mark.parametrize(
    "content",
    [
        "Report,2024\n\nid,prompt\n1,a\n",
        "Name,Bob\nDate,2024\n\nid,prompt\n1,a\n",
        "Sales report\nRegion,EMEA\n\nprompt,2023,2024\na,1,2\n",
        "Input,,Meta\nid,prompt,tag\n1,a,x\n",
    ],
)
def test_titles_may_have_several_cells(run, content):
    assert [row["text"] for row in run("a.csv", content)] == ["re: a"]


@pytest.mark.parametrize(("name", "mark"), [("a.csv", ","), ("a.txt", "\t")])
def test_saved_rows_resolve_an_ambiguous_header(run, server, tmp_path, name, mark):
    title, table = f"Report{mark}May\n", "id,prompt\n1,a\n".replace(",", mark)
    refusal = run(name, title + table, status=2)
    assert ("not clear which line" if mark == "," else "or one of the rows") in refusal
    (tmp_path / "out.jsonl.checkpoint").touch()
    assert refusal in run(name, None, status=2)

    run(name, table)
    assert [row["text"] for row in run(name, f"{title}{table}2{mark}b\n")] == ["re: a", "re: b"]
    assert "other prompts" in run(name, f"{title}id{mark}prompt\n1{mark}x\n", status=2)
    assert [seen.prompt for seen in server.seen] == ["a", "b"]


def test_a_name_may_span_lines(run):
    (row,) = run("a.csv", 'id,"long\nname",prompt\n1,2,a\n')
    assert (row["id"], row["long\nname"], row["text"]) == ("1", "2", "re: a")


def write(path, count, mark="old"):
    rows = [{"id": f"{mark} {n}", "prompt": f"{n} " + "x" * 9000} for n in range(count)]
    if path.suffix == ".parquet":
        pq.write_table(pa.Table.from_pylist(rows), path)
    elif path.suffix == ".jsonl":
        path.write_text("\n".join(map(json.dumps, rows)))
    else:
        with path.open("w", newline="") as file:
            csv.writer(file).writerows([rows[0], *(row.values() for row in rows)])
    return rows


def replace(path):
    write(other := path.with_stem("other"), 20, "new")
    other.replace(path)


CHANGES = {
    "cut": lambda path: write(path, 5),
    "grown": lambda path: write(path, 30),
    "edited": lambda path: write(path, 20, "new"),
    "replaced": replace,
    "deleted": lambda path: path.unlink(),
}


@pytest.mark.parametrize("change", CHANGES)
@pytest.mark.parametrize(
    ("name", "out"), [("a.csv", "o.jsonl"), ("a.jsonl", "o.parquet"), ("a.parquet", "o.parquet")]
)
def test_a_job_keeps_the_rows_that_it_began_with(run, server, tmp_path, name, out, change):
    def answer(seen):
        if len(server.seen) == 1:
            CHANGES[change](tmp_path / name)
        return says(seen.prompt)

    given = write(tmp_path / name, 20)
    server.otherwise = answer
    rows = run(name, None, "--concurrency=1", out=out)
    rows = rows if isinstance(rows, list) else rows.to_pylist()
    assert [{"id": row["id"], "prompt": row["text"]} for row in rows] == given
    assert f"{name} changed during the job" in run.notes
    assert {path.name for path in tmp_path.iterdir()} <= {name, out, f"{out}.checkpoint"}


def test_a_file_that_is_still_being_written_is_refused(run, monkeypatch):
    def growing(path):
        yield from contents(path)
        path.write_text("a\nb\n")

    contents = snapshot._contents
    monkeypatch.setattr(snapshot, "_contents", growing)
    assert "a.txt changed while it was read" in run("a.txt", "a\n", status=2)


VALUES = ["Infinity", "-Infinity", "NaN", '[null,{"a":[NaN,-Infinity,0.10000000000000000001]}]']
VALUES += ["1E+400", "1E-400", "-0.0", str(2**64), str(-(10**40)), "0.30000000000000004"]


@pytest.mark.parametrize("value", VALUES)
def test_a_json_value_reaches_the_prompt_and_every_output(run, tmp_path, value):
    (row,) = run("a.jsonl", f'{{"x": {value}}}', "--template=x={x}")
    assert row["text"] == f"re: x={value}"
    assert (tmp_path / "out.jsonl").read_text().startswith(f'{{"x":{value},')
    assert run("a.jsonl", None, "--template=x={x}", out="o.csv")[0]["x"] == value
    (cell,) = run("a.jsonl", None, "--template=x={x}", out="o.parquet")["x"].to_pylist()
    assert (json.dumps(cell) if isinstance(cell, float) else cell) == value


def test_a_mixed_column_tells_a_string_from_a_number(run):
    values = ["1", 1, None, "null", True]
    table = run("a.json", json.dumps([{"prompt": "a", "x": x} for x in values]), out="o.parquet")
    assert [cell and json.loads(cell) for cell in table["x"].to_pylist()] == values


@pytest.mark.parametrize(
    ("value", "message"),
    [
        ("1e" + "9" * 30, "exponent is too large"),
        ("9" * 5000, "4300 digits"),
        ('[{"a": 1, "a": 2}]', "the key 'a' comes twice"),
        ("[" * 300 + "]" * 300, "nested more than 200 deep"),
        ("[" * 9000 + "]" * 9000, "nested more than 200 deep"),
    ],
    ids=["exponent", "digits", "keys", "deep", "deeper"],
)
def test_a_json_value_that_cannot_be_kept_is_refused(run, value, message):
    assert message in run("a.jsonl", f'{{"prompt": "a", "x": {value}}}', status=2)


def test_a_repeated_key_in_a_cell_of_messages_fails_its_row(run):
    cell = '"[{""role"":""user"",""content"":""a""%s}]"\n'
    rows = run("a.csv", "messages\n" + cell % "" + cell % ',""content"":""b""', status=3)
    assert "the key 'content' comes twice" in rows[1]["error"]


def test_parquet_values_reach_json(run, tmp_path):
    columns = {
        "prompt": ["café".encode(), b"\xff"],
        "real": [math.inf, None],
        "nested": pa.array([[(1, -math.inf)]] * 2, pa.map_(pa.int8(), pa.float32())),
        "fine": [Decimal("0.12345678901234567890123")] * 2,
        "long": pa.array([2**64 - 1] * 2, pa.uint64()),
        "time": pa.array([10**9 + 1] * 2, pa.time64("ns")),
        "stamp": pa.array([10**9 + 1] * 2, pa.timestamp("ns")),
    }
    pq.write_table(pa.table(columns), "a.parquet")
    good, bad = run("a.parquet", None, status=3)
    assert (good["text"], bad["real"]) == ("re: café", None)
    assert "bytes that are not UTF-8" in bad["error"]
    assert (
        '"real":Infinity,"nested":[[1,-Infinity]],"fine":0.12345678901234567890123,'
        '"long":18446744073709551615,"time":"00:00:01.000000001",'
        '"stamp":"1970-01-01T00:00:01.000000001"'
    ) in (tmp_path / "out.jsonl").read_text()


def test_sparks_timestamps_do_not_overflow(run):
    for name, end in {
        "far": [datetime.datetime(9999, 12, 31)],
        "fine": pa.array([1], "timestamp[ns]"),
    }.items():
        table = pa.table({"prompt": ["a"], "end": end})
        pq.write_table(table, "a.parquet", use_deprecated_int96_timestamps=True, store_schema=False)
        assert run("a.parquet", None, out=f"{name}.parquet")["end"].equals(table["end"])


@pytest.mark.parametrize(
    ("first", "is_noted"),
    [("id,prompt", True), ("id;prompt", True), ("id\tquestion", True), ("Hi, you", False)],
)
def test_a_table_that_is_read_as_lines_gets_a_note(run, first, is_noted):
    assert [row["prompt"] for row in run("a.txt", f"{first}\nb\n")] == [first, "b"]
    assert ("give --format csv" in run.notes) == is_noted


@pytest.mark.parametrize("line", ["```json", "// A comment"])
def test_a_line_that_is_not_json_is_quoted(run, line):
    message = run("a.jsonl", f'{line}\n"a"\n', status=2)
    assert f"line 1: the row is not JSON (Expecting value, at {line!r})" in message


def test_a_stray_line_below_a_table_is_quoted(run):
    assert "this row has 1, from '```' on" in run("a.csv", "id,prompt\n1,a\n```\n", status=2)
