"""A model's text stays text."""

from html.parser import HTMLParser

from hypothesis import given
from hypothesis import strategies as st

import sdk
from sdk._display.terminal import inert


def reply(text="", reasoning="", tool_calls=(), finish_reason="stop"):
    return sdk.Reply(
        text=text,
        reasoning=reasoning,
        tool_calls=list(tool_calls),
        finish_reason=finish_reason,
        parsed=None,
        token_ids=None,
        logprobs=None,
        usage=sdk.Usage(completion_tokens=2),
        metrics=sdk.Metrics(total_time=1.5),
    )


def test_what_a_reply_shows():
    call = sdk.ToolCall("1", "add", {"n": 1}, '{"n": 1}')
    html = reply("**Yes**", "Hm", [call], "length")._repr_html_()
    for part in ("<strong>Yes</strong>", "<details style", "<p>Hm</p>", "add({&quot;n&quot;: 1})"):
        assert part in html
    assert "cut short by the length limit</span>2 tokens, 1.50 s in all" in html
    assert "cut short" not in reply("Yes")._repr_html_()


MARKUP = [
    *("<script>x</script>", "<img src=x onerror=x>", "</details>", "<!--", "&lt;", '"', "\x1b"),
    *("![a](http://x.invalid/a)", "![a][r]\n\n[r]: http://x.invalid", "[a](javascript:x)"),
    *("<javascript:x>", '[a](b "t\\" onclick=x")', '```" onclick="x\n', "\n\n", "`", "*", "> "),
]
SAFE_TAGS = "div span details summary p br a em strong code pre blockquote ul li hr"


@given(st.lists(st.sampled_from(MARKUP), max_size=6).map("".join))
def test_no_markup_gets_through(text):
    class Audit(HTMLParser):
        def handle_starttag(self, tag, attributes):
            assert tag in SAFE_TAGS.split()
            assert dict(attributes).keys() <= {"class", "style", "href", "title"}
            assert not dict(attributes).get("href", "").startswith("javascript")

    html = reply(text, text, [sdk.ToolCall("1", text, None, text)])._repr_html_()
    Audit().feed(html)
    assert "\x1b" not in html


def test_terminal_escapes_are_spelt_out():
    assert inert("a\x1b[2J\x9b\x07\u202e\r\n\té") == "a\\x1b[2J\\x9b\\x07\\u202e\n\té"
