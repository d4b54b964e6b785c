"""The error of a value that a schema or a pattern refuses."""


class InvalidValueError(ValueError):
    """Its message is about the value alone, so a model may read it."""


class NotMultipleError(InvalidValueError):
    """A number misses a `multipleOf`, which no grammar enforces."""
