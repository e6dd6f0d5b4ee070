"""The window costs $1,150, the excess is $750, and a handler's authority is $20,000."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from decimal import Decimal

import psycopg
import pytest

from cases.deadlines import clocks
from insurance.errors import Forbidden, Refusal
from operations.actor import Actor
from operations.commands.amounts import SetAmount, WaiveExcess
from operations.commands.claim import ReleaseProposal
from operations.commands.delivery import StopLetter
from operations.commands.letters import AnswerComplaint
from operations.commands.moving import Merge
from operations.commands.settling import (
    AcceptOffer,
    Advance,
    ConfirmPayment,
    Settle,
    UndoAcceptance,
)
from readers.tables.claims import parse_items
from state.audit import chain
from state.claims.change import case_transaction
from state.claims.proposals import propose_payment
from state.people.users import Role, User
from tests.insurer import BROKEN_WINDOW, QUOTE

KIM = Actor.of(User(login="kim", name="Kim Lee", role=Role.HANDLER), "in a test")


def draft(insurer, command, **fields):
    insurer.handling().do(command, **fields)
    insurer.advance()
    return insurer.case().other_drafts[-1]


def send(insurer, letter, *, deliver=True):
    insurer.handling().approve(letter.hash)
    insurer.advance()
    if deliver:
        insurer.app.deliver("CL-1")
    return letter


def accepted(insurer, quote=QUOTE):
    insurer.run(quote, **BROKEN_WINDOW)
    send(insurer, insurer.case().open_draft)


def reprice(insurer, amount):
    insurer.handling().itemise(parse_items([f"lounge window={amount}"]))
    insurer.advance()


def paid(insurer):
    return [(each["kind"], each["amount"]) for each in insurer.result()["payments"]]


def force(insurer, letter, amount):
    """What the database says to a payment that no command would propose."""
    with case_transaction(insurer.database, "CL-1") as change:
        return propose_payment(change, str(letter.id), Decimal(amount))


def faults(insurer):
    with insurer.database.connect() as connection:
        return [fault for each in chain.verify(connection) for fault in each.faults]


def test_a_cash_offer_is_paid_once_and_a_higher_one_pays_the_difference(insurer):
    handling = insurer.handling()
    insurer.run(QUOTE, **BROKEN_WINDOW)
    with pytest.raises(Refusal, match="no released acceptance"):
        handling.do(Settle, method="cash")
    send(insurer, insurer.case().open_draft)
    offer = draft(insurer, Settle, method="cash")
    for words in ("Cash Settlement Fact Sheet", "Sum insured", "independent", "will pay: $400"):
        assert words in offer.text
    with pytest.raises(Refusal, match="The offer is missing or has been changed"):
        handling.edit(offer.text.replace("$400", "$900"), offer.hash)
    with pytest.raises(Refusal, match="not been released"):
        handling.do(AcceptOffer)
    send(insurer, offer, deliver=False)
    with pytest.raises(Refusal, match="not been sent"):
        handling.do(AcceptOffer)
    with pytest.raises(psycopg.errors.CheckViolation, match="not sent"):
        force(insurer, offer, 400)
    insurer.app.deliver("CL-1")
    with pytest.raises(psycopg.errors.CheckViolation, match="no released letter"):
        force(insurer, offer, 401)

    def accept(_):
        with suppress(Refusal):
            return handling.do(AcceptOffer)

    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(accept, range(2))).count(True) == 1
    handling.close("settled")
    handling.reopen()
    insurer.advance()
    with pytest.raises(Refusal, match="already been accepted"):
        handling.do(AcceptOffer)
    with pytest.raises(Refusal, match="nothing to offer"):
        handling.do(Settle, method="repair", repairer="Pane Relief")
    with pytest.raises(psycopg.errors.CheckViolation, match="every earlier payment"):
        force(insurer, offer, 400)
    with pytest.raises(psycopg.Error):
        insurer.rows("update proposals set value = '900.00' where action = 'pay' returning id")

    handling.do(SetAmount, amount="650", reason="The frame was damaged too.")
    insurer.advance()
    further = send(insurer, draft(insurer, Settle, method="cash")).text
    for words in ("a further $250", "Plus our adjustment: $250", "The frame was damaged too."):
        assert words in further
    handling.do(AcceptOffer)
    handling.close("settled")
    assert paid(insurer) == [("settlement", "400.00"), ("settlement", "250.00")]
    with pytest.raises(Refusal, match="no released payment"):
        handling.do(ConfirmPayment)
    for payment in insurer.result()["payments"]:
        handling.do(ReleaseProposal, proposal=payment["proposal"])
    assert "Settlement: $250, to you" in send(insurer, draft(insurer, ConfirmPayment)).text
    with pytest.raises(Refusal, match="no released payment"):
        handling.do(ConfirmPayment)
    assert (insurer.result()["status"], faults(insurer)) == ("closed", [])
    assert "recorded that the customer accepted the offer of $250.00" in [
        each.what for each in insurer.explained()
    ]


def test_a_changed_amount_ends_an_offer_and_authority_is_measured_on_the_next(insurer):
    accepted(insurer, {"quote.txt": QUOTE["quote.txt"].replace(b"Glazing", b"Glazing Pty Ltd")})
    handling = insurer.handling()
    repair = send(insurer, draft(insurer, Settle, method="repair"))
    assert "Please pay your excess of $750 to" in repair.text
    assert insurer.result()["offers"][0]["payee"] == "Example Glass and Glazing Pty Ltd"
    with pytest.raises(Refusal, match="only list the work"):
        handling.do(Settle, method="repair", scope="New glass. We will pay for a hotel too.")
    draft(insurer, Settle, method="replace", excess_to="insurer")
    reprice(insurer, 30000)
    assert [each["state"] for each in insurer.result()["offers"]] == ["outdated"]
    with pytest.raises(Refusal, match="have changed since the offer"):
        handling.do(AcceptOffer)

    send(insurer, insurer.case().open_draft)
    offer = draft(insurer, Settle, method="total_loss", salvage="$20,000", unpaid_premium="250")
    for line in ("Value of the loss: $30,000", "that you keep: $20,000", "will pay: $9,000"):
        assert line in offer.text
    with pytest.raises(Forbidden, match=r"brings them to \$29,250"):
        replace(handling, person=KIM).approve(offer.hash)
    send(insurer, offer)
    with pytest.raises(psycopg.errors.CheckViolation, match="a later one"):
        force(insurer, repair, 400)
    handling.do(AcceptOffer)
    assert paid(insurer) == [("settlement", "9000.00")]
    with pytest.raises(Refusal, match="nothing to offer"):  # the salvage is not owed after all
        handling.do(Settle, method="cash")


def test_an_advance_meets_its_clock_and_comes_off_the_settlement_and_goodwill_does_not(insurer):
    def urgent():
        with insurer.database.connect() as connection:
            found = clocks.deadlines(connection, insurer.settings, "CL-1")
        return any(each.open for each in found if each.clock == "urgent_need")

    accepted(insurer)
    handling = insurer.handling()
    handling.correct("urgent_need", "yes")
    handling.log_complaint(None)
    insurer.advance()
    with pytest.raises(Refusal, match="needs a repairer"):
        handling.do(Settle, method="repair")
    early = send(insurer, draft(insurer, Settle, method="cash"))
    with pytest.raises(Refusal, match="more than is payable"):
        handling.do(Advance, amount="401")
    stopped = send(insurer, draft(insurer, Advance, amount="100"), deliver=False)
    handling.do(StopLetter, draft=stopped.hash)
    advance = draft(insurer, Advance, amount="150")
    assert (paid(insurer), urgent()) == ([], True)
    send(insurer, advance)
    assert (paid(insurer), urgent()) == ([("advance", "150.00")], False)
    with pytest.raises(Refusal, match="have changed since the offer"):
        handling.do(AcceptOffer)
    with pytest.raises(psycopg.errors.CheckViolation, match="every earlier payment"):
        force(insurer, early, 400)

    other = replace(handling, person=KIM)
    other.do(AnswerComplaint, outcome="upheld", reasons="We were slow to ring.", goodwill="50")
    insurer.advance()
    other.approve(insurer.case().open_on("complaint").hash)
    insurer.advance()
    offer = send(insurer, draft(insurer, Settle, method="cash"))
    assert "Less your emergency advance: $150" in offer.text
    handling.do(AcceptOffer)
    assert paid(insurer) == [("advance", "150.00"), ("goodwill", "50.00"), ("settlement", "250.00")]
    assert faults(insurer) == []
    insurer.rows("update proposals set state = 'withdrawn' where value = '50.00' returning id")
    assert [fault.action for fault in faults(insurer)] == ["withdraw_payment"]


def test_a_claim_with_an_advance_is_not_merged_away(insurer):
    insurer.run()
    insurer.run(claim_id="CL-2", amount="4300")
    send(insurer, draft(insurer, Advance, amount="500"))
    with pytest.raises(Refusal, match="has a payment"):
        insurer.handling().do(Merge, into="CL-2")


TRUE = (
    "Please pay your $750 excess to the builder.",
    "We have approved the repairs.",
    "We have approved the repairs, and the builder will collect your excess of $750.",
    "Your excess is $750.",
    "You will need to pay the $750 excess directly to Pane Relief before work starts.",
    "We are pleased to confirm that your claim has been accepted.",
)
UNTRUE = (
    "Please pay your $500 excess to the builder.",
    "Please pay your $1,150 excess to the builder.",
    "We have approved the repairs and a new pool.",
    "We have approved the repairs, and we will pay for a hotel.",
    "We have not approved the repairs.",
    "Please pay your $750 excess to the builder when we refund it.",
    "You do not need to pay your $750 excess.",
)


def test_a_letter_may_repeat_an_acceptance_only_while_it_stands(insurer):
    def refused(sentences):
        for sentence in sentences:
            with pytest.raises(Refusal, match="did not pass its check"):
                handling.write(sentence)

    handling = insurer.handling()
    insurer.run(QUOTE, **BROKEN_WINDOW)
    refused(TRUE)
    words = " ".join(TRUE)
    handling.edit(insurer.case().open_draft.text.replace("If you have", f"{words} If you have"))
    insurer.advance()
    send(insurer, insurer.case().open_draft)
    refused(UNTRUE)
    handling.write("We have approved the repairs to your pool.")
    with pytest.raises(Forbidden, match="your pool"):
        replace(handling, person=KIM).approve(unsure := insurer.case().other_drafts[0].hash)
    handling.reject(unsure)
    handling.write(words)
    replace(handling, person=KIM).approve(insurer.case().other_drafts[0].hash)
    insurer.advance()
    handling.write(TRUE[0])

    handling.correct("peril", "flood")
    insurer.advance()
    insurer.app.deliver("CL-1")
    assert (insurer.case().other_drafts, insurer.outbox()[-1]["delivery"]) == ((), "refused")
    refused(TRUE)


def test_a_written_off_car_is_paid_at_its_value_and_not_at_the_price_of_repairs(insurer):
    car = {"policy_number": "MOT-500005", "amount": None}
    insurer.run(QUOTE, description="Hail dented every panel of my parked car.", **car)
    handling = insurer.handling()
    handling.waive("photos")
    handling.do(WaiveExcess, amount="300", reason="Part of the excess is waived for our delay.")
    insurer.advance()
    send(insurer, insurer.case().open_draft)
    cash = send(insurer, draft(insurer, Settle, method="cash")).text
    assert "paying you $650" in cash
    assert "earlier offer" not in cash

    total = send(insurer, draft(insurer, Settle, method="total_loss", salvage="2000")).text
    for words in ("loss: $24,000", "waived: $300", "will pay: $21,500", "our earlier offer"):
        assert words in total
    assert "rebuilding" not in total
    assert "accept-offer CL-1" in " ".join(insurer.add("Yes, I accept your offer.")["awaiting"])
    handling.do(AcceptOffer)
    with pytest.raises(Refusal, match="nothing to offer"):
        handling.do(Settle, method="total_loss")
    assert (paid(insurer), faults(insurer)) == ([("settlement", "21500.00")], [])


def test_a_replacement_over_a_limit_says_who_pays_the_rest_and_promises_no_transfer(insurer):
    stolen = "Burglars forced the door and stole my gold bracelet. Police event number E 8841 2207."
    insurer.run(
        description=stolen, amount=None, items=[{"description": "gold bracelet", "amount": "3400"}]
    )
    handling = insurer.handling()
    handling.waive("proof_of_ownership")
    insurer.advance()
    send(insurer, insurer.case().open_draft)
    with pytest.raises(Refusal, match="needs a supplier"):
        handling.do(Settle, method="replace")
    offer = send(insurer, draft(insurer, Settle, method="replace", repairer="Opal Jewellers")).text
    assert "Supplier: Opal Jewellers" in offer
    assert "any cost above that limit would be yours" in offer
    handling.do(AcceptOffer)
    handling.do(ReleaseProposal, proposal=insurer.result()["payments"][0]["proposal"])
    assert insurer.result()["payments"][0]["payee"] == "Opal Jewellers"
    assert "transfer" not in draft(insurer, ConfirmPayment).text


def test_an_acceptance_can_be_undone_until_its_payment_is_released(insurer):
    handling = insurer.handling()
    accepted(insurer)
    send(insurer, draft(insurer, Settle, method="cash"))
    with pytest.raises(Refusal, match="no accepted offer"):
        handling.do(UndoAcceptance)
    for _ in range(2):
        handling.do(AcceptOffer)
        [payment] = insurer.result()["payments"]
        with pytest.raises(Refusal, match="only with a reason"):
            handling.do(UndoAcceptance, reason=" ")
        handling.do(UndoAcceptance, reason="It was another customer who rang.")
        insurer.advance()
        assert (paid(insurer), insurer.result()["offers"][0]["state"]) == ([], "sent")
        with pytest.raises(Refusal, match="withdrawn"):
            handling.do(ReleaseProposal, proposal=payment["proposal"])
    handling.do(AcceptOffer)
    handling.do(ReleaseProposal, proposal=insurer.result()["payments"][0]["proposal"])
    with pytest.raises(Refusal, match="has been released"):
        handling.do(UndoAcceptance)
    assert (len(paid(insurer)), faults(insurer)) == (1, [])
