"""Whether two models answer alike, and why not."""

from sdk._compare import views  # noqa: F401  (It gives `Comparison` its displays.)
