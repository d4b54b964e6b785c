"""The watchdog's limits, on a clock that the test moves."""

import time

import pytest

import sdk
from sdk._backends.local.watchdog import Watchdog


@pytest.mark.parametrize(
    ("device", "cpu_share", "has_work", "reports", "stuck_after"),
    [
        ("cpu", 0, True, False, 30),
        ("cpu", 1, True, False, 600),
        ("metal", 0, True, False, 120),
        (None, 0, True, False, 600),
        (None, 1, True, False, None),
        ("cpu", 0, False, False, None),
        ("cpu", 0, True, True, None),
    ],
)
def test_limits(monkeypatch, device, cpu_share, has_work, reports, stuck_after):
    now = -1
    monkeypatch.setattr(time, "monotonic", lambda: now)
    monkeypatch.setattr(Watchdog, "_cpu_seconds", lambda self: now * cpu_share)
    watchdog, verdict = Watchdog(0, 30), None
    for now in range(2000):
        if verdict := watchdog.check(now if reports else 0, has_work=has_work, device=device):
            break
    assert (now if verdict else None) == stuck_after


def test_a_wrong_setting_is_refused(monkeypatch):
    monkeypatch.setenv("SDK_STALL_TIMEOUT", "soon")
    with pytest.raises(sdk.InvalidRequestError, match="SDK_STALL_TIMEOUT must be"):
        sdk.load("owner/model")
