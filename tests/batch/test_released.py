"""A job that the first release began goes on, though some schemas are now made otherwise."""

import re
import shutil
import sys
from pathlib import Path

import pytest

import sdk
from sdk._batch.identity import options_identity
from sdk._batch.job import make_job
from sdk._batch.migrations import older_options
from tests.batch.released_options import OPTIONS
from tests.support.scripted import says

# That release described a `TypedDict` in one way before Python 3.12, and in another since.
SAVED = f"checkpoint-v1-schemas{'-py313' if sys.version_info >= (3, 12) else ''}.jsonl"


def test_it_resumes_with_its_own_options_and_no_others(server, remote, tmp_path):
    saved = shutil.copy(Path(__file__).with_name(SAVED), tmp_path)
    server.queue = [says('{"count": 2}')]
    results = remote.batch(["one", "two"], checkpoint=saved, **OPTIONS)
    assert [reply.parsed for reply in results] == [{"count": 1}, {"count": 2}]
    assert [seen.prompt for seen in server.seen] == ["two"]
    for other in ({"output": int}, {"tools": OPTIONS["tools"][:1]}):
        with pytest.raises(sdk.InvalidRequestError, match="has other options"):
            remote.batch(["one", "two"], checkpoint=saved, **OPTIONS | other)


def test_a_row_whose_prompt_had_null_for_nan_is_still_done(run):
    shutil.copy(Path(__file__).with_name("checkpoint-v1-nan.jsonl"), "out.jsonl.checkpoint")
    flags, first = ("--template", "{a} {b}", "--system", "Hm."), '{"a": NaN, "b": [Infinity]}\n'
    assert "other prompts" in run("in.jsonl", '{"a": NaN, "b": [1]}\n', *flags, status=2)
    for _ in range(2):
        rows = run("in.jsonl", first + '{"a": NaN, "b": 1}\n', *flags)
        assert [row["text"] for row in rows] == ["re: null [null]", "re: NaN 1"]

    run("in.jsonl", '{"a": "null", "b": [null]}\n', *flags, out="new.jsonl")
    assert "other prompts" in run("in.jsonl", first, *flags, out="new.jsonl", status=2)


@pytest.mark.parametrize(("pattern", "saved"), [(r"(?u)\d+", r"\d+"), (r"(?iu)\d", r"(?i)\d")])
def test_the_second_release_saved_a_regex_without_its_unicode_flag(pattern, saved):
    job = make_job(output := re.compile(pattern), {})
    assert options_identity(job) == {"output_regex": pattern}
    assert older_options(job, output, None) == {"output_regex": saved}
