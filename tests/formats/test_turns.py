"""Switches, prefills, histories and malformed answers, on the templates of this year's families."""

import functools
import random

import pytest

import sdk
from tests.formats.makers import Checkpoint, templates
from tests.formats.turns import HARD, ONE, TEXT, THOUGHT, TOOLS, answer, generated, upstream
from tests.support.calls import allowed_by, user
from tests.support.cutting import cut, joined

pytestmark = pytest.mark.slow

QWEN, MISTRAL = "Qwen3.5-4B", "mistralai-Ministral-3-14B-Reasoning-2512"
# With the variable that switches its reasoning, and its values for on and off.
FAMILIES = {
    QWEN: ("enable_thinking", True, False),
    "google-gemma-4-31B-it": ("enable_thinking", True, False),
    "GLM-4.7-Flash": ("enable_thinking", True, False),
    "deepseek-ai-DeepSeek-V3.2": ("thinking", True, False),
    "NVIDIA-Nemotron-3-Nano-30B-A3B-BF16": ("enable_thinking", True, False),
    "ByteDance-Seed-OSS": ("thinking_budget", -1, 0),
    "Kimi-K3": ("thinking", True, False),
    "MiniMax-M2": None,
    MISTRAL: None,
}


@pytest.fixture(scope="module")
def checkpoint(tmp_path_factory):
    return functools.cache(lambda name: Checkpoint(tmp_path_factory.mktemp("a"), templates()[name]))


@pytest.mark.parametrize("name", [name for name in FAMILIES if FAMILIES[name]])
def test_thinking_gives_the_prompt_of_the_templates_own_switch(checkpoint, name):
    variable, *values = FAMILIES[name]
    expected = [
        upstream(checkpoint(name), user("Hi"), add_generation_prompt=True, **{variable: value})
        for value in values
    ]
    assert [checkpoint(name).prompt("Hi", thinking=each) for each in (True, False)] == expected
    assert expected[0] != expected[1]


def test_with_no_switch_the_reasoning_is_closed_in_the_prompt(checkpoint):
    minimax = checkpoint("MiniMax-M2")
    assert minimax.prompt("Hi", thinking=False) == minimax.prompt("Hi") + "\n</think>\n\n"
    assert minimax.read("Yes.", thinking=False) == ("", "Yes.", [])


@pytest.mark.parametrize("name", FAMILIES)
def test_a_prefill_is_continued_as_the_answer(checkpoint, name):
    assert checkpoint(name).prompt("Hi", prefill="Dear ").endswith("Dear ")
    assert checkpoint(name).read("Sir", prefill="Dear ") == ("", "Sir", [])


def test_an_inline_block_gets_the_tags_of_a_template_that_has_no_field_for_it(checkpoint):
    history = [*user("Hi"), answer("", "<think>So.</think>Yes."), *user("And?")]
    assert "[THINK]So.[/THINK]Yes." in checkpoint(MISTRAL).prompt(history)


@pytest.mark.parametrize("name", [name for name in FAMILIES if name != MISTRAL])
def test_an_inline_think_block_in_the_history_is_its_reasoning(checkpoint, name):
    result = {"role": "tool", "tool_call_id": "call00000", "content": "Rain."}
    inline, apart = (
        checkpoint(name).encode([*user("Hi"), message, result], tools=TOOLS).tokens
        for message in (
            answer("", f"<think>{THOUGHT}</think>{TEXT}", ONE),
            answer(THOUGHT, TEXT, ONE),
        )
    )
    assert inline == apart


@pytest.mark.parametrize("name", FAMILIES)
def test_a_damaged_answer_is_read_the_same_however_it_is_cut(checkpoint, name):
    options, text = generated(checkpoint(name), answer(THOUGHT, TEXT, HARD), TOOLS)
    draw = random.Random(0)

    def read(pieces):
        parser = checkpoint(name).encode("Hi", **options).parser._answer
        events = [event for piece in pieces for event in parser.feed(piece)] + parser.finish()
        calls = [(e.name, e.raw_arguments) for e in events if isinstance(e, sdk.ToolCall)]
        return joined(events, sdk.TextDelta), calls

    assert len(read([text])[1]) == 2
    for _ in range(20):
        start, end = draw.choices(range(len(text)), k=2)
        damaged = text[:start] + text[end:]
        assert read(cut(damaged, draw)) == read([damaged]), damaged


CALL = "<function=get_weather>\n<parameter=city>\nOslo\n</parameter>\n</function>"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"So.\n</think>\n\nOk.\n{CALL}\n</tool_call>", ("So.", "Ok.", ONE)),
        (f"So.\n</think>\n\n<tool_call>\n{CALL}", ("So.", "", ONE)),
        (f"So.\n<tool_call>\n{CALL}\n</tool_call>", ("So.", "", ONE)),
        (f"So.\n<tool_call>{CALL}\n</think>\n\nNo.", (f"So.\n<tool_call>{CALL}", "No.", [])),
        ("I need a <tool_call> here", ("I need a <tool_call> here", "", [])),
        ("</think>\n\n<tool_call>\nno call\n</tool_call>", ("", "\nno call\n", [])),
        (f"</think>\n\n<tool_call>\n{CALL[:-28]}", ("", "", [("get_weather", None)])),
        ("</think>\n\nUse `<function=main>`.\n\nOk.", ("", "Use `<function=main>`.\n\nOk.", [])),
        (f"</think>\n\n{CALL.replace('get_weather', 'other')}", ("", "", [("other", ONE[0][1])])),
    ],
)
def test_what_models_get_wrong(checkpoint, text, expected):
    assert checkpoint(QWEN).read(text, tools=TOOLS, thinking=True) == expected


