"""Loaded once, by the process that the others are forked from, so that a restart is quick."""

import gc
from datetime import date
from importlib import import_module

from agents.chat.models import connect
from insurance.clocks.calendar import Calendar
from insurance.letters.prose import sympathy_words
from insurance.vocabulary import Peril
from readers.commitments.reading import read as read_commitment
from readers.flags.reading import raised_flags
from readers.language.embedding import embed
from readers.language.model import model_name, shipped_model
from state.audit.record import code_version
from state.settings.reasoning import Reasoning

_USED = ("chaos.people", "operations.worker", "openai.resources.chat", "imapclient", "typst")

for module in _USED:
    import_module(module)
connect(Reasoning(reasoner="openai", model="unused", url="http://127.0.0.1/"))  # it makes no call
embed(["warm"])  # its session has no threads of its own, so it survives a fork
raised_flags(["Hail dented the gutters."])
read_commitment("We are sorry.")
shipped_model()
Calendar.named("national").is_business_day(date.today())
sympathy_words(Peril.STORM)
model_name()
code_version()
gc.freeze()
