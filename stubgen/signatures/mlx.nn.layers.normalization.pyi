from mlx.core import array

class GroupNorm:
    def __call__(self) -> array: ...
