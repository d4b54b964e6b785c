"""`sdk batch FOLDER`."""

import gzip
import os
from pathlib import Path

import pytest

from sdk._tables import folder

FRENCH = "Le café est très bon, et la crème brûlée coûte déjà 5 € à côté de l'hôtel."


@pytest.fixture
def write(tmp_path):
    def write(files):
        for name, content in files.items():
            (path := tmp_path / "in" / name).parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content.encode() if isinstance(content, str) else content)
        return tmp_path / "in"

    return write


@pytest.mark.parametrize("out", ["o.jsonl", "o.csv", "o.parquet"])
def test_each_text_file_is_a_row_in_the_order_of_its_path(run, write, out):
    write({"b.md": "two\r\n\r\nlines\r\n", "a/z": "deep", "a.csv": "x,y\n1,2", "C.txt": " c"})
    rows = run("in", None, "--template", "{path}:{prompt}", out=out)
    rows = rows.to_pylist() if out == "o.parquet" else rows
    expected = {"C.txt": " c", "a/z": "deep", "a.csv": "x,y\n1,2", "b.md": "two\n\nlines"}
    assert [(row["path"], row["prompt"], row["text"]) for row in rows] == [
        (path, text, f"re: {path}:{text}") for path, text in expected.items()
    ]


@pytest.mark.parametrize("flags", [[], ["--encoding", "cp1252"]])
def test_each_file_has_its_own_encoding(run, write, flags):
    names = ["cp1252", "utf-16", "utf-16-be", "utf-32", "utf-8", "utf-8-sig"]
    late = "a " * 10_000 + FRENCH
    write({name: FRENCH.encode(name) for name in names})
    write({"y": "日本語".encode("utf-16"), "z": late})
    assert [row["prompt"] for row in run("in", None, *flags)] == [FRENCH] * 6 + ["日本語", late]


def test_whatever_is_skipped_is_named(run, write, caplog):
    root = write({"a": "text", ".env": "KEY=1", ".git/config": "x", "b.pdf": "%PDF-1.4\n"})
    write({"c.png": b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)), "d": gzip.compress(b"a")})
    (root / "loop").symlink_to(root)
    (root / "link").symlink_to("a")
    os.mkfifo(root / "pipe")
    assert [(row["path"], row["prompt"]) for row in run("in", None)] == [
        ("a", "text"),
        ("link", "text"),
    ]
    assert caplog.messages == [
        "Skipping what is hidden in in: '.env', '.git'",
        "Skipping what is not text in in: 'b.pdf', 'c.png', 'd'",
        "Skipping what is a link to a folder in in: 'loop'",
        "Skipping what is not a file in in: 'pipe'",
    ]


def test_a_file_that_cannot_be_read_fails_alone_and_can_be_mended(run, write, server, monkeypatch):
    monkeypatch.setattr(folder, "ROW_LIMIT", 100)
    root = write({"bad": "é é é ".encode() + b"\xe9", "empty": " \n", "good": "a"})
    write({"huge": "a" * 500, "long": "a" * 101})
    (root / "gone").symlink_to("nowhere")
    rows = run("in", None, "--template", "Read {prompt}", status=3)
    errors = {row["path"]: row["error"] and row["error"].partition(": ")[2][:32] for row in rows}
    assert errors == {
        "bad": "bad, line 1: it has a NUL, or is",
        "empty": "empty is empty",
        "gone": "gone cannot be read (No such fil",
        "good": None,
        "huge": "huge has over 100 characters; sp",
        "long": "long has over 100 characters; sp",
    }
    write({"empty": "b"})
    run("in", None, "--template", "Read {prompt}", status=3)
    assert [seen.prompt for seen in server.seen] == ["Read a", "Read b"]


def test_out_may_be_inside_and_an_added_file_costs_one_request(run, write, server, caplog):
    write({"b": "b", "z": "z"})
    run("in", None, out="in/out.jsonl")
    write({"a": "a"})
    assert "--on-change rerun" in run("in", None, out="in/out.jsonl", status=2)
    rows = run("in", None, "--on-change=rerun", out="in/out.jsonl")
    assert [(row["path"], row["text"]) for row in rows] == [(p, f"re: {p}") for p in "abz"]
    assert len(server.seen) == 3
    assert set(caplog.messages) == {
        "Skipping what is a job's output in in: 'out.jsonl', 'out.jsonl.checkpoint'"
    }


def test_an_earlier_jobs_files_are_no_rows(run, write, remote, caplog):
    root = write({"a": "a", "b": "b", "b.checkpoint": "mine"})
    remote.batch(["a"], checkpoint=root / "a.checkpoint")
    run("in", None, out="in/out.csv")
    rows = run("in", None, out="in/next.jsonl")
    assert [row["path"] for row in rows] == ["a", "b", "b.checkpoint"]
    assert caplog.messages[-1].endswith("'a.checkpoint', 'out.csv', 'out.csv.checkpoint'")


def test_what_would_lose_files_stops_the_command(run, write, monkeypatch):
    write({".hidden": "a"})
    assert "has no rows" in run("in", None, status=2)
    write({"a.csv": "mine", "locked/b": "b"})
    assert "is not as this job wrote it" in run("in", None, out="in/a.csv", status=2)
    assert "cannot take --format" in run("in", None, "--format=csv", status=2)
    assert "has the columns 'path', 'prompt'" in run("in", None, "--column=text", status=2)

    def iterdir(path, real=Path.iterdir):  # Permissions do not hold root back.
        if path.name == "locked":
            raise PermissionError(13, "Permission denied")
        return real(path)

    monkeypatch.setattr(Path, "iterdir", iterdir)
    assert "locked cannot be listed (Permission denied)" in run("in", None, status=2)
