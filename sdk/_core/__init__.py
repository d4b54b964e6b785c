"""One call, from its checked arguments to its reply and its statistics."""
