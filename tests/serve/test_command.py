"""The `sdk serve` process."""

import asyncio
import contextlib
import json
import signal

import httpx
import pytest

import sdk
from benchmarks.serve.chaos import storm
from tests.serve.support import COMPLETE, posted
from tests.support.processes import is_gone, wait_until, workers
from tests.support.servers import sdk_server


@pytest.mark.engine("llamacpp")  # It starts soonest.
def test_sigterm_drains_and_leaves_no_process(native, faults):
    flags = ["--name=parrot", "--engine=llamacpp", "--option=threads=1"]
    with sdk_server(native, *flags, SDK_API_KEY="sesame") as (url, server):
        (worker,) = workers(server.pid)
        faults.set(step=0.5)

        def is_refused():
            try:
                httpx.get(f"{url}/v1/models", trust_env=False)
            except httpx.TransportError:
                faults.set()
                return True

        with (
            sdk.connect(url, api_key="sesame") as remote,
            remote.stream("a secret", max_tokens=400, ignore_eos=True) as stream,
        ):
            next(stream)
            for stop in (signal.SIGINT, signal.SIGTERM):  # As systemd signals every process.
                worker.send_signal(stop)
            server.send_signal(signal.SIGTERM)
            wait_until(is_refused)
            assert (remote.info.name, stream.reply.usage.completion_tokens) == ("parrot", 400)
        assert (server.wait(), is_gone(worker), server.stderr.read()) == (0, True, "")


@pytest.mark.engine("llamacpp")
def test_a_request_that_outlasts_the_drain_is_told_so(native, faults):
    with sdk_server(native, "--drain-seconds=0") as (url, server):
        (worker,) = workers(server.pid)
        faults.set(step=0.1)
        body = {"prompt": "blue", "ignore_eos": True, "stream": True}
        with httpx.stream(
            "POST", url + COMPLETE, json=body, trust_env=False, timeout=180
        ) as response:
            server.send_signal(signal.SIGTERM)
            *_, error, done = filter(None, response.iter_lines())
        assert (json.loads(error[5:])["error"]["code"], done) == ("shutting_down", "data: [DONE]")
        assert (server.wait(), is_gone(worker)) == (0, True)
        assert "Traceback" not in server.stderr.read()


@pytest.mark.engine("llamacpp")
def test_more_clients_than_files_get_429_and_the_engine_can_still_restart(native, faults, tmp_path):
    with (tmp_path / "sitecustomize.py").open("a") as startup:
        print(
            "import resource; resource.setrlimit(resource.RLIMIT_NOFILE, (100, 128))", file=startup
        )
    body = {"prompt": "blue", "max_tokens": 1}
    with (
        sdk_server(native) as (url, server),
        httpx.Client(base_url=url, trust_env=False, timeout=180) as client,
    ):
        faults.set(step="deadlock")
        with contextlib.ExitStack() as stack:
            connections = [stack.enter_context(posted(client, body, COMPLETE)) for _ in range(150)]
            for refused in connections[56:]:  # Of 128 files, 64 are spare, and 8 for refusals.
                assert refused.recv(12) == b"HTTP/1.1 429"
                refused.close()
            (worker,) = workers(server.pid)
            worker.suspend()
            faults.set()
            worker.kill()
            assert {each.recv(12) for each in connections[:56]} == {b"HTTP/1.1 200"}
        assert client.post(COMPLETE, json=body).status_code == 200
        server.terminate()
        assert (server.wait(), "Traceback" in server.stderr.read()) == (0, False)


@pytest.mark.engine("llamacpp")
def test_each_request_ends_once_under_disconnects_and_kills(native):
    with sdk_server(native) as (url, server):
        found = asyncio.run(storm(url, server.pid, requests=400, kills=2))
    assert found["answered"] + found["left"] + found.get("told of the crash", 0) == 400, found
    assert (found["counted"], found["still open"], found["restarts"] > 0) == (400, 0, True)
