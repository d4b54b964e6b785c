"""A fork gets an error from its parent's calls, and leaves them unharmed."""

import itertools
import socket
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


ABANDONING = """
import os, sys, warnings
import httpx, sdk

warnings.simplefilter("ignore", DeprecationWarning)
url, kind, how = sys.argv[1:]
model = sdk.connect(url, http_client=getattr(httpx, kind)() if kind else None)
stream = model.stream("Hi", stop="END")
if how != "before the headers":
    next(stream)
sys.stdin.readline()
if os.fork():
    print("forked", flush=True)
    stream.reply if how == "at a stop string" else stream.close()
sys.stdin.read()  # Both processes live until the test ends.
os._exit(0)
"""


@pytest.mark.parametrize(
    ("client", "how"),
    [
        *itertools.product(["", "Client", "AsyncClient"], ["in the body", "at a stop string"]),
        *itertools.product(["", "AsyncClient"], ["before the headers"]),
    ],
)
def test_the_server_sees_a_call_end_while_a_fork_holds_its_socket(client, how):
    def send(text):
        event = events(chunk(content=text))
        connection.sendall(b"%x\r\n%s\r\n" % (len(event), event))

    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.settimeout(60)
        url = f"http://127.0.0.1:{listener.getsockname()[1]}/openai/deployments/m"
        command = [sys.executable, "-c", ABANDONING, url, client, how]
        with (
            subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as program,
            listener.accept()[0] as connection,
        ):
            connection.settimeout(20)
            assert connection.recv(2**16)
            if how != "before the headers":
                connection.sendall(b"HTTP/1.1 200 OK\r\ntransfer-encoding: chunked\r\n\r\n")
                send("one")
            program.stdin.write(b"fork\n")
            program.stdin.flush()
            assert program.stdout.readline() == b"forked\n"
            if how == "at a stop string":
                send("END")
            while connection.recv(2**16):  # It times out if the connection stays open.
                pass
