from collections.abc import Sequence

from mlx.core import array

class Optimizer:
    @property
    def step(self) -> array: ...

class Adam:
    def __init__(self, betas: Sequence[float]): ...

class AdamW:
    def __init__(self, betas: Sequence[float]): ...

class Adamax:
    def __init__(self, betas: Sequence[float]): ...

class Lion:
    def __init__(self, betas: Sequence[float]): ...
