import re

import llguidance

from sdk._prompting.grammar import LarkBuilder, _Controls
from tests.support.calls import allowed_by

_BYTES = llguidance.LLTokenizer("byte")


def grammar_of(schema):
    builder = LarkBuilder(_BYTES, _Controls({}, re.compile("(?!)")))
    return builder.finish(
        builder.regex(schema) if isinstance(schema, str) else builder.json(schema)
    )


def acceptor(schema):
    """A function that says whether the grammar of a schema or a regex takes a text, whole."""
    start = llguidance.LLMatcher(_BYTES, grammar_of(schema).source, log_level=0)

    def accepts(text):
        matcher = start.deep_copy()
        return matcher.consume_tokens(list(text.encode())) and matcher.is_accepting()

    return accepts


def ramble(schema, random, most=400, plain_integers=True):
    """What a model that draws bytes at random writes, or `None` if it runs too long.

    With `plain_integers`, it writes no point or exponent where the schema has integers.
    """
    is_plain = plain_integers and "'integer'" in repr(schema)
    grammar, text = grammar_of(schema), bytearray()
    while len(text) < most:
        allowed = [token for token, may in enumerate(allowed_by(grammar, _BYTES.vocab_size)) if may]
        if is_plain and text[-1:].isdigit():
            allowed = [token for token in allowed if token not in list(b".eE")] or allowed
        closers = [token for token in allowed if token == _BYTES.eos_token or token in b'"]},']
        token = random.choice(closers if closers and random.random() < 0.3 else allowed)
        assert grammar.failure is None
        if token == _BYTES.eos_token:
            return text.decode()
        grammar.accept(token)
        text.append(token)
    return None
