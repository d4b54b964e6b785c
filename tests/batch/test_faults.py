"""Which failures stop a job, and what its checkpoint keeps."""

import json
import resource
import shutil
import signal
import threading
from pathlib import Path

import pytest

import sdk
from tests.support.scripted import Answer, says

PROMPTS = [f"row {n}" for n in range(20)]
ANSWERS = [f"re: {prompt}" for prompt in PROMPTS]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "job.jsonl"


def failing(server, statuses):
    server.otherwise = lambda seen: (
        Answer({"error": "no"}, statuses[seen.prompt])
        if seen.prompt in statuses
        else says(f"re: {seen.prompt}")
    )


def asked(server):
    prompts, server.seen = {seen.prompt for seen in server.seen} & set(PROMPTS), []
    return prompts


def test_only_missing_and_transient_rows_run_again(server, remote, path):
    failing(server, {"row 3": 400, "row 5": 503})
    first = remote.batch(PROMPTS[:10], checkpoint=path)
    assert [(f.index, f.error.status) for f in first.failures] == [(3, 400), (5, 503)]
    asked(server)
    failing(server, {})
    second = remote.batch(PROMPTS, checkpoint=path)
    assert asked(server) == {"row 5", *PROMPTS[10:]}
    assert [(f.index, f.error.status) for f in second.failures] == [(3, 400)]
    assert second[0] == first[0]


@pytest.mark.parametrize(
    ("answer", "error"),
    [
        (Answer(b"", 401), sdk.ServerError),
        (Answer(b"", 503), sdk.ServerError),
        (Answer({"error": "unknown field top_k"}, 400), sdk.ServerError),
        (None, sdk.TransportError),
    ],
)
def test_what_every_row_would_meet_stops_the_job(server, remote, path, answer, error):
    server.otherwise = lambda _: answer
    with pytest.raises(error):
        remote.batch(map(str, range(5000)), checkpoint=path)
    assert len(server.seen) < 200
    assert not path.exists()


def test_rows_in_flight_are_bounded_and_prompts_are_drawn_late(server, remote):
    barrier, drawn = threading.Barrier(4), []

    def answer(seen):
        barrier.wait()  # It opens only if four rows run at once.
        return says("a")

    server.otherwise = answer
    prompts = (drawn.append(prompt) or prompt for prompt in PROMPTS)
    ahead = [len(drawn) - done for done, _ in enumerate(remote.batch_iter(prompts, concurrency=4))]
    assert (len(ahead), max(ahead)) == (20, 4)


def test_a_file_that_is_torn_anywhere_resumes(server, remote, path):
    remote.batch(PROMPTS[:3], checkpoint=path)
    whole = path.read_bytes()
    for length in range(0, len(whole), 23):
        path.write_bytes(whole[:length])
        kept = max(0, whole[:length].count(b"\n") - 1)
        for resumed in (kept, 3):
            results = remote.batch(PROMPTS[:3], checkpoint=path)
            assert ([r.text for r in results], results.metrics.resumed) == (ANSWERS[:3], resumed)


def test_a_full_disk_stops_the_job_and_loses_no_saved_row(remote, path):
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (2000, limits[1]))
    try:
        with pytest.raises(sdk.SDKError, match="could not be written"):
            remote.batch(PROMPTS, checkpoint=path)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    kept = path.read_bytes().count(b"\n") - 1
    results = remote.batch(PROMPTS, checkpoint=path)
    assert [reply.text for reply in results] == ANSWERS
    assert 0 < kept == results.metrics.resumed < 20


def test_ctrl_c_keeps_the_rows_that_finished(server, remote, path):
    def answer(seen):
        if seen.prompt == "row 7":
            signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)
            interrupted.wait()
        return says(f"re: {seen.prompt}")

    interrupted, server.otherwise = threading.Event(), answer
    with pytest.raises(KeyboardInterrupt):
        remote.batch(PROMPTS, checkpoint=path, concurrency=1)
    interrupted.set()
    failing(server, {})
    assert remote.batch(PROMPTS, checkpoint=path).metrics.resumed == 7


