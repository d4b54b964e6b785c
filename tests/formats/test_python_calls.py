"""Calls as Python, with each way in which vLLM's pythonic templates misspell their arguments."""

import functools
import json
import random

import pytest

import sdk
from sdk._schemas.validation import checker
from tests.formats.makers import Checkpoint, templates
from tests.formats.test_makers import BOUNDED, sample
from tests.formats.turns import ONE, TOOLS, answer, generated, tool, upstream
from tests.support.calls import allowed_by, user
from tests.support.cutting import cut, joined

pytestmark = pytest.mark.slow


def template(argument, *, comma=", ", calls=("[", ", ", "]"), text=""):
    first, between, end = calls
    return (
        "{{ tools | tojson if tools }}{% for m in messages %}<|im_start|>{{ m.role }}\n"
        "{% if not m.tool_calls %}{{ m.content }}{% else %}" + text + first
        + "{% for c in m.tool_calls %}{{ c.function.name }}("
        "{% for key, value in c.function.arguments.items() %}{{ key }}=" + argument
        + "{{ '" + comma + "' if not loop.last }}{% endfor %})"
        "{{ '" + between + "' if not loop.last }}{% endfor %}" + end + "{% endif %}<|im_end|>"
        "{% endfor %}{{ '<|im_start|>assistant\n' if add_generation_prompt }}"
    )  # fmt: skip


BARE, QUOTED, GLUED, TAGGED = "Llama 3.2 and ToolACE", "Llama 4", "Gemma 3", "OLMo 3"
TAGS = ("<function_calls>", "\n", "</function_calls>")
TEMPLATES = {
    BARE: template("{{ value }}"),
    QUOTED: template('"{{ value }}"', text="{{ m.content }}"),
    GLUED: template("{{ value | tojson }}", comma=""),
    TAGGED: template("{{ value | tojson }}", calls=TAGS),
}
ANYTHING = [tool("f", [], a={}, b={}), tool("g.h", [])]
OFFERED = {"tools": [*TOOLS, *ANYTHING]}


@pytest.fixture(scope="module")
def checkpoint(tmp_path_factory):
    sources = TEMPLATES | templates()
    return functools.cache(lambda name: Checkpoint(tmp_path_factory.mktemp("a"), sources[name]))


def written(name, *calls):
    first, between, end = TAGS if name == TAGGED else ("[", ", ", "]")
    return first + between.join(calls) + end


@pytest.mark.parametrize("name", TEMPLATES)
def test_the_template_writes_the_prompt_and_its_own_calls_are_read_back(checkpoint, name):
    made = checkpoint(name)
    values = {"path": "Martha's Vineyard, MA", "zip": "12345", "force": True, "scale": -2.5}
    calls = [("write_file", values | {"tags": ["x y", "1"], "owner": {"uid": 0}}), *ONE]
    result = {"role": "tool", "tool_call_id": "call00000", "content": "Rain."}
    history = [*user("Hi"), answer(calls=calls), result]
    assert made.tool_format == "native"
    expected = upstream(made, history, tools=TOOLS, add_generation_prompt=True)
    assert made.prompt(history, tools=TOOLS) == expected
    options, text = generated(made, history[1], TOOLS)
    assert json.dumps(made.read(text, **options)) == json.dumps(("", "", calls))


def random_value(draw, depth=0):
    text = "".join(draw.choices([*"a ,=()[]{}'\"\\\n#é🦜", "b=", "None"], k=draw.randrange(8)))
    choices = [text, text, draw.randint(-9, 9), draw.uniform(-1, 1) * 1e-7, True, False, None]
    if depth < 2:
        items = [random_value(draw, depth + 1) for _ in range(draw.randrange(3))]
        choices += [items, {f"{text}{at}": item for at, item in enumerate(items)}]
    return draw.choice(choices)


def read_in_pieces(made, pieces):
    parser = made.encode("Hi", **OFFERED).parser._answer
    events = [event for piece in pieces for event in parser.feed(piece)] + parser.finish()
    calls = [(e.name, e.raw_arguments) for e in events if isinstance(e, sdk.ToolCall)]
    return joined(events, sdk.TextDelta), calls


