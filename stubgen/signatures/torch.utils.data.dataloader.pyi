from typing import Any

class DataLoader:
    dataset: Any  # Most have a length, which `Dataset` does not declare.