@pytest.mark.parametrize(
    ("name", "prompts", "options", "cause"),
    [
        ("other", PROMPTS, {}, "another model .name was 'scripted' and is now 'other'"),
        ("scripted", PROMPTS, {"seed": 1}, "other options .seed was unset and is now 1"),
        ("scripted", PROMPTS, {"raw": True}, "other options"),
        ("scripted", [*PROMPTS[:19], "new"], {}, "other prompts .row 19"),
        ("scripted", PROMPTS[:5], {}, "other prompts"),
    ],
)
def test_another_jobs_checkpoint_is_refused_untouched(
    server, remote, path, name, prompts, options, cause
):
    remote.batch(PROMPTS, checkpoint=path)
    path.write_bytes(before := path.read_bytes() + b'{"torn')
    asked(server)
    with (
        sdk.connect(server.url, name) as model,
        pytest.raises(sdk.InvalidRequestError, match=cause),
    ):
        model.batch(prompts, checkpoint=path, **options)
    assert (path.read_bytes(), server.seen) == (before, [])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("my notes", "some other file"),
        ('{"prompt": "a"}\n', "some other file"),
        (json.dumps({"format": "sdk-batch-checkpoint", "version": 3}) + "\n", "upgrade the SDK"),
    ],
)
def test_a_foreign_file_is_refused_untouched(remote, path, content, cause):
    path.write_text(content)
    with pytest.raises(sdk.InvalidRequestError, match=cause):
        remote.batch(PROMPTS, checkpoint=path)
    assert path.read_text() == content


def test_a_checkpoint_that_is_open_is_refused(remote, path):
    running = remote.batch_iter(PROMPTS, checkpoint=path)
    next(running)
    with pytest.raises(sdk.InvalidRequestError, match="open in another job"):
        remote.batch(PROMPTS, checkpoint=path)
    assert len(list(running)) == 19


def test_a_version_1_checkpoint_opens_whole(server, remote, path):
    """The fixture was written by the first release. Never write it again."""
    shutil.copy(Path(__file__).with_name("checkpoint-v1.jsonl"), path)
    prompts = ["plain", [{"role": "user", "content": "tool"}], "refused", "busy"]
    tools = [{"name": "f", "description": "F.", "parameters": {"type": "object"}}]
    options = {"seed": 7, "temperature": 0.5, "stop": "!", "max_tokens": 9, "tools": tools}
    server.queue = [Answer({"error": "not now"}, 422), says("probe")]
    plain, tool, refused, busy = remote.batch(prompts, checkpoint=path, logprobs=1, **options)
    assert (plain.text, plain.reasoning, plain.finish_reason) == ("é\n日", "hm", "length")
    assert (plain.token_ids, plain.usage) == ([5], sdk.Usage(3, 1, 2))
    assert plain.logprobs == [sdk.TokenLogprobs("é", 5, -0.5, [sdk.Logprob("e", None, -0.25)])]
    assert plain.metrics.total_time > 0
    assert tool.tool_calls == [sdk.ToolCall("c1", "f", {"n": 1}, '{"n": 1}')]
    assert (type(refused.error), refused.error.status) == (sdk.ServerError, 400)
    assert (busy.error.status, server.seen[0].prompt) == (422, "busy")


@pytest.mark.parametrize("prompts", ["one", {"a"}, {"a": 1}, 3])
def test_what_is_no_list_of_prompts_is_refused(remote, prompts):
    with pytest.raises(sdk.InvalidRequestError, match="prompts cannot be"):
        remote.batch(prompts)


def test_the_bar_shows_speed_and_time_left(remote, capsys):
    remote.batch(PROMPTS, progress=True)
    last = capsys.readouterr().err.split("\r")[-1]
    assert "20/20" in last
    assert "<00:00" in last
    assert "tokens/s" in last
