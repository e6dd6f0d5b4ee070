"""Where downloads are kept, apart from any home, so that a new home is quick to start."""

import os
from pathlib import Path

import platformdirs


def cache_folder() -> Path:
    """An absolute path, which may not exist yet. CLAIMSDESK_CACHE overrides it.

    Root gets the system's folder, because PostgreSQL runs from here as an unprivileged user.
    """
    if chosen := os.environ.get("CLAIMSDESK_CACHE"):
        return Path(chosen).expanduser().resolve()
    if os.geteuid() == 0:
        return platformdirs.site_cache_path("claimsdesk")
    return platformdirs.user_cache_path("claimsdesk")
