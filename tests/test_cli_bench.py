"""`sdk bench`. No test here depends on how long anything takes."""

import importlib
import json
import threading
import time

import pytest
from click.testing import CliRunner

from sdk._bench import open_loop
from sdk._cli import main
from tests.bench.timings import with_slots
from tests.models import tiny
from tests.support.scripted import Answer, chunk, events, says
from tests.support.serving import serving

command = importlib.import_module("sdk._cli.bench")  # In `sdk._cli`, that name is the command's.

RANKS = ["p50", "p90", "p99"]
WARM_UPS = 4  # Before an open loop.


def bench(*flags):
    return CliRunner().invoke(main, ["bench", *map(str, flags)], catch_exceptions=False)


def check(result):
    assert result.exit_code == 0, result.stderr
    levels = json.loads(result.stdout)["levels"]
    assert [(level["concurrency"], level["requests"]) for level in levels] == [(1, 3), (4, 12)]
    for level in levels:
        assert level["completion_tokens"] == 5 * level["requests"]
        assert level["tokens_per_second"] == pytest.approx(5 * level["requests_per_second"])
        for times in (level["time_to_first_token"], level["time_between_tokens"]):
            assert 0 <= times["p50"] <= times["p90"] <= times["p99"] > 0


def check_rate(result):
    assert result.exit_code == 0, result.stderr
    whole = json.loads(result.stdout)
    [level] = whole["levels"]
    assert (level["rate"], level["requests"], level["completion_tokens"]) == (20, 6, 30)
    assert (level["attainment"], level["verdict"], whole["highest_rate"]) == (1, "too_short", None)
    assert level["goodput"] == level["requests_per_second"] == pytest.approx(6 / level["duration"])
    assert 0 < level["time_to_first_token"]["p50"] <= level["latency"]["p50"]


RATE = ["--rate=20", "--requests=6", "--goodput=ttft:600000", "--max-tokens=5", "--json"]
SWEEP = ["--concurrency=1,4", "--max-tokens=5", "--json"]


@pytest.mark.engine("torch")
def test_a_local_model():
    check(bench("--model", tiny("parrot"), *SWEEP))


@pytest.mark.engine("vllm")
def test_a_real_server(server_url):
    check(bench("--url", server_url, "--ignore-eos", *SWEEP))
    check_rate(bench("--url", server_url, "--ignore-eos", *RATE))


@pytest.mark.engine("torch")
def test_a_rate_on_a_local_model_with_prompts_from_a_file(tmp_path):
    (path := tmp_path / "a.csv").write_text("prompt\nHi\nWhy?\n")
    check_rate(bench("--model", tiny("parrot"), "--prompts", path, "--ignore-eos", *RATE))


@pytest.mark.engine("torch")
def test_a_rate_on_our_own_server(local_parrot):
    with serving(local_parrot) as url:
        check_rate(bench("--url", url, "--ignore-eos", *RATE))


@pytest.mark.slow
def test_failures_are_counted_and_unknown_figures_are_blank(server, tmp_path):
    server.queue = [says("warm"), Answer({"error": "no"}, 400)]
    server.otherwise = lambda _: Answer(events(chunk(content="a"), chunk("stop"), "[DONE]"))
    result = bench("--url", server.url, "--concurrency=2", "--plot", tmp_path / "a.svg")
    row = result.stdout.splitlines()[1].split()
    assert (result.exit_code, row[:2], row[-4:]) == (3, ["2", "-"], ["-", "1", "of", "6"])
    assert "ms between tokens" in (tmp_path / "a.svg").read_text()
    assert len({seen.prompt for seen in server.seen}) == 7


def test_the_first_releases_json_keys_remain(server):
    whole = json.loads(bench("--url", server.url, "--concurrency=2", "--json").stdout)
    [level] = whole["levels"]
    counts = {"concurrency": 2, "requests": 6, "failed": 0, "first_error": None}
    assert level.items() >= (counts | {"prompt_tokens": 18, "completion_tokens": 12}).items()
    assert level["tokens_per_second"] == pytest.approx(2 * level["requests_per_second"])
    assert (list(level["time_to_first_token"]), level["time_between_tokens"]) == (RANKS, None)
    assert (whole["model"]["name"], whole["options"]) == ("scripted", {"max_tokens": 64})


def test_an_open_loop_waits_for_no_answer(server):
    everyone = threading.Barrier(40, timeout=60)

    def once_all_have_come(seen):
        everyone.wait()
        return says("a")

    server.queue, server.otherwise = [says("warm")] * WARM_UPS, once_all_have_come
    result = bench("--url", server.url, "--rate=1000", "--requests=40", "--json")
    [level] = json.loads(result.stdout)["levels"]
    assert (level["requests"], level["failed"]) == (40, 0)


