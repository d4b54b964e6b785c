r"""What `\d`, `\s` and `\w` allow, in each place where a pattern can be given."""

import json
import re
from typing import Annotated

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import Field

import sdk
from sdk._core.output_type import output_type
from sdk._schemas import validation
from sdk._schemas.patterns import in_ascii
from tests.schemas.support import acceptor

FORMS = {
    "regex": re.compile,
    "field": lambda pattern: Annotated[str, Field(pattern=anchored(pattern))],
    "schema": lambda pattern: {"type": "string", "pattern": anchored(pattern)},
}


def anchored(pattern):
    return re.sub(r"\A(\(\?u\))?(.*)", r"\1^\2$", pattern)


def allows(form, text):
    """Whatever the grammar allows is valid too."""
    typed = output_type(form)
    spelt = text if typed.regex else json.dumps(text, ensure_ascii=False)
    is_allowed = acceptor(typed.regex or typed.exact_schema or typed.schema)(spelt)
    assert not is_allowed or typed.validate(spelt) == text
    return is_allowed


@pytest.mark.parametrize("kind", FORMS)
@pytest.mark.parametrize(
    ("pattern", "taken", "refused"),
    [
        (r"\d{4}", "1945", "١٩٤٥"),
        (r"[-\d.]+", "-1.5", "१"),
        (r"\w+ \d", "a 1", "a ٣"),
        (r"a\sb", "a b", "a\u2003b"),
        (r"\\d", r"\d", "\\1"),
        (r"\D[^\d]", "éé", "é٣"),
        (r"[\s\S][\d\D][\w\W]", "\u2003٣é", "ab"),
        (r"(?u)\d\s\w", "٣\u2003é", "a é"),
        (r"[٢-٩]", "٣", "3"),
    ],
)
def test_digits_and_spaces_are_ascii_unless_others_are_asked_for(kind, pattern, taken, refused):
    form = FORMS[kind](pattern)
    assert (allows(form, taken), allows(form, refused)) == (True, False)
    assert allows(form, sdk.testing.model().chat("Hi.", output=form).parsed)


@pytest.mark.parametrize(
    ("form", "has_accents"),
    [
        *((make(r"\w+"), kind != "schema") for kind, make in FORMS.items()),
        (re.compile(r"\w+", re.ASCII), False),
        (Annotated[str, Field(pattern=re.compile(r"^\w+$", re.ASCII))], False),
    ],
    ids=str,
)
def test_a_word_is_what_the_patterns_own_language_says(form, has_accents):
    assert (allows(form, "Jose_1"), allows(form, "José")) == (True, has_accents)


def test_a_json_schema_refuses_other_digits_from_any_model():
    with pytest.raises(sdk.OutputError, match="does not match"):
        sdk.testing.model(['"١٩٤٥"']).chat("Hi.", output=FORMS["schema"](r"\d{4}"))


PARTS = [
    r"\d",
    r"\s",
    r"\w",
    r"\\",
    r"\[",
    r"\]",
    r"[\d-]",
    r"[-\s]",
    r"[]\w]",
    r"[a\-\d]",
    "d",
    "?",
]


@given(st.lists(st.sampled_from(PARTS), max_size=3), st.text("1٣ \u2003é-]d\\[a!", max_size=3))
def test_spelling_the_classes_out_equals_pythons_ascii_flag(parts, text):
    pattern = "(?:)" + re.sub(r"\?+", "?", "".join(parts))
    expected = re.fullmatch(pattern, text, re.ASCII)
    assert bool(re.fullmatch(in_ascii(pattern, "dsw"), text)) == bool(expected)


DOUBLING = {str(n): {"allOf": [{"$ref": f"#/$defs/{n + 1}"}] * 2} for n in range(60)}


@pytest.mark.parametrize(
    "schema",
    [{"pattern": "^(?=a)(a|aa)+$"}, {"$ref": "#/$defs/0", "$defs": DOUBLING | {"60": {}}}],
)
def test_a_check_that_would_never_end_is_given_up(monkeypatch, schema):
    monkeypatch.setattr(validation, "_SECONDS", 0.05)
    with pytest.raises(ValueError, match="cannot be checked within"):
        validation.checker(schema)("a" * 90 + "!")
