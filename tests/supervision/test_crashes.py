import asyncio
import errno
import logging
import signal
import subprocess
import threading

import pytest

import sdk
from sdk._backends.local import supervisor
from sdk._worker import wire
from tests.models import tiny
from tests.models.script import CHATS
from tests.support.processes import is_gone, wait_until, worker_of

on_torch = pytest.mark.engine("torch")
on_llamacpp = pytest.mark.engine("llamacpp")
on_quick_engines = pytest.mark.engine("torch", "llamacpp")  # The others take long to restart.
LONG = {"max_tokens": 1500, "ignore_eos": True}
POISON = 666


def outcomes(*calls):
    async def run():
        return await asyncio.gather(*calls, return_exceptions=True)

    return asyncio.run(run())


@pytest.mark.engine
def test_after_kill_9_a_seen_stream_fails_and_the_rest_run_again(faulty):
    model, faults = faulty
    faults.set()
    expected = model.chat("colours", **LONG)
    restarts, adds = model.health().restarts, faults.journal().count("add")

    faults.set(step=0.02)
    seen, unseen = model.stream("colours", **LONG), model.stream("colours", **LONG)
    whole = []
    caller = threading.Thread(target=lambda: whole.append(model.chat("colours", **LONG)))
    caller.start()
    pieces = [next(seen).text]
    wait_until(lambda: faults.journal().count("add") == adds + 3)
    worker_of(model).kill()
    faults.set()

    with pytest.raises(sdk.EngineCrashError, match="killed by SIGKILL") as crash:
        pieces.extend(seen.text())
    assert crash.value.partial.text == "".join(pieces)
    assert expected.text.startswith(crash.value.partial.text)
    assert "".join(unseen.text()) == expected.text
    caller.join()
    assert whole[0].token_ids == unseen.reply.token_ids == expected.token_ids
    assert model.health().restarts == restarts + 1


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        pytest.param("segfault", ["SIGSEGV", "Segmentation"], marks=pytest.mark.engine),
        pytest.param("exception", ["status 1", "the engine has tripped"], marks=on_quick_engines),
        pytest.param(
            "out of memory",
            ["MemoryError", "ran out of memory", "can spare: "],
            marks=on_quick_engines,
        ),
    ],
)
def test_a_request_that_kills_the_engine_fails_alone(faulty, fault, words):
    model, faults = faulty
    faults.set(poison={POISON: fault}, counter="raise")
    restarts = model.health().restarts
    prompts = ["colours", "emoji", "colours", "space"]
    seeds = [1, 2, POISON, 3]
    results = outcomes(*(model.aio.chat(p, seed=s) for p, s in zip(prompts, seeds, strict=True)))

    error = results.pop(2)
    assert isinstance(error, sdk.EngineCrashError)
    assert [word for word in words if word not in str(error)] == []
    assert error.code == ("out_of_memory" if fault == "out of memory" else None)
    assert [reply.text for reply in results] == [CHATS[p] for p in ("colours", "emoji", "space")]
    health = model.health()
    assert (health.ok, health.restarts) == (True, restarts + 2)


@on_quick_engines
def test_restarts_are_bounded_and_then_calls_fail_at_once(load, faults, monkeypatch, caplog):
    monkeypatch.setattr(supervisor, "BACK_OFF", (0.0, 0.1))
    monkeypatch.setattr(supervisor, "REST", 600)
    with load(tiny("parrot")) as model:
        faults.set(load="exception")
        worker_of(model).kill()
        with pytest.raises(sdk.EngineCrashError, match=r"restarted 2 times.*has tripped"):
            model.chat("colours")
        faults.set()
        health = model.health()
        assert (health.ok, health.restarts) == (False, 2)
        assert "given up" in health.error
        assert faults.journal().count("load") == 3
        assert [r.levelno for r in caplog.records].count(logging.WARNING) == 3
        with load(tiny("parrot")) as again:
            assert again.health().ok


@on_llamacpp
def test_an_engine_that_was_given_up_is_tried_again_after_a_rest(load, faults, monkeypatch):
    monkeypatch.setattr(supervisor, "BACK_OFF", ())
    monkeypatch.setattr(supervisor, "REST", 0)
    with load(tiny("parrot")) as model:
        faults.set(step="kill")
        with pytest.raises(sdk.EngineCrashError, match="given up"):
            model.chat("colours")
        faults.set()
        assert model.chat("colours").text == CHATS["colours"]


@on_llamacpp
def test_no_shortage_in_the_caller_outlasts_its_cause(load, monkeypatch, ordinary_start):
    def failing(error, original=None):
        """Each time, or with an `original` only once."""
        errors = [error]

        def fail(*arguments, **options):
            if original is None or errors:
                raise errors.pop() if original else error
            return original(*arguments, **options)

        return fail

    monkeypatch.setattr(supervisor, "BACK_OFF", (0.0, 0.0))
    with load(tiny("parrot")) as model:
        monkeypatch.setattr(wire, "frame", failing(MemoryError(), wire.frame))
        with pytest.raises(sdk.SDKError, match="memory ran out for this request"):
            model.chat("colours")
        assert model.stats().restarts == 0

        monkeypatch.setattr(wire.FrameReader, "feed", failing(MemoryError(), wire.FrameReader.feed))
        assert (model.chat("colours").text, model.stats().restarts) == (CHATS["colours"], 1)

        with monkeypatch.context() as patch:
            patch.setattr(subprocess, "Popen", failing(OSError(errno.EMFILE, "Too many files")))
            worker_of(model).kill()
            with pytest.raises(sdk.EngineCrashError, match=r"Too many files.*free some files"):
                model.chat("colours")
        assert model.chat("colours").text == CHATS["colours"]


@on_quick_engines
def test_a_stuck_worker_is_replaced_and_a_slow_one_is_not(load, faults, monkeypatch):
    monkeypatch.setenv("SDK_STALL_TIMEOUT", "0.5")
    faults.set(load=2.0, step=2.0)
    with load(tiny("parrot")) as model:
        assert model.chat("colours", max_tokens=1).text == "blue"
        assert model.stats().restarts == 0

        faults.set()
        worker = worker_of(model)
        worker.send_signal(signal.SIGSTOP)
        assert model.chat("colours").text == CHATS["colours"]
        assert is_gone(worker)

        faults.set(poison={POISON: "deadlock"})
        with pytest.raises(sdk.EngineCrashError, match=r"was stuck.*SDK_STALL_TIMEOUT"):
            model.chat("colours", seed=POISON)
        assert model.health().restarts == 3


@on_torch
def test_a_load_that_does_not_fit_names_the_open_models(load, parrot, faults):
    faults.set(load="out of memory")
    with pytest.raises(sdk.ModelLoadError, match=r"cache_bytes.*can spare.*parrot \(torch\)"):
        load(tiny("sliding"))
