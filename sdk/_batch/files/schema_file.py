"""The file that `--schema` names."""

import json
from pathlib import Path

from sdk._core.output_type import OutputType, schema_type
from sdk._tables.json_values import unique_keys
from sdk._tables.snapshot import Snapshot
from sdk._tables.text import TextFile
from sdk._types.errors import InvalidRequestError


def read_schema(path: Path) -> OutputType[object]:
    text = "".join(TextFile(Snapshot(path), None).lines())
    try:
        if not isinstance(schema := json.loads(text, object_pairs_hook=unique_keys), dict):
            raise ValueError("a schema must be a JSON object")
        return schema_type(schema)
    except (ValueError, RecursionError) as error:
        raise InvalidRequestError(f"--schema {path}: {error}") from None
