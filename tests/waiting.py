import time


def eventually(holds):
    """Wait for another thread or process. The limit only stops a hang."""
    limit = time.monotonic() + 120
    while not holds():
        assert time.monotonic() < limit, "It never came to pass."
        time.sleep(0.05)
