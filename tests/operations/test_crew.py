"""Work that is spread over real child processes."""

import os
import signal
import threading
import time
from functools import partial

import pytest

from insurance.errors import Refusal
from operations import crew
from operations.app import App
from state.settings.reasoning import Reasoning


@pytest.fixture(autouse=True)
def two_cores(monkeypatch):
    monkeypatch.setattr(crew, "cores", lambda: 2)
    monkeypatch.setattr(crew, "WORTH_A_PROCESS", 10)


def whose(app, item):
    return item, os.getpid()


def troubled(parent, folder, app, item):
    """The child does two items, raises on its third, does a fourth and dies on its fifth."""
    if os.getpid() != parent:
        (folder / str(item)).touch()
        if (taken := len(list(folder.iterdir()))) == 3:
            raise RuntimeError
        if taken == 5:
            os.kill(os.getpid(), signal.SIGKILL)
    elif len(list(folder.iterdir())) < 5:
        time.sleep(0.2)  # so that some are left for the child
    if item == 999:
        raise Refusal("The last is refused.", "Mend it.")
    return whose(app, item)


def test_a_child_that_raises_and_dies_loses_nothing(settings, database, tmp_path):
    (folder := tmp_path / "taken").mkdir()
    job, done = partial(troubled, os.getpid(), folder), []
    with pytest.raises(Refusal, match="The last is refused"):
        done.extend(crew.spread(App(settings, database), job, range(1000)))
    assert [item for item, _ in done] == list(range(999))
    taken = sorted(int(path.name) for path in folder.iterdir())
    assert [done[item][1] != os.getpid() for item in taken] == [True, True, False, True, False]
    with pytest.raises(ProcessLookupError):
        os.kill(done[taken[0]][1], 0)


@pytest.mark.parametrize(
    ("cores", "items", "stand_ins", "children"),
    [
        (2, 9, {}, 0),
        (1, 90, {}, 0),
        (2, 90, {"supervise": print}, 0),
        (8, 29, {}, 2),
        (8, 90, {}, 3),
    ],
)
def test_children_are_started_only_where_they_help_and_all_are_stopped(
    settings, database, monkeypatch, cores, items, stand_ins, children
):
    started, start = [], crew.subprocess.Popen

    def noting(*arguments, **options):
        started.append(start(*arguments, **options))
        return started[-1]

    monkeypatch.setattr(crew.subprocess, "Popen", noting)
    monkeypatch.setattr(crew, "cores", lambda: cores)
    done = crew.spread(App(settings, database, **stand_ins), whose, range(items))
    assert [item for item, _ in done] == list(range(items))
    assert [process.returncode for process in started] == [-signal.SIGKILL] * children


def test_on_a_chat_model_as_many_run_at_once_as_the_setting_allows(settings, database):
    chat = Reasoning(reasoner="openai", model="m", url="http://127.0.0.1/v1")
    app = App(settings.model_copy(update={"cover": chat, "concurrency": 5}), database)
    together, threads = threading.Barrier(5, timeout=60), set()

    def job(_, item):
        together.wait()
        threads.add(threading.get_ident())
        return item

    assert list(crew.spread(app, job, range(20))) == list(range(20))
    assert len(threads) == 5
