"""Tiny models that are fitted to call tools: in three template formats, and in harmony."""

from tests.models import built


def fitted(name):
    """The folder of `caller`, `gpt-oss` or `gpt-oss-mlx`."""
    return built(__name__) / name
