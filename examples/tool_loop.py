"""Let a model call a function, and give it the result: python examples/tool_loop.py"""

from typing import Literal

import sdk


def get_weather(city: Literal["Paris", "Oslo", "Cairo"]) -> str:
    """Get today's weather in a city."""
    return {"Paris": "rain, 14 °C", "Oslo": "snow, -3 °C", "Cairo": "sun, 31 °C"}[city]


def run(call: sdk.ToolCall) -> str:
    """A model's arguments are untrusted input. A mistake goes back to it as the result."""
    match call.name, call.arguments:
        case "get_weather", {"city": "Paris" | "Oslo" | "Cairo" as city}:
            return get_weather(city)
    return f"Error: there is no {call.name} that takes {call.raw_arguments}"


with sdk.load("HuggingFaceTB/SmolLM2-360M-Instruct") as model:
    messages: list[sdk.Message] = [{"role": "user", "content": "What is the weather in Oslo?"}]
    # This small model was not trained on tools: it must be told when to call, and may only echo
    # the result. With one that was, leave tool_choice out, and loop until it makes no call.
    for choice in ("required", "none"):
        reply = model.chat(messages, tools=[get_weather], tool_choice=choice, max_tokens=80)
        messages.append(reply.message)
        for call in reply.tool_calls:
            print(f"{call.name}({call.raw_arguments})")
            messages.append({"role": "tool", "tool_call_id": call.id, "content": run(call)})
        if not reply.tool_calls:
            print(reply.text)
            break
