from typing import TypeVar

_Input = TypeVar("_Input")

class Identity:
    def forward(self, input: _Input) -> _Input: ...
