"""Markers that a model puts around its answer, as Hunyuan and Granite 3.3 do, are not its text."""

import functools
import random

import pytest

import sdk
from tests.formats.makers import Checkpoint, templates
from tests.formats.test_python_calls import allows
from tests.formats.turns import ONE, TOOLS
from tests.support.cutting import cut, joined

pytestmark = pytest.mark.slow


def template(content):
    """As Hunyuan's do, it names the reasoning's tags only to switch reasoning off."""
    return (
        "{{ tools | tojson if tools }}{% for m in messages %}"
        "{% if m.role != 'assistant' %}{{ m.content }}<|go|>{% elif m.tool_calls %}<tool_calls>["
        '{% for c in m.tool_calls %}{"name": "{{ c.function.name }}", "arguments": '
        "{{ c.function.arguments | tojson }}}{{ ', ' if not loop.last }}{% endfor %}]</tool_calls>"
        "</s>{% else %}{{ 'Assistant: ' if tools }}{{ " + content + " }}</s>{% endif %}{% endfor %}"
        "{{ '<think>\n\n</think>\n' if enable_thinking is false }}"
    )


SILENT = "names no tag"
SOURCES = {
    SILENT: template("m.content"),
    "removes its tags": template("m.content.split('<said>')[-1].replace('</said>', '')"),
}
TAGS = dict(zip(SOURCES, ["answer", "said"], strict=True))
TAGS["ibm-granite-granite-3.3-2B-Instruct"] = "response"
THOUGHT = "<think>\nSo.\n</think>\n"


@pytest.fixture(scope="module")
def checkpoint(tmp_path_factory):
    sources = SOURCES | templates()
    return functools.cache(lambda name: Checkpoint(tmp_path_factory.mktemp("a"), sources[name]))


@pytest.mark.parametrize(("name", "tag"), TAGS.items())
def test_only_the_outer_tags_are_removed_however_the_answer_is_cut(checkpoint, name, tag):
    draw = random.Random(0)
    for text in ("Yes.", "", f"Write <{tag}>4</{tag}>", f"a </{tag}> b <"):
        for end in (f"\n</{tag}>", f"</{tag}>\n"):
            whole = f"{THOUGHT}<{tag}>\n{text}{end}"
            assert checkpoint(name).read(whole) == ("So.", text, [])
            parser = checkpoint(name).encode("Hi").parser._answer
            events = [event for piece in cut(whole, draw) for event in parser.feed(piece)]
            assert joined(events + parser.finish(), sdk.TextDelta) == text
    assert checkpoint(name).read(f"<{tag}>\nYes.", thinking=False) == ("", "Yes.", [])
    assert checkpoint(name).read(f"Sir\n</{tag}>", prefill="Dear ") == ("", "Sir", [])


def test_calls_and_the_words_that_open_a_text_are_found_inside(checkpoint):
    def read(inside, **options):
        return checkpoint(SILENT).read(f"{THOUGHT}<answer>\n{inside}\n</answer>", **options)

    call = '<tool_calls>[{"name": "get_weather", "arguments": {"city": "Oslo"}}]</tool_calls>'
    assert read(call, tools=TOOLS) == ("So.", "", ONE)
    assert read("Assistant: Yes.", tools=TOOLS) == ("So.", "Yes.", [])
    assert read("Assistant: Yes.") == ("So.", "Assistant: Yes.", [])


def test_typed_output_may_come_inside_them_or_without(checkpoint):
    for text in (f"{THOUGHT}<answer>\n4\n</answer>", f"{THOUGHT}4"):
        assert allows(checkpoint(SILENT), text, schema={"type": "integer"})


def test_they_stay_where_the_caller_asks_for_them(checkpoint):
    text = "<answer>4</answer>"
    assert checkpoint(SILENT).read(THOUGHT + text, "Use <answer> tags.") == ("So.", text, [])


@pytest.mark.parametrize("name", ["Qwen-Qwen3-0.6B", "MiniMax-M2", "HuggingFaceTB-SmolLM3-3B"])
def test_they_stay_where_the_template_shows_an_answer_with_none(checkpoint, name):
    for text in ("<answer>4</answer>", "<response>4</response>"):
        assert checkpoint(name).read(THOUGHT + text, thinking=True) == ("So.", text, [])
