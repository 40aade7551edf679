"""Watches the running code, in every thread, without changing it."""

import sys
import threading
from contextlib import contextmanager


@contextmanager
def on_calls(note):
    """`note` gets the frame of each call."""
    is_on = True

    def profile(frame, event, _argument):
        if is_on and event == "call":
            note(frame)

    threading.setprofile(profile)
    sys.setprofile(profile)
    try:
        yield
    finally:
        is_on = False
        sys.setprofile(None)
        threading.setprofile(None)


def on_calls_of(names, note):
    """`note` gets the name of each call to a function that has one of these."""
    return on_calls(lambda f: f.f_code.co_qualname in names and note(f.f_code.co_qualname))