@pytest.mark.parametrize("name", TEMPLATES)
def test_any_value_is_read_however_the_answer_is_cut_or_damaged(checkpoint, name):
    draw, made = random.Random(0), checkpoint(name)
    for _ in range(40):
        a, b, spell = random_value(draw), random_value(draw), draw.choice([repr, json.dumps])
        text = written(name, f"f(a={spell(a)}, b={spell(b)})", "g.h()")
        expected = [("f", json.dumps({"a": a, "b": b}, ensure_ascii=False)), ("g.h", "{}")]
        assert read_in_pieces(made, cut(text, draw)) == ("", expected), text
        start, end = draw.choices(range(len(text)), k=2)
        damaged = draw.choice(["", "So. "]) + text[:start] + text[end:]
        assert read_in_pieces(made, cut(damaged, draw)) == read_in_pieces(made, [damaged]), damaged


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ("a=(1, 2), b={'x'}", {"a": [1, 2], "b": ["x"]}),
        ("\n  a = +1_000 ,\n  b = .5,\n", {"a": 1000, "b": 0.5}),
        ("a={'x': [true, None,]}", {"a": {"x": [True, None]}}),
        ("a='''it's\n\"x\")''', b=r'\\d\\n'", {"a": 'it\'s\n"x")', "b": "\\d\\n"}),
        ("a='one\ntwo' \"three\", b=f'x'", {"a": "one\ntwothree", "b": "x"}),
        ("from='x', max-age=3", {"from": "x", "max-age": 3}),
        ("a='1', b=2", {"a": "1", "b": 2}),
        # None of these has a value that can be known.
        ("'x'", None),
        ("a='x', 'y'", None),
        ("a='x' + 'y'", None),
        ("a=other()", None),
        ("a=names[0]", None),
        ("a=f'{x}'", None),
        ("a=b'x'", None),
        ("a=1e999", None),
        ("a=[x]", None),
        ("a={**x}", None),
        ('a="say "hi" now"', None),
        ("a=" + "[" * 500 + "]" * 500, None),
    ],
    ids=lambda value: str(value)[:30],
)
def test_pythons_literals_are_values_and_nothing_else_is(checkpoint, arguments, expected):
    for name in (BARE, QUOTED):
        assert checkpoint(name).read(f"[f({arguments})]", **OFFERED) == ("", "", [("f", expected)])


def test_a_word_with_no_quotes_is_a_string_only_where_the_template_writes_it_so(checkpoint):
    def read(name, arguments):
        return checkpoint(name).read(f"[get_weather({arguments})]", **OFFERED)[2][0][1]

    assert read(BARE, "city=Oslo in days=3") == {"city": "Oslo in days=3"}
    assert read(QUOTED, "city=Oslo") is None
    assert read(BARE, "days=2*3") is None
    assert read(QUOTED, "city=007, days=07") == {"city": "007", "days": 7}


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (r"a='C:\new\', b='it's'", {"a": "C:\\new\\", "b": "it's"}),
        (r"a='Martha\'s\n'", {"a": "Martha's\n"}),
        ("a='print(g(x='y'))',", {"a": "print(g(x='y'))"}),
        ("a={'x', 'y'}, b=(1, None)", {"a": ["x", "y"], "b": [1, None]}),
        ("a=other()", None),
    ],
)
def test_a_template_that_escapes_nothing_shows_its_models_dialect(checkpoint, arguments, expected):
    text = f"<|tool_call_start|>[f({arguments}), g.h()]<|tool_call_end|>"
    calls = checkpoint("LFM2.5-VL").read(text, **OFFERED)[2]
    assert calls == ([("f", expected), ("g.h", {})] if expected else [("f", None)])


CALL = "[get_weather(city='Oslo')]"


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        (BARE, f"\n{CALL}\n", ("", ONE)),
        (BARE, f"{CALL[:-1]},]", ("", ONE)),
        (BARE, f"{CALL}\n{CALL} Done.", ("Done.", ONE * 2)),
        (BARE, CALL[:-1], ("", ONE)),
        (BARE, CALL[:-4], ("", [("get_weather", None)])),
        (BARE, "[1] says so.", None),
        (BARE, "[get_weather](https://example.com)", None),
        (BARE, "[print(end='')]", None),
        (BARE, f"Write {CALL}", None),
        (QUOTED, f"I'll look [1]. {CALL}\n", ("I'll look [1].", ONE)),
        (QUOTED, f"Write {CALL} to call it.", None),
        (QUOTED, f"Write {CALL[:-4]}", None),
        (TAGGED, "Ok. " + written(TAGGED, CALL[1:-1], CALL[1:-1]), ("Ok.", ONE * 2)),
    ],
)
def test_what_is_a_call_and_what_stays_text(checkpoint, name, text, expected):
    assert checkpoint(name).read(text, **OFFERED)[1:] == (expected or (text, []))


def test_a_call_is_streamed_once_it_is_whole(checkpoint):
    parser = checkpoint(BARE).encode("Hi", **OFFERED).parser._answer
    assert [(e.name, e.arguments) for e in parser.feed(CALL[:-1] + ", f(")] == ONE


def allows(made, text, **options):
    grammar = made.encode("Hi", **options).constraint
    for token in made.tokens(text):
        if not allowed_by(grammar, len(made.tokenizer))[token]:
            return False
        grammar.accept(token)
    return True


@pytest.mark.parametrize("name", TEMPLATES)
def test_the_grammar_allows_python_and_only_valid_calls(checkpoint, name):
    draw, made = random.Random(0), checkpoint(name)
    options = {"tools": [*BOUNDED, *TOOLS], "tool_choice": "required"}
    valid = ["paint(colour='red', coats=2, dry=True)", "get_weather(city='It\\'s')", "rest()"]
    assert allows(made, written(name, *valid), **options)
    for invalid in ("paint(colour='blue', coats=2)", "paint(note='longer', colour='1', coats=2)"):
        assert not allows(made, written(name, invalid), **options)
    options = {"tools": BOUNDED, "tool_choice": "paint"}
    for _ in range(8):
        tokens = sample(made, made.encode("Hi", **options).constraint, draw)
        _, said, [(_, arguments)] = made.read(tokens, **options)
        assert (said, arguments is None) == ("", False), made.tokenizer.decode(tokens)
        checker(BOUNDED[1]["function"]["parameters"])(arguments)
