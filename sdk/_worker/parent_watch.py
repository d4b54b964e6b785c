"""Make sure that the worker and all its children end when the caller does."""

import contextlib
import errno
import fcntl
import os
import selectors
import signal
import sys
import threading
import traceback
from collections.abc import Iterator
from pathlib import Path

from sdk._engines.memory import is_out_of_memory


@contextlib.contextmanager
def held(fd: int) -> Iterator[None]:
    """Run the worker while the caller holds the other end of the pipe `fd`, then exit."""
    os.set_inheritable(fd, False)
    if sys.platform == "linux":
        # The kernel kills the group when the pipe closes, even if an engine holds the GIL.
        fcntl.fcntl(fd, fcntl.F_SETOWN, -os.getpgrp())
        fcntl.fcntl(fd, fcntl.F_SETSIG, signal.SIGKILL)
        fcntl.fcntl(fd, fcntl.F_SETFL, os.O_ASYNC)
        # When memory runs out, lose the worker, which can be replaced, and not the notebook.
        with contextlib.suppress(OSError):
            Path("/proc/self/oom_score_adj").write_text("1000")
    threading.Thread(target=_watch, args=(fd, os.getppid()), daemon=True).start()

    status = 1
    try:
        yield
        status = 0
    except BaseException as error:
        traceback.print_exc()
        if is_out_of_memory(error):
            status = errno.ENOMEM
    finally:
        # An engine's threads and exit hooks can hang an ordinary exit. The supervisor kills
        # whatever is left of the group.
        os._exit(status)


def _watch(fd: int, parent: int) -> None:
    # A fork made by C code keeps the pipe open, so the parent is watched as well.
    selector = selectors.DefaultSelector()
    selector.register(fd, selectors.EVENT_READ)
    while os.getppid() == parent and not selector.select(1):
        pass
    os.killpg(0, signal.SIGKILL)
