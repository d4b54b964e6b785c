"""A `Backend` that answers from a file where it can, and stores what its model answers."""

import asyncio
import json
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

import msgspec

from sdk._backends.cache import conversation, keys, records
from sdk._backends.cache.file import CacheFile, CacheRow
from sdk._backends.mailbox import Mailbox, MailboxCall
from sdk._backends.protocol import Backend, Identity, PendingCall, Purpose, Work, closed_error
from sdk._backends.remote.io_loop import in_thread
from sdk._backends.wrapper import Wrapper, begin
from sdk._types import measure
from sdk._types.operations import Outcome
from sdk._types.reply import Origin
from sdk._types.request import Finished, Request, Rewound


class CachedBackend(Wrapper):
    def __init__(
        self, model: Backend, path: Path, describe: Callable[[Identity, str | None], dict[str, str]]
    ) -> None:
        """`describe` gives an identity's stored form, with an adapter's files if one is named."""
        super().__init__(model)
        self._describe = describe
        self._projector = ""
        self._known: tuple[object, dict[str | None, tuple[str, str]]] = None, {}
        self._model_row(None)  # A local model's files are read now, and not during a call.
        self._file = CacheFile(path)
        self._recording = self._last_turn = time.time_ns()
        self._is_closed = False

    def has_stored(self, work: Work) -> bool:
        key = keys.digest(keys.request_text(work))
        model, _ = self._model_row(work.adapter, self._suffix_of(work))
        return bool(self._file.hits(key, model)) or super().has_stored(work)

    def close(self) -> None:
        self._is_closed = True
        super().close()
        self._file.close()

    async def aclose(self) -> None:
        self._is_closed = True
        await super().aclose()
        await asyncio.to_thread(self._file.close)

    def _begin(self, work: Work, purpose: Purpose) -> PendingCall[Any]:
        if self._is_closed:
            raise closed_error()
        if purpose in ("probe", "health"):
            return begin(self._wrapped[0], work, purpose)
        began, text = measure.now(), keys.request_text(work)
        key, suffix = keys.digest(text), self._suffix_of(work)
        model, _ = self._model_row(work.adapter, suffix)
        for hit in self._file.hits(key, model):
            with self._file.tolerating("read"):
                return StoredCall(hit, work, purpose, began)
        turn = self._last_turn = max(time.time_ns(), self._last_turn + 1)
        self._file.reserve(
            row := CacheRow(key, model, self._recording, turn, conversation.follows(work))
        )
        changes = self.model_list.changes if self.model_list else 0

        def store(received: list[Any], origin: Origin) -> None:
            saved = records.pack(received)
            if saved.finish_reason == "cancelled":
                return
            saved.model, saved.from_spare = origin.model, origin.from_spare
            reusable = not origin.from_spare and keys.is_repeatable(work, saved.sampling)
            reusable = reusable and self._is_same_model(changes)
            # A server may have said more of its model since the call began.
            model, description = self._model_row(work.adapter, suffix)
            answer = msgspec.json.encode(saved).decode()
            whole = row._replace(model=model, reusable=reusable, request=text, answer=answer)
            self._file.put(whole, description)

        return _RecordingCall(begin(self._wrapped[0], work, purpose), work, turn, store)

    def _is_same_model(self, changes: int) -> bool:
        """A server may have been started again with another model, under the same name."""
        if self.model_list is None:
            return True
        with self._file.tolerating("store"):
            self.model_list.list_again()
            return self.model_list.changes == changes
        return False

    def _suffix_of(self, work: Work) -> str:
        """What only some answers depend on: today's date, and a GGUF model's projector."""
        is_dated = self.info.writes_date and keys.takes_todays_date(work)
        date = time.strftime("@%Y-%m-%d") if is_dated else ""
        return f"{date}+{self._projector}" if self._projector and keys.has_images(work) else date

    def _model_row(self, adapter: str | None, suffix: str = "") -> tuple[str, str]:
        """The digest and the description of the model, with that adapter and that suffix."""
        identity, info = self.identity, self.info
        facts, rows = self._known
        if facts != (identity, info):
            base = self._describe(identity, None)
            self._projector = base.pop("projector", "")
            others = {"url": self.url, "script": identity.script, "context": info.context_length}
            base |= {name: str(value) for name, value in others.items() if value is not None}
            bare, rows = replace(identity, files=None, base=None, projector=None), {}
            for name in (None, *identity.adapters):
                files = (
                    {"adapter": self._describe(bare, name)["adapter"]}
                    if name in identity.adapter_files
                    else {}
                )
                saved = records.SavedModel(
                    base | files,
                    info.name,
                    info.context_length,
                    sorted(info.capabilities),
                    list(identity.adapters),
                    self.joins_tools_and_output,
                )
                digest = keys.digest(json.dumps(saved.identity, sort_keys=True))[:32]
                rows[name] = digest, msgspec.json.encode(saved).decode()
            self._known = (identity, info), rows
        digest, description = rows.get(adapter, rows[None])
        return digest + suffix, description


class StoredCall(MailboxCall[Any]):
    """An answer from a file."""

    def __init__(self, row: CacheRow, work: Work, purpose: Purpose, began: float) -> None:
        super().__init__(mailbox := Mailbox[Any](), lambda: None)
        saved = msgspec.json.decode(row.answer or "", type=records.SavedAnswer)
        self.origin = Origin(cached=True, model=saved.model, from_spare=saved.from_spare)
        self._work, self._turn = work, row.turn
        if isinstance(work, Request):
            elapsed, is_streamed = measure.now() - began, purpose == "stream"
            for update in records.unpack_updates(saved, elapsed, is_streamed=is_streamed):
                mailbox.put(update)
        else:
            mailbox.put(records.unpack_outcome(saved, work, self.origin))

    def receive(self) -> Any:
        conversation.note_answer(self._work, self._turn)
        return super().receive()

    async def areceive(self) -> Any:
        await asyncio.sleep(0)  # A job of hits must not keep the loop to itself.
        return self.receive()


class _RecordingCall:
    """The answer is in the file before its reader learns that it is whole."""

    def __init__(
        self,
        call: PendingCall[Any],
        work: Work,
        turn: int,
        store: Callable[[list[Any], Origin], None],
    ) -> None:
        self._call, self._work, self._turn, self._store = call, work, turn, store
        self._received: list[Any] = []
        self.unread, self.close = call.unread, call.close

    @property
    def origin(self) -> Origin:
        return self._call.origin

    def receive(self) -> Any:
        if self._is_last(item := self._call.receive()):
            self._store(self._received, self.origin)
        return item

    async def areceive(self) -> Any:
        if self._is_last(item := await self._call.areceive()):
            await in_thread(lambda: self._store(self._received, self.origin))
        return item

    def _is_last(self, item: object) -> bool:
        if isinstance(item, Rewound):
            self._received.clear()
        else:
            self._received.append(item)
        if is_last := isinstance(item, Finished | Outcome):
            conversation.note_answer(self._work, self._turn)
        return is_last