def test_a_string_that_runs_on_over_the_next_key_is_no_value(checkpoint):
    properties = {"text": {"type": "string"}, "count": {"type": "integer"}}
    function = {"name": "f", "parameters": {"type": "object", "properties": properties}}
    call = "<tool_call>\n<function=f>\n<parameter=text>\na\n<parameter=%s>\n3\n</parameter>"

    def read(key):
        options = {"tools": [{"type": "function", "function": function}], "thinking": False}
        return checkpoint(QWEN).read(call % key + "\n</function>\n</tool_call>", **options)

    assert read("count") == ("", "", [("f", None)])
    assert read("other") == ("", "", [("f", {"text": "a\n<parameter=other>\n3"})])


def test_prose_after_a_calls_tag_is_no_call(checkpoint):
    read = checkpoint("GLM-4.7-Flash").read("A <tool_call> tag. So.", tools=TOOLS, thinking=False)
    assert (read[1].split(), read[2]) == (["A", "tag.", "So."], [])


def test_a_prefill_cannot_begin_a_call(checkpoint):
    with pytest.raises(sdk.InvalidRequestError, match="cannot begin a call with <tool_call>"):
        checkpoint(QWEN).prompt("Hi", tools=TOOLS, prefill="<tool_call>\n")


def own_template(call):
    return (
        "{% for m in messages %}<|im_start|>{{ m.role }}\n{{ m.content }}"
        "{{ tools | tojson if tools and m.role == 'system' }}"
        "{% for each in m.tool_calls %}{% set f = each.function %}" + call + "{% endfor %}"
        "<|im_end|>{% endfor %}{{ '<|im_start|>assistant\n' if add_generation_prompt }}"
    )


def test_json_calls_in_a_bare_list_and_in_pythons_spelling(tmp_path):
    call = '{"name": "{{ f.name }}", "arguments": {{ f.arguments }}}'
    source = own_template("{{ '[' if loop.first }}" + call + "{{ ']' if loop.last else ', ' }}")
    checkpoint = Checkpoint(tmp_path, source)
    assert checkpoint.tool_format == "native"

    def read(rest):
        return checkpoint.read(f'[{{"name": "get_weather"{rest}}}]', tools=TOOLS)[2]

    assert read(', "arguments": {"city": "Oslo"}') == read(', "args": {"city": "Oslo"}') == ONE
    assert read(', "city": "Oslo"') == [("get_weather", None)]
    assert read("") == [("get_weather", {})]
    assert checkpoint.read("[1] says so.", tools=TOOLS) == ("", "[1] says so.", [])
    # It lists tools only in a system message.
    for system in (None, "Be brief."):
        prompt = checkpoint.prompt("Hi", tools=TOOLS, system=system)
        assert prompt.count('"name": "get_weather"') == 1


def test_a_template_for_tools_is_found_by_its_name(tmp_path):
    named = {
        "default": templates()["microsoft-Phi-3.5-mini-instruct"],
        "tool_use": templates()[QWEN],
    }
    checkpoint = Checkpoint(tmp_path, named)
    assert checkpoint.tool_format == "native"
    for tools in (None, TOOLS):
        expected = upstream(checkpoint, user("Hi"), tools=tools, add_generation_prompt=True)
        assert checkpoint.prompt("Hi", tools=tools) == expected


def test_a_processors_template_is_found(tmp_path, checkpoint):
    files = {"chat_template.json": {"chat_template": templates()[QWEN]}}
    assert Checkpoint(tmp_path, None, files=files).prompt("Hi") == checkpoint(QWEN).prompt("Hi")


def test_a_template_whose_calls_do_not_come_back_whole_falls_back(tmp_path):
    lossy = templates()[QWEN].replace("{{- args_value }}", "{{- args_value | upper }}")
    assert lossy != templates()[QWEN]
    checkpoint = Checkpoint(tmp_path, lossy)
    assert checkpoint.tool_format == "fallback"
    assert "You can call these tools" in checkpoint.prompt("Hi", tools=TOOLS)


DECLARED = {
    "start_anchor": "<|assistant|>",
    "fields": {
        "thinking": {"open": "<|hm|>", "close": "<|ok|>"},
        "tool_calls": {
            "open": "<|go|>",
            "close": "<|went|>",
            "repeats": True,
            "content": "json",
            "transform": {"type": "function", "function": "{content}"},
        },
        "content": {},
    },
}


def test_a_declared_response_template_is_used(tmp_path):
    source = "{{ tools | tojson }}" + templates()["microsoft-Phi-3.5-mini-instruct"]
    checkpoint = Checkpoint(tmp_path, source, response_template=DECLARED)
    assert checkpoint.tool_format == "native"
    call = '<|go|>{"name": "get_weather", "arguments": {"city": "Oslo"}}<|went|>'
    assert checkpoint.read(f"<|hm|>So.<|ok|>Ok.{call}", tools=TOOLS) == ("So.", "Ok.", ONE)
    assert checkpoint.read("Ok. <|go|>{broken<|went|>", tools=TOOLS) == ("", "Ok. {broken", [])
    grammar = checkpoint.encode("Hi", tools=TOOLS, tool_choice="required").constraint
    for token in checkpoint.tokens(call):
        assert allowed_by(grammar, len(checkpoint.tokenizer))[token]
        grammar.accept(token)
