"""The flags that an email raises, for one that is held and so reaches no agent."""

from collections.abc import Sequence

from insurance.vocabulary import Flag
from readers.attachments.files import Attachment
from readers.attachments.opening import open_file
from readers.attachments.our_words import find_our_words, without_our_words
from readers.flags.reading import raised_flags
from readers.language.report import flags_stated
from readers.language.sentences import sentences
from readers.mail.quotations import Letters
from readers.make_safe.reading import calling_for_it


def pleas(text: str) -> list[Flag]:
    said = [text[slice(*span)] for span in sentences(text)]
    raised = {flag for each in raised_flags(said) for flag in each}
    if Flag.UNSAFE_HOME in raised or any(calling_for_it(said)):
        raised.add(Flag.MAKE_SAFE)
    return [flag for flag in Flag if flag in raised]


def pleas_in_files(files: Sequence[Attachment], letters: Sequence[str]) -> list[Flag]:
    """Without the words of our `letters`. Opening files can take minutes, so hold no lock."""
    ours = Letters(letters)
    opened = (open_file(file.content) for file in files if not file.problem)
    theirs = (without_our_words(each, find_our_words(each.pages, ours)) for each in opened)
    raised = {flag for document in theirs for flag in flags_stated(document.pages)}
    return [flag for flag in Flag if flag in raised]
