import llguidance

from sdk._worker.grammar import Builder

_BYTES = llguidance.LLTokenizer("byte")


def grammar_of(schema):
    builder = Builder(_BYTES, {})
    return builder.finish(builder.json(schema))


def acceptor(schema):
    """A function that says whether the schema's grammar takes a text, whole."""
    start = llguidance.LLMatcher(_BYTES, grammar_of(schema).source, log_level=0)

    def accepts(text):
        matcher = start.deep_copy()
        return matcher.consume_tokens(list(text.encode())) and matcher.is_accepting()

    return accepts


def ramble(schema, random, most=400):
    """What a model that draws bytes at random writes, or `None` if it runs too long."""
    grammar, text = grammar_of(schema), bytearray()
    while len(text) < most:
        allowed = [token for token, may in enumerate(grammar.allowed(_BYTES.vocab_size)) if may]
        closers = [token for token in allowed if token == _BYTES.eos_token or token in b'"]},']
        token = random.choice(closers if closers and random.random() < 0.3 else allowed)
        assert grammar.failure is None
        if token == _BYTES.eos_token:
            return text.decode()
        grammar.accept(token)
        text.append(token)
    return None
