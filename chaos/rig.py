"""One run's own world: a new PostgreSQL, a model server, mail servers and workers."""

import os
import signal
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path
from typing import Any

from chaos.boundaries import Traps
from chaos.journal import Journal
from chaos.mail import Mail, mail
from chaos.model import Model
from chaos.processes import Failed, Fleet, Launcher
from chaos.stories import TODAY, Event, Story, write_policies
from checkpoints.saver import prepare
from operations.commands import loading
from readers.wordings import sample_wordings
from state import embedded
from state.db.connection import Row
from state.db.database import Database
from state.embedded.cluster import Cluster
from state.settings import Settings

WORKERS = 3
SENIOR = "A. Senior"


@dataclass(frozen=True)
class Rig:
    settings: Settings
    database: Database
    model: Model
    mail: Mail
    journal: Journal
    launcher: Launcher
    fleet: Fleet

    @property
    def collected(self) -> Path:
        return self.settings.home / "collected"

    def collect_letters(self) -> None:
        """As a mail house does. Left in the folder, a letter sent twice would replace itself."""
        for file in (self.settings.home / self.settings.mail.folder).glob("[!.]*"):
            file.rename(self.collected / f"{time.time_ns()} {file.name}")

    def has_gone(self, draft_id: int) -> bool:
        """By the mail server's log, or the mail house's."""
        self.collect_letters()
        return draft_id in self.mail.server.log or any(self.collected.glob(f"*_{draft_id}.pdf"))

    def rows(self, query: str, parameters: list[Any] | None = None) -> list[Row]:
        with self.database.connect() as connection:
            return connection.rows(query, parameters)

    def restart_database(self, *, immediate: bool, away: float) -> None:
        """An immediate shutdown writes no checkpoint, so the start is a recovery from a crash."""
        cluster = Cluster(self.settings.home)
        if immediate:
            postmaster = (cluster.data / "postmaster.pid").read_text().split()[0]
            os.kill(int(postmaster), signal.SIGQUIT)
        embedded.stop(self.settings.home)
        time.sleep(away)
        embedded.start(self.settings.home)


@contextmanager
def rig(
    home: Path, stories: list[Story], concurrency: int, *, sabotaged: bool = False
) -> Iterator[Rig]:
    for folder in ("traps", "collected", "said"):
        (home / folder).mkdir(parents=True)
    write_policies(home / "policies.csv", stories)
    with ExitStack() as stack:
        stack.callback(embedded.stop, home)
        settings = Settings(home=home, database_url=embedded.start(home))
        database = stack.enter_context(Database(settings))
        prepare(database)
        for wording in sample_wordings():
            loading.publish(database, wording)
        loading.import_policies(database, home / "policies.csv", lambda _: None)
        model = stack.enter_context(closing(Model()))
        post = stack.enter_context(mail(home))
        environment = {
            "CLAIMSDESK_HOME": str(home),
            "CLAIMSDESK_DATABASE_URL": database.conninfo,
            "CLAIMSDESK_CONCURRENCY": str(concurrency),
            **model.environment,
            **post.environment,
        }
        traps, journal = Traps(home / "traps"), Journal(home / "journal")
        launcher = Launcher(environment, traps, home, sabotaged)
        for event in {story.event for story in stories if story.event}:
            _declare(launcher, event)
        fleet = stack.enter_context(closing(Fleet(launcher, journal, WORKERS)))
        yield Rig(settings, database, model, post, journal, launcher, fleet)


def _declare(launcher: Launcher, event: Event) -> None:
    days = ("--from", str(TODAY - timedelta(days=3)), "--to", str(TODAY - timedelta(days=1)))
    scope = ("--peril", "hail", "--peril", "glass", "--postcode", event.postcode)
    command = launcher.command("events", "add", event.code, *days, *scope, "--as", SENIOR)
    if command.wait() != 0:
        raise Failed(f"{event.code} could not be declared. See {launcher.home}/workers.log.")
