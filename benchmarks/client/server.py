"""A server that streams chunks shaped like vLLM's at a set pace, so that no model takes the CPU.

Run as a program, it prints its port, and serves until its standard input closes.
"""

import asyncio
import contextlib
import json
import os
import subprocess
import sys
from collections.abc import Iterator
from typing import Any

WORDS = [" the", " quick", " brown", " fox", ",", " naïve", " and", " idle", ".", "\n"]

_HEAD = b"HTTP/1.1 200 OK\r\ncontent-type: %s\r\ntransfer-encoding: chunked\r\n\r\n"
_MODELS = {"data": [{"id": "replay", "object": "model", "owned_by": "vllm"}]}


def expected_text(chunks: int) -> str:
    return "".join(WORDS[index % len(WORDS)] for index in range(chunks))


def _framed(data: str) -> bytes:
    body = data.encode()
    return b"%x\r\n%s\r\n" % (len(body), body)


def _events(request: dict[str, Any]) -> list[bytes]:
    """As vLLM does, it adds token ids and running counts for a client that asks for them."""
    count, options = request["max_tokens"], request.get("stream_options", {})
    common = {
        "id": "chatcmpl-8c2f4e0d9b7a4c11",
        "object": "chat.completion.chunk",
        "created": 1700000000,
        "model": "replay",
    }
    events: list[dict[str, object]] = []
    usage = {}
    for index in range(count):
        choice = {
            "index": 0,
            "delta": {"content": WORDS[index % len(WORDS)]},
            "logprobs": None,
            "finish_reason": "length" if index == count - 1 else None,
            "token_ids": [1000 + index] if request.get("return_token_ids") else None,
        }
        usage = {"prompt_tokens": 9, "total_tokens": 10 + index, "completion_tokens": 1 + index}
        running = {"usage": usage} if options.get("continuous_usage_stats") else {}
        events.append({**common, "choices": [choice], **running})
    events.append({**common, "choices": [], "usage": usage})
    texts = [json.dumps(event, ensure_ascii=False, separators=(",", ":")) for event in events]
    return [_framed(f"data: {text}\n\n") for text in [*texts, "[DONE]"]]


async def _serve(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    loop = asyncio.get_running_loop()
    with contextlib.closing(writer), contextlib.suppress(EOFError, ConnectionError):
        while head := (await reader.readuntil(b"\r\n\r\n")).lower():
            if head.startswith(b"get"):
                writer.write(_HEAD % b"application/json" + _framed(json.dumps(_MODELS)))
            else:
                length = int(head.partition(b"content-length:")[2].split()[0])
                request = json.loads(await reader.readexactly(length))
                interval = request.get("interval")
                writer.write(_HEAD % b"text/event-stream")
                for event in _events(request):
                    if interval:
                        # All streams tick together, as the requests in an engine's batch do.
                        await asyncio.sleep(interval - loop.time() % interval)
                    writer.write(event)
                    await writer.drain()
            writer.write(_framed(""))


@contextlib.contextmanager
def running() -> Iterator[str]:
    """Its URL, while it runs in a process of its own."""
    command = [sys.executable, __file__]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        assert process.stdout is not None
        yield f"http://127.0.0.1:{int(process.stdout.readline())}/v1"


async def _main() -> None:
    server = await asyncio.start_server(_serve, "127.0.0.1", 0, backlog=256)
    print(server.sockets[0].getsockname()[1], flush=True)
    await asyncio.to_thread(sys.stdin.read)
    os._exit(0)  # asyncio would print a traceback for each connection that is still open.


if __name__ == "__main__":
    asyncio.run(_main())
