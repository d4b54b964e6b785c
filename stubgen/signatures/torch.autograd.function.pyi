from collections.abc import Callable
from typing import Any

class _SingleLevelFunction:
    backward: Callable[..., Any]  # An override has a parameter for each output.
