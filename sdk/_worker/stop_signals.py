"""Keep a worker and its engine's children running when a whole service is told to stop.

systemd and Slurm signal every process. The caller may want to finish its requests first, and it
ends the worker itself. If it dies instead, `parent_watch` does.
"""

import os
import signal
import sys
import threading

_STOPS = (signal.SIGINT, signal.SIGTERM)


def leave_to_the_caller() -> None:
    for stop in _STOPS:
        signal.signal(stop, lambda *_: None)  # Unlike SIG_IGN, no other program inherits this.
    # A child that multiprocessing spawns begins by running the module that this names.
    sys.modules["__main__"].__spec__ = __spec__


if __name__ == "__mp_main__" and sys.platform == "linux":
    # vLLM gives its children handlers of its own, and stops them with SIGTERM. So in a child the
    # signals are blocked, and only the parent's is passed on.
    def _await_the_parents() -> None:
        while signal.sigwaitinfo(_STOPS).si_pid != os.getppid():
            pass
        signal.pthread_kill(_main_thread, signal.SIGRTMAX)

    def _pass_on(*_: object) -> None:
        signal.pthread_sigmask(signal.SIG_UNBLOCK, _STOPS)
        signal.raise_signal(signal.SIGTERM)

    _main_thread = threading.get_ident()
    signal.pthread_sigmask(signal.SIG_BLOCK, _STOPS)
    signal.signal(signal.SIGRTMAX, _pass_on)
    threading.Thread(target=_await_the_parents, daemon=True).start()
