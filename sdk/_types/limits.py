"""The limits of one request, as `docs/calls.md` states them. Each lies well above real use."""

REQUEST_CHARACTERS = 64 * 2**20
"""All the text of a prompt or a conversation, images in data URLs included."""

MESSAGES = 2**16
"""In one conversation."""

NESTING = 64
"""Lists and dicts inside each other, in a schema, a message or an option."""

STOP_STRINGS = 4096
"""Each is looked for at every token, on a thread that all requests share."""

ANSWER_BYTES = 128 * 2**20
"""A server's whole answer, streamed or not, once it is inflated."""
