from mlx.core import array

class QuantizedLinear:
    def __call__(self) -> array: ...
