"""Memory and compatibility, from a model's config and the headers of its weights."""

from sdk._plan import views  # noqa: F401  (it gives a plan its text and its HTML)
