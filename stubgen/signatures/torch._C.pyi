from typing import Any

class TensorBase:
    # The dtype decides. An `int` goes wherever a number does, and `Any` admits the others.
    def item(self) -> int | Any: ...
