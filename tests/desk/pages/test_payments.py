import html

from operations.commands.amounts import SetAmount
from operations.commands.claim import ReleaseProposal
from operations.commands.settling import AcceptOffer, ConfirmPayment, Settle
from tests.insurer import BROKEN_WINDOW, QUOTE


def waits_for(insurer, browser):
    """What the queue says, which must be what the claim's page leads with."""
    insurer.advance()
    [row] = browser.get("/api/claims").json()["items"]
    assert row["why"][0] in html.unescape(browser.get("/desk/claims/CL-1").text)
    return row["why"][0]


def test_the_queue_says_what_is_left_once_the_decision_has_gone(insurer, visit):
    handler, handling = visit(), insurer.handling()

    def send():
        insurer.advance()
        for draft in insurer.case().open_drafts:
            handling.approve(draft.hash)
        insurer.advance()
        insurer.app.deliver("CL-1")

    insurer.run(QUOTE, **BROKEN_WINDOW)
    send()
    assert waits_for(insurer, handler) == "Settle the claim"
    handling.do(Settle, method="cash")
    send()
    assert waits_for(insurer, handler) == "Wait for the customer's answer to the offer"
    handling.do(AcceptOffer)
    handling.do(ReleaseProposal, proposal=insurer.advance()["payments"][0]["proposal"])
    assert waits_for(insurer, handler) == "Confirm the payment to the customer"
    handling.do(ConfirmPayment)
    send()
    assert waits_for(insurer, handler) == "Close the claim"


def test_the_queue_and_the_api_follow_an_offer_until_its_payment_is_released(insurer, visit):
    handler, handling = visit(), insurer.handling()
    insurer.run(QUOTE, **BROKEN_WINDOW)
    insurer.release()
    handling.do(SetAmount, amount="30000", reason="Every pane was broken.")
    insurer.advance()
    handling.do(Settle, method="cash")
    [offer] = insurer.advance()["other_drafts"]
    assert "A senior must release the settlement" in handler.get("/desk/").text
    handling.approve(offer["hash"])
    insurer.advance()
    insurer.app.deliver("CL-1")
    handling.do(AcceptOffer)
    handling.close("settled")
    insurer.advance()
    assert "Release the payment" in handler.get("/desk/").text
    assert "Release payment" in handler.get("/desk/claims/CL-1").text
    result = visit("auditor").get("/api/claims/CL-1").json()
    assert result["offers"][0]["state"] == "accepted"
    assert result["payments"][0]["amount"] == result["cover"]["estimate"]
