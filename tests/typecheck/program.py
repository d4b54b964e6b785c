"""Type-checked, never run. With `warn_unused_ignores`, each ignore is a line that must fail."""

from typing import assert_type

import sdk

model = sdk.load("name", engine="vllm", options={"tensor_parallel_size": 2}, dtype="float32")
assert_type(model, sdk.LocalModel)
sdk.load("name", engine="torch", options={"device": "cpu"})
sdk.load("name", engine="torch", options={"enforce_eager": True})  # type: ignore[call-overload]
sdk.load("name", options={"device": "cpu"})  # type: ignore[call-overload]

history = [{"role": "user", "content": "Hi"}]
reply = model.chat(history, max_tokens=3, stop=["."], temperature=0)
assert_type(reply, sdk.Reply[None])
assert_type(reply.metrics.generation_tokens_per_second, float | None)
model.chat([*history, reply.message])
model.chat("Hi", max_token=3)  # type: ignore[call-arg]
model.complete("Hi", temperature="hot")  # type: ignore[arg-type]

with model.stream("Hi") as stream:
    for event in stream:
        assert_type(event, sdk.TextDelta | sdk.ReasoningDelta | sdk.ToolCall)


async def main() -> None:
    async with await sdk.aload("name") as model, model.aio.stream("Hi") as stream:
        assert_type(await model.aio.chat("Hi"), sdk.Reply[None])
        async for piece in stream.text():
            assert_type(piece, str)
