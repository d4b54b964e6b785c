"""What one request's times count, on a clock that the test moves."""

import asyncio

import pytest

from sdk._bench.timing import time_request
from sdk._types.reply import Usage
from sdk._types.request import Finished, Output, Request, Started


class Replayed:
    """An engine that says it made a token each 0.1 s. They are delivered each `delivery`."""

    def __init__(self, url, delivery):
        self.url, self.now, self._delivery = url, 100.0, delivery
        tokens = [Output([], count / 10, [7]) for count in range(1, 6)]
        self._updates = [
            Started(3, 0),
            *tokens,
            Finished("length", Usage(completion_tokens=5), 0.5),
        ]

    def open(self, request, purpose):
        return self

    async def areceive(self):
        self.now += self._delivery * isinstance(self._updates[0], Output)
        return self._updates.pop(0)

    def close(self):
        pass


def times(monkeypatch, backend, due_at=None):
    monkeypatch.setattr("sdk._types.measure.now", lambda: backend.now)
    found = asyncio.run(time_request(backend, Request(prompt="a"), due_at))
    return found.send_lag, found.time_to_first_token, found.time_per_output_token, found.latency


def test_a_request_that_leaves_late_is_timed_from_when_it_was_due(monkeypatch):
    assert times(monkeypatch, Replayed(None, 0.1), 98) == pytest.approx((2, 2.1, 0.1, 2.5))


def test_a_server_is_timed_by_what_arrives_and_not_by_what_it_says(monkeypatch):
    assert times(monkeypatch, Replayed("http://127.0.0.1/v1", 0.3)) == pytest.approx(
        (0, 0.3, 0.3, 1.5)
    )
