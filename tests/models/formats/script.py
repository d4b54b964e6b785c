"""The templates and the lines that these models are fitted to.

Each template is a short one of our own, with the markers and the demands of its family.
"""

import json

ADD = {
    "type": "function",
    "function": {
        "name": "add",
        "description": "Add.",
        "parameters": {"type": "object", "properties": {"n": {"enum": [1, 2]}}, "required": ["n"]},
    },
}

MARKERS = ["<|python_tag|>", "<|start_header_id|>", "[TOOL_CALLS]"]
_LISTING = "{% for tool in tools or [] %}{{ tool.function.name }}: {{ tool.function.description }}"
_LISTING += "{% endfor %}"
TEMPLATES = {
    "hermes": _LISTING + "{% for m in messages %}<|im_start|>{{ m.role }} {{ m.content }}"
    "{% for call in m.tool_calls or [] %}<tool_call>{{ call.function | tojson }}</tool_call>"
    "{% endfor %}<|im_end|>{% endfor %}<|im_start|>assistant",
    "llama": _LISTING
    + "{% for m in messages %}<|start_header_id|>{{ m.role }} {% if m.tool_calls %}"
    "{% if m.tool_calls | length != 1 %}{{ raise_exception('one call at a time') }}{% endif %}"
    "{{ {'name': m.tool_calls[0].function.name, 'parameters': m.tool_calls[0].function.arguments}"
    " | tojson }}{% else %}{{ m.content }}{% endif %}<|im_end|>{% endfor %}"
    "<|start_header_id|>assistant",
    "mistral": _LISTING
    + "{% for m in messages %}{% if m.role != 'assistant' %}[{{ m.role }}]{% endif %}"
    "{{ m.content }}{% for call in m.tool_calls or [] %}"
    "{% if call.id | length != 9 %}{{ raise_exception('ids have nine characters') }}{% endif %}"
    "[TOOL_CALLS]{{ call.function | tojson }}{% endfor %}<|im_end|>{% endfor %}",
}

_ONE, _TWO = (json.dumps({"name": "add", "arguments": {"n": n}}) for n in (1, 2))
CALLS = {
    "hermes": f"Sure.\n<tool_call>\n{_ONE}\n</tool_call>\n<tool_call>\n{_TWO}\n</tool_call>",
    "llama": f"<|python_tag|>{_ONE}; {_TWO}".replace("arguments", "parameters"),
    "mistral": f"[TOOL_CALLS] [{_ONE}, {_TWO}]",
}

THOUGHT = "<|channel|>analysis<|message|>Hm.<|end|><|start|>assistant"
HARMONY_ANSWER = THOUGHT + "<|channel|>final<|message|>Seven 🦜.<|return|>"
HARMONY_CALL = (
    THOUGHT + '<|channel|>commentary to=functions.add <|constrain|>json<|message|>{"n": 1}<|call|>'
)


def exchange(calls):
    """`add` is asked for, called with these numbers, and gives its results."""
    made = [
        {"id": f"call0000{n}", "function": {"name": "add", "arguments": {"n": n}}} for n in calls
    ]
    return [
        {"role": "user", "content": "add"},
        {"role": "assistant", "content": "", "tool_calls": made},
        *({"role": "tool", "tool_call_id": call["id"], "content": "ok"} for call in made),
    ]
