from mlx.core import array

class _Pool:
    def __call__(self) -> array: ...
