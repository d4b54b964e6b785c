"""A `Backend` that has only the answers which `sdk.cached` stored."""

import difflib
import json
import re
import threading
import weakref
from pathlib import Path
from typing import Any, get_args

import msgspec

from sdk._backends.cache import conversation, keys
from sdk._backends.cache.backend import StoredCall
from sdk._backends.cache.file import CacheRow, explaining_errors, snapshot
from sdk._backends.cache.records import SavedModel
from sdk._backends.protocol import Identity, PendingCall, Purpose, Work, closed_error
from sdk._types import measure
from sdk._types.errors import InvalidRequestError, ScriptError
from sdk._types.info import Capability, ModelInfo

_MOST_LINES, _LINE_LENGTH = 40, 200
_HEALTHY = CacheRow(key="", model="", recording=0, turn=0, follows=None, answer="{}")


class ReplayBackend:
    concurrency = 64
    is_supervised = True
    url = None
    model_list = None
    restarts = 0

    def __init__(self, path: Path, name: str | None) -> None:
        self._path, self._database = path, snapshot(path)
        weakref.finalize(self, self._database.close)
        with explaining_errors(path):
            rows = self._database.execute("SELECT model, description FROM models ORDER BY rowid")
            models = {model: msgspec.json.decode(text, type=SavedModel) for model, text in rows}
        self._models = [model for model, saved in models.items() if name in (None, saved.name)]
        if len({models[model].name for model in self._models}) != 1:
            names = sorted({saved.name for saved in models.values()})
            remedy = f"give model= as one of {names}" if names else "record some with sdk.cached"
            has = "the answers of several models" if self._models else "no such model's answers"
            raise InvalidRequestError(f"{path} holds {has}; {remedy}")
        latest = models[self._models[-1]]
        self.info = ModelInfo(
            name=latest.name,
            engine="replay",
            reason=f"it replays {path}",
            context_length=latest.context_length,
            has_chat_template="chat" in latest.capabilities,
            capabilities=frozenset(get_args(Capability)).intersection(latest.capabilities),
        )
        adapters = dict.fromkeys(latest.adapters, "")
        self.identity = Identity(
            name=latest.name, engine="replay", adapters=adapters, script=" ".join(self._models)
        )
        self.joins_tools_and_output = latest.joins_tools_and_output
        self._recorded: dict[str, tuple[list[CacheRow], CacheRow | None]] = {}
        self._lock = threading.Lock()
        self._is_closed = False

    def open(self, request: Work, purpose: Purpose) -> PendingCall[Any]:
        if self._is_closed:
            raise closed_error()
        began = measure.now()
        with self._lock, explaining_errors(self._path):
            row = _HEALTHY if purpose in ("probe", "health") else self._next_row(request)
            return StoredCall(row, request, purpose, began)

    def run(self, operation: Work, purpose: Purpose) -> PendingCall[Any]:
        return self.open(operation, purpose)

    def close(self) -> None:
        self._is_closed = True

    async def aclose(self) -> None:
        self.close()

    def _next_row(self, work: Work) -> CacheRow:
        key = keys.digest(text := keys.request_text(work))
        if key not in self._recorded:
            self._recorded[key] = self._read(key, text)
        (unused, hit), follows = self._recorded[key], conversation.follows(work)
        index = next((i for i, row in enumerate(unused) if row.follows == follows), 0)
        row = unused.pop(index) if unused else None
        if row is not None and row.answer is not None:
            return row
        if hit is not None:
            return hit
        fault = "failed or was closed early" if row else "was not made so many times"
        raise ScriptError(
            f"this call {fault} when {self._path} was recorded, so it has no answer; delete the "
            f"file and record it again: {text[:_LINE_LENGTH]}"
        )

    def _read(self, key: str, text: str) -> tuple[list[CacheRow], CacheRow | None]:
        """The calls that went to the model, in order, and the answer that later calls got."""
        found = self._database.execute("SELECT * FROM answers WHERE key = ? ORDER BY rowid", (key,))
        rows = [CacheRow(*row) for row in found]
        for model in reversed(self._models):  # A name may have been recorded with new weights.
            if own := [row for row in rows if row.model == model]:
                # A server's identity may change during a recording.
                recordings = {row.recording for row in own}
                calls = (row for row in rows if row.recording in recordings)
                hit = next((row for row in own if row.reusable), None)
                return sorted(calls, key=lambda row: row.turn), hit
        raise ScriptError(
            f"{self._path} has no answer to this request; record it with sdk.cached. It differs "
            f"from the nearest one in this way:\n{_difference(self._nearest(text), text)}"
        )

    def _nearest(self, text: str) -> str:
        """By the share of words in common, which takes one pass over each request."""

        def likeness(other: str) -> float:
            others = set(re.findall(r"\w+", other))
            return len(words & others) / len(words | others)

        words = set(re.findall(r"\w+", text))
        rows = self._database.execute("SELECT model, request FROM answers WHERE request NOT NULL")
        return max((row[1] for row in rows if row[0] in self._models), key=likeness, default="{}")


def _difference(recorded: str, asked: str) -> str:
    diff = difflib.unified_diff(_lines(recorded), _lines(asked), "recorded", "asked", lineterm="")
    return "\n".join(list(diff)[:_MOST_LINES])


def _lines(request: str) -> list[str]:
    """A long text is cut at its own line breaks and sentences, so that a change stands out."""
    indented = json.dumps(json.loads(request), indent=1, ensure_ascii=False)
    return re.findall(rf".{{1,{_LINE_LENGTH}}}?(?:\\n|\. |$)|.{{1,{_LINE_LENGTH}}}", indented, re.M)
