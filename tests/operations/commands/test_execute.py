from dataclasses import replace

import pytest

from cases.deadlines import clocks
from cases.deadlines.deadline_events import EFFECT, history
from insurance.actions import Action, permit
from insurance.clocks.rules import Clock
from insurance.errors import Forbidden, Outdated, Refusal, Remedy
from insurance.letters.plan import Subject
from insurance.vocabulary import Position
from operations.actor import Actor
from operations.commands.catalogue import COMMANDS, declared
from operations.commands.command import CaseCommand, execute
from operations.commands.contact import SafeContact
from state.claims import deadlines
from state.people import users
from state.people.users import Role, User
from tests.insurer import HANDLER


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_reads_in_the_record_and_is_refused_to_an_auditor(name):
    command = COMMANDS[name]
    assert declared(command.action.name) == command.action
    assert command.action.sentence
    assert command.action.deed
    auditor = Actor.of(User(login="al", name="Al", role=Role.AUDITOR), "in a test")
    with pytest.raises(Forbidden, match="auditor role"):
        execute(command.model_construct(), auditor, "CL-1", None)


@pytest.mark.parametrize(
    "name", ["release", "safe-contact", "release-proposal", "resolve-delivery", "stop-letter"]
)
def test_a_command_that_cannot_be_undone_needs_a_person(name):
    with pytest.raises(Refusal, match="unattended"):
        permit(COMMANDS[name].action, None)


def test_a_hold_is_lifted_only_with_a_reason(insurer):
    insurer.run()
    insurer.handling().correct("family_violence", "yes")
    insurer.advance()
    assert insurer.case().on_hold
    with pytest.raises(Refusal) as refused:
        execute(SafeContact(reason=" "), HANDLER, "CL-1", insurer)
    assert refused.value.fix is Remedy.SAY_HOW_SAFE
    assert insurer.case().on_hold
    execute(SafeContact(keep_address=True, reason="Only she reads it."), HANDLER, "CL-1", insurer)
    assert not insurer.case().on_hold


def test_a_name_is_held_to_its_users_role_and_any_other_name_is_an_operator(database):
    with database.connect() as connection:
        users.add(connection, "kim", "Kim Lee", Role.HANDLER)
        for login in ("sam1", "sam2", "gone"):
            users.add(connection, login, "Sam Roe", Role.SENIOR)
        users.set_disabled(connection, "gone", disabled=True)
    for name in ("KIM", "kim  lee", "KimLee", "Kim-Lee.", "Lée, Kim", "k.i.m"):
        actor = Actor.named(database, name)
        assert (actor.name, actor.role) == ("Kim Lee", Role.HANDLER)
    assert Actor.named(database, "Jo Park") == Actor.operator("Jo Park")
    assert "no registered user" in Actor.named(database, "A. Handler").permission
    with pytest.raises(Refusal, match=r"close to Kim Lee \(kim\)"):
        Actor.named(database, "Kim Lea")
    with pytest.raises(Refusal, match="Give your login"):
        Actor.named(database, "Sam Roe")
    with pytest.raises(Forbidden, match="disabled"):
        Actor.named(database, "gone")


class SendByCourier(CaseCommand):
    action = Action("send_by_courier", "Sent an update by courier", "sent an update")
    clocks_met = (Clock.FIRST_RESPONSE,)

    def subject(self, case):
        return Subject.GENERAL

    def apply(self, on):
        return {}


def test_a_new_class_alone_is_recorded_and_meets_its_clocks(insurer):
    def owed():
        with insurer.database.connect() as connection:
            found = clocks.deadlines(connection, insurer.settings, "CL-1")
        return {each.clock for each in found if each.open}

    insurer.run()
    assert Clock.FIRST_RESPONSE in owed()
    with pytest.raises(Outdated):
        replace(insurer.handling(), seen=0).do(SendByCourier)
    insurer.handling().do(SendByCourier)
    assert Clock.FIRST_RESPONSE not in owed()
    assert insurer.explained()[-1].what == "send by courier: meets first_response"


def test_entries_that_do_not_state_their_effect_on_the_clocks_count_the_same(insurer):
    insurer.run()
    handler = insurer.handling()
    handler.extend()
    handler.log_contact("call", None, ["first_response"])
    handler.log_enquiry(None)
    handler.waive("photos")
    handler.decide(Position.COVERED)
    handler.close("withdrawn")
    handler.reopen()
    with insurer.database.connect() as connection:
        (past,) = deadlines.pasts(connection, ["CL-1"])
    assert sum(EFFECT in entry.detail for entry in past.entries) == 7
    unstated = tuple(
        entry.model_copy(update={"detail": {k: v for k, v in entry.detail.items() if k != EFFECT}})
        for entry in past.entries
    )
    assert history(past.model_copy(update={"entries": unstated})) == history(past)