@pytest.mark.slow
def test_a_refusal_is_not_retried_and_counts_against_the_rate(server, tmp_path):
    server.queue = [*[says("warm")] * WARM_UPS, *[Answer({"error": "busy"}, 429)] * 2]
    flags = ["--rate=200", "--requests=20", "--plot", tmp_path / "a.svg"]
    result = bench("--url", server.url, *flags)
    _, row, conclusion = result.stdout.splitlines()
    assert (result.exit_code, row.split()[-5:]) == (3, ["90%", "2", "of", "20", "missed"])
    assert conclusion == "No rate was met. At 200, under 99% of the requests were good (2 failed)."
    assert (len(server.seen), "busy" in result.stderr) == (WARM_UPS + 20 + 1, True)
    assert "good requests per second" in (tmp_path / "a.svg").read_text()


def test_auto_reports_the_highest_rate_that_was_met(server, monkeypatch):
    async def four_slots(backend, source, rate, count, targets, seed):
        timings = with_slots(open_loop.arrivals(rate, count, seed), 4, 0.5)
        return open_loop.level_of(list(timings), rate, 0, targets)

    monkeypatch.setattr(open_loop, "run_level", four_slots)
    monkeypatch.setattr(command, "_latency_alone", lambda *_: 0.5)
    whole = json.loads(bench("--url", server.url, "--rate=auto", "--json").stdout)
    met = [level["rate"] for level in whole["levels"] if level["verdict"] == "met"]
    assert whole["highest_rate"] == met[-1] == pytest.approx(8, rel=0.1)
    assert whole["levels"][-1]["verdict"] == "queue_grew"


def test_a_server_that_answers_nothing_stops_the_warm_up(server):
    server.otherwise = lambda _: Answer({"error": "out of order"}, 500)
    result = bench("--url", server.url, "--rate=auto")
    assert (result.exit_code, result.stdout, "out of order" in result.stderr) == (1, "", True)


@pytest.mark.parametrize(
    "flags",
    [
        "--concurrency=1,x",
        "--requests=2",
        "--plot=a.gif",
        "--rate=0",
        "--rate=nan",
        "--rate=1,auto",
        "--rate=1 --concurrency=2",
        "--duration=5",
        "--duration=5 --rate=1 --requests=9",
        "--duration=1000 --rate=10000",
        "--requests=99 --rate=auto",
        "--attainment=0.99 --rate=1",
        "--goodput=ttft:0.5",
        "--goodput=itl:50",
        "--goodput=ttft:5,ttft:6",
        "--column=a",
        "--system=a",
    ],
)
def test_a_wrong_flag_is_refused_first(server, flags):
    result = bench("--url", server.url, *flags.split())
    assert (result.exit_code, server.seen) == (2, [])
    assert flags.partition("=")[0] in result.stderr


def test_a_server_that_dies_has_no_capacity_named_but_its_levels_are_kept(server):
    server.queue, server.otherwise = [says("a")] * (WARM_UPS + 10), lambda _: None
    result = bench("--url", server.url, "--rate=100,200,300", "--requests=6", "--json")
    assert [level["rate"] for level in json.loads(result.stdout)["levels"]] == [100]
    assert result.exit_code == 1
    assert "at 200 a second the model stopped answering" in result.stderr


def test_an_interrupt_keeps_the_levels_that_had_ended(server, monkeypatch):
    run = command.closed_loop.run_level

    def interrupted(backend, source, callers, *rest):
        if callers == 4:
            raise KeyboardInterrupt
        return run(backend, source, callers, *rest)

    monkeypatch.setattr(command.closed_loop, "run_level", interrupted)
    result = bench("--url", server.url, *SWEEP)
    assert (result.exit_code, len(json.loads(result.stdout)["levels"])) == (130, 1)


def test_an_empty_answer_is_no_good_one_and_a_miss_names_its_cause(server):
    empty, refusal = Answer(events(chunk("stop"), "[DONE]")), Answer({"error": "no"}, 400)

    def slowly():
        time.sleep(0.002)
        yield says("a").body

    server.otherwise = lambda _: Answer(slowly())
    server.queue = [refusal] * 5 + [says("a")] * WARM_UPS + [empty, empty, refusal]
    result = bench(
        "--url", server.url, "--rate=100", "--requests=6", "--goodput=e2el:1,ttft:600000"
    )
    assert "(3 over e2el; 1 refused as invalid, at any rate; 2 failed)" in result.stdout
