import csv
import json

import pyarrow.parquet as pq
import pytest
from click.testing import CliRunner

from sdk._cli import main


@pytest.fixture
def run(server, tmp_path, monkeypatch):
    """`sdk batch`: gives the rows of OUT, or the error. `run.notes` is its last stderr."""
    monkeypatch.chdir(tmp_path)

    def run(name, content, *flags, out="out.jsonl", status=0):
        if content is not None:
            (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        arguments = ["batch", name, "--out", out, "--url", server.url, *flags]
        result = CliRunner().invoke(main, arguments, catch_exceptions=False)
        assert (result.exit_code, result.stdout) == (status, ""), result.stderr
        run.notes = result.stderr
        if status in (1, 2):
            return result.stderr
        if out.endswith(".parquet"):
            return pq.read_table(out)
        with (tmp_path / out).open(newline="") as file:
            return list(csv.DictReader(file) if out.endswith(".csv") else map(json.loads, file))

    return run
