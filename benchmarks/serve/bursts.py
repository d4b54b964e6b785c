"""Bursts at `sdk serve`, each at a usual size and at ten times that, under a memory cap.

python -m benchmarks.serve.bursts MODEL [--cap-mb N] [--only WORD]

It needs Linux, and a tiny model gives the server itself the most to do. Each burst has a server of
its own, with 1,024 open files. It exits 1 unless the server then answers, with its first worker.
"""

import argparse
import asyncio
import collections
import json
import re
import resource
import sys
from collections.abc import Callable
from pathlib import Path

import httpx
import psutil

from benchmarks.measuring import hardware, print_table
from benchmarks.serve.servers import started

_CHAT, _COMPLETE, _EMBED = "/v1/chat/completions", "/v1/completions", "/v1/embeddings"
_HI = [{"role": "user", "content": "Hi"}]
_FILES = 1024


def _tools(count: int) -> list[object]:
    return [{"name": f"f{n}", "description": "word " * 200} for n in range(count)]


# For a size: how many clients, their route, and their body.
_Burst = Callable[[int], tuple[int, str, dict[str, object]]]
_GENERATING: dict[str, _Burst] = {
    "1 MB prompt, n=512": lambda k: (1, _COMPLETE, {"prompt": "word " * 200_000 * k, "n": 512}),
    "1 MB of tools, n=512": lambda k: (
        1,
        _CHAT,
        {"messages": _HI, "tools": _tools(1000 * k), "n": 512},
    ),
    "100 prompts, 4,096 stop strings": lambda k: (
        1,
        _COMPLETE,
        {"prompt": ["Hi"] * 100 * k, "stop": [f"é{n}" for n in range(4096)]},
    ),
    "echo, 20 logprobs, n=100": lambda k: (
        1,
        _COMPLETE,
        {"prompt": "word " * 400, "echo": True, "logprobs": 20, "n": 100 * k},
    ),
    "n=100 of 100 tokens": lambda k: (
        1,
        _COMPLETE,
        {"prompt": "Hi", "n": 100 * k, "max_tokens": 100, "ignore_eos": True},
    ),
    "20 clients with 1 MB each": lambda k: (20 * k, _COMPLETE, {"prompt": "word " * 200_000}),
    "300 clients": lambda k: (300 * k, _COMPLETE, {"prompt": "Hi", "max_tokens": 20}),
}
_EMBEDDING: dict[str, _Burst] = {"2,000 texts": lambda k: (1, _EMBED, {"input": ["a"] * 2000 * k})}


async def _ask(url: httpx.URL, request: bytes) -> tuple[int, int]:
    """The status, and the answer's bytes."""
    reader, writer = await asyncio.open_connection(url.host, url.port)
    writer.write(request)
    head = await reader.readuntil(b"\r\n\r\n")
    size = int(re.findall(rb"content-length: (\d+)", head)[0])
    await reader.readexactly(size)
    writer.close()
    return int(head.split()[1]), size


async def _send(url: str, clients: int, path: str, body: object) -> list[tuple[int, int]]:
    text = json.dumps(body)
    head = f"POST {path} HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
    request = f"{head}Content-Length: {len(text)}\r\n\r\n{text}".encode()
    return await asyncio.gather(*(_ask(httpx.URL(url), request) for _ in range(clients)))


def _used(process: psutil.Process) -> tuple[int, float]:
    """Its peak memory in MB, and its CPU time."""
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(re.findall(r"VmHWM:\s+(\d+)", status)[0]) // 1000, sum(process.cpu_times()[:2])


def _measure(model: str, cap_mb: int, burst: _Burst, scale: int) -> list[object]:
    limits = ["prlimit", f"--nofile={_FILES}", f"--data={cap_mb * 10**6}"]
    with started([*limits, sys.executable, "-m", "sdk", "serve", model]) as (url, pid):
        processes = [psutil.Process(pid), *psutil.Process(pid).children()]
        clients, path, body = burst(scale)
        before = list(map(_used, processes))
        body = body if path == _EMBED else {"max_tokens": 1} | body
        answers = asyncio.run(_send(url, clients, path, body))
        costs = [
            f"{after[0] - start[0]:,} MB, {after[1] - start[1]:.1f} s"
            for start, after in zip(before, map(_used, processes), strict=True)
        ]
        health = httpx.get(f"{url}/health", trust_env=False, timeout=60).json()
        is_well = health == {"status": "ok"} and processes[1].is_running()
    statuses = collections.Counter(status for status, _ in answers)
    said = ", ".join(f"{count:,} x {status}" for status, count in sorted(statuses.items()))
    return [said, f"{sum(size for _, size in answers) / 1e6:.1f}", *costs, is_well]


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("model")
    parser.add_argument("--cap-mb", type=int, default=2000, help="Of each process's data.")
    parser.add_argument("--only", default="", help="A word of a burst's name.")
    parser.add_argument("--embeds", action="store_true", help="The model is an encoder.")
    arguments = parser.parse_args()
    _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (hard, hard))
    print(hardware())
    rows = [
        [name, scale, *_measure(arguments.model, arguments.cap_mb, burst, scale)]
        for name, burst in (_EMBEDDING if arguments.embeds else _GENERATING).items()
        if arguments.only in name
        for scale in (1, 10)
    ]
    print_table(["Burst", "Times", "Statuses", "Answers, MB", "Server", "Worker", "Well"], rows)
    sys.exit(not all(row[-1] for row in rows))


if __name__ == "__main__":
    main()
