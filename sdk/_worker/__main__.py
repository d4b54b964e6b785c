"""`python -m sdk._worker PROTOCOL SOCKET PARENT_PIPE`, as the supervisor starts it."""

import faulthandler
import sys

from sdk._worker import parent_watch, stop_signals, wire
from sdk._worker.channel import Channel
from sdk._worker.startup import start


def main() -> None:
    protocol, socket_fd, parent_fd = sys.argv[1:]
    if protocol != wire.PROTOCOL:
        sys.exit(f"version mismatch: the caller has SDK {protocol}, the worker {wire.PROTOCOL}")
    _report_crashes()
    stop_signals.leave_to_the_caller()
    with parent_watch.held(int(parent_fd)):
        channel = Channel(int(socket_fd))
        if loop := start(channel):
            _report_crashes()  # An engine's libraries may have put in handlers of their own.
            loop.run(channel)


def _report_crashes() -> None:
    """Of the one thread: an engine has so many that they would push the cause out of the error."""
    faulthandler.disable()
    faulthandler.enable(all_threads=False)


if __name__ == "__main__":
    main()
