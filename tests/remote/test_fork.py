"""A fork gets an error from its parent's calls, and leaves them unharmed."""

import subprocess
import sys
import threading

import pytest

from tests.support.scripted import Answer, chunk, events, says

PROGRAM = """
import gc, os, sys, warnings
import httpx, sdk

warnings.simplefilter("ignore", DeprecationWarning)
url, kind = sys.argv[1:]
model = sdk.connect(url, http_client=getattr(httpx, kind)() if kind else None)
read, closed, dropped = streams = [model.stream("wait") for _ in range(3)]
heads = [next(stream).text for stream in streams]

def outcome(call):
    try:
        return call().text
    except sdk.SDKError as error:
        return "fork" if "before a fork" in str(error) else repr(error)

if (child := os.fork()) == 0:
    print(outcome(lambda: next(read)), outcome(lambda: model.chat("child")), sep="|", flush=True)
    closed.close()
    model.stats()
    model.close()
    del model, read, closed, dropped, streams
    gc.collect()
    sys.exit()
assert os.waitpid(child, 0)[1] == 0
model.chat("go on")
print(*(stream.reply.text for stream in streams), sep="|")
"""


@pytest.mark.parametrize("client", ["", "Client", "AsyncClient"])
def test_an_inherited_stream_raises_and_the_parent_reads_it_whole(server, client):
    def waiting():
        yield events(chunk(content="one"))
        go_on.wait(60)
        yield events(chunk(content=" two"), chunk("stop"), "[DONE]")

    def answer(seen):
        if seen.prompt == "go on":
            go_on.set()
        return Answer(waiting()) if seen.prompt == "wait" else says("new")

    go_on, server.otherwise = threading.Event(), answer
    command = [sys.executable, "-c", PROGRAM, server.url, client]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    in_child = "fork|fork" if client else "fork|new"
    assert (done.stdout.splitlines(), done.stderr) == ([in_child, "one two|one two|one two"], "")
