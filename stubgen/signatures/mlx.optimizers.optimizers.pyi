from mlx.core import array

class Optimizer:
    @property
    def step(self) -> array: ...
