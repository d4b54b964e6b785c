"""Batch jobs on Ray Data, which does all the scheduling and recovery."""

from importlib.util import find_spec

from sdk._types.errors import EngineUnavailableError

if not (find_spec("ray") and find_spec("pyarrow")):
    raise EngineUnavailableError("Ray Data is not installed; install the `ray` extra")
