"""Turns for a template to write, and the part of each that its model would generate."""

import os
import re

import sdk
from tests.support.calls import user

THOUGHT, TEXT = "First, is 2 < 3?\nIt is.", "I'll look: a < b."


def tool(name, required, **properties):
    described = {key: {**schema, "description": key} for key, schema in properties.items()}
    parameters = {"type": "object", "properties": described, "required": required}
    return {
        "type": "function",
        "function": {"name": name, "description": name, "parameters": parameters},
    }


STRING, INTEGER = {"type": "string"}, {"type": "integer"}
TOOLS = [
    tool("get_weather", ["city"], city=STRING, days=INTEGER),
    tool(
        "write_file",
        ["path"],
        path=STRING,
        body=STRING,
        zip=STRING,
        force={"type": "boolean"},
        scale={"type": "number"},
        tags={"type": "array", "items": STRING},
        owner={"type": "object", "additionalProperties": INTEGER},
    ),
]
ONE = [("get_weather", {"city": "Oslo"})]
HARD = [
    (
        "write_file",
        {
            "path": "C:\\new\\日本 🦜.txt",
            "body": 'def f(x):\n    return {"a": [x, \'<b>\']}, "true"',
            "zip": "12345",
            "force": True,
            "scale": 2.5e-07,
            "tags": ["x y", "1"],
            "owner": {"uid": 0},
        },
    ),
    ("get_weather", {"city": "null", "days": 3}),
]


def answer(thought="", text="", calls=()):
    made = [
        {
            "id": f"call0000{at}",
            "type": "function",
            "function": {"name": name, "arguments": arguments},
        }
        for at, (name, arguments) in enumerate(calls)
    ]
    message = {
        "role": "assistant",
        "content": text,
        "reasoning_content": thought,
        "reasoning": thought,
        "tool_calls": made,
    }
    return {key: value for key, value in message.items() if value or key == "content"}


def upstream(checkpoint, messages, **arguments):
    """transformers' own rendering, or `None` if the template refuses."""
    try:
        return checkpoint.tokenizer.apply_chat_template(messages, tokenize=False, **arguments)
    except Exception:
        return None


def generated(checkpoint, message, tools=None):
    """The options of a call, and what the model would generate after its prompt."""
    switches = {"enable_thinking": True, "thinking": True, "thinking_mode": "thinking"}
    switches |= (
        {"reasoning_effort": "high"} if "no_think" in checkpoint.tokenizer.chat_template else {}
    )
    for thinking, arguments in ((True, switches), (None, {})):
        whole = upstream(checkpoint, [*user("Hi"), message], tools=tools, **arguments)
        if whole is None or (thinking and "reasoning_content" not in message):
            continue
        try:
            prompt = checkpoint.prompt("Hi", tools=tools, thinking=thinking)
        except sdk.InvalidRequestError:
            continue
        prompt, whole = (text.rpartition("Hi")[2] for text in (prompt, whole))
        shared = os.path.commonprefix([prompt, whole])  # noqa: RUF071
        # Where the two part, go back to the start of the tag.
        shared = re.sub(r"<[^<>]*$", "", shared) if shared != prompt else shared
        # One template goes on to its next turn with no stop token.
        rest = whole[len(shared) :].partition("<|START_OF_TURN_TOKEN|>")[0]
        if shared != prompt and not (thinking and "reasoning_content" in message):
            thinking = False
            rest = re.sub(r"^\s*(<think>)?\s*</think>|^<\|END_THINKING\|>", "", rest)
        elif prompt.rstrip().endswith("<think>") and "</think>" not in rest:
            rest = "</think>\n\n" + rest  # The template drops what closes its own prompt.
        return {"tools": tools, "thinking": thinking}, rest
    return None, ""
