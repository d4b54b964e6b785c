"""Name another package's types in annotations, without importing it until they are resolved."""

import importlib


class LazyModule:
    """Stands for a module at run time, so that `typing.get_type_hints` can read its names."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __getattr__(self, attribute: str) -> object:
        if attribute.startswith("_"):  # Tools that scan a module's globals probe for these.
            raise AttributeError(attribute)
        try:
            module = importlib.import_module(self._name)
        except ImportError:  # An extra that is not installed has no instances either.
            return type(attribute, (), {"__module__": self._name})
        return getattr(module, attribute)
