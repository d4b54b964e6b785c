"""The limits of one request, as `docs/calls.md` states them. Each lies well above real use."""

REQUEST_CHARACTERS = 64 * 2**20
"""All the text of a prompt or a conversation, images in data URLs included."""

MESSAGES = 2**16
"""In one conversation."""

NESTING = 64
"""Lists and dicts inside each other, in a schema, a message or an option."""

STOP_STRINGS = 4096

BIASED_TOKENS = 1024
"""In `logit_bias`. vLLM takes no more."""

SAMPLES = 4096
"""The `n` of `sample`."""

CONTINUATIONS = 4096
"""Of one prompt, or labels to choose among."""

POOLED_TEXTS = 2**16
"""In one call of `embed` or `rerank` on a local model, whose result travels whole."""

ADAPTERS = 64

IMAGES = 32
"""In one conversation, for a local model."""

IMAGE_BYTES = 32 * 2**20
"""One image's file."""

IMAGE_PIXELS = 2**26
"""Of one image. All of a conversation's may have four times as many."""

ANSWER_BYTES = 128 * 2**20
"""A server's whole answer, streamed or not, once it is inflated."""
