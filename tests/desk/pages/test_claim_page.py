import html
import re
from unittest.mock import Mock

import pytest

from desk.pages.rendering import claim_path
from operations.app import App
from operations.commands.catalogue import COMMANDS
from operations.commands.loading import import_suppliers
from operations.delivery import folder
from operations.delivery.failures import Uncertain
from operations.mail.mailroom import receive
from readers.mail.emails import read_email
from readers.wordings import SAMPLES
from tests.events import declared
from tests.insurer import BROKEN_WINDOW, QUOTE

PAGE = "/desk/claims/CL-1"
DISCLOSURE = "My ex-husband is violent and I am afraid that he will find out where I live."
SLOW_LEAK = {
    "policy_number": "HOM-500002",
    "description": "The plumber found a pipe inside the laundry wall that has been leaking for"
    " months. We couldn't see anything until the plaster went soft.",
}


def form(page, name):
    """A form's hidden fields, as the browser would send them."""
    body = re.search(rf'<form id="form-{re.escape(name)}".*?</form>', page.text, re.DOTALL)[0]
    return dict(re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', body))


def send(browser, name, page=None, /, files=None, **typed):
    page = page or browser.get(PAGE)
    return browser.post(page.url.path, data=form(page, name) | typed, files=files)


def offered(page):
    return set(re.findall(r'name="action" value="([^"]*)"', page.text))


def lit(page):
    return html.unescape(" ".join(re.findall(r"<mark[^>]*data-lit>([^<]*)", page.text)))


def test_a_handler_checks_a_claim_and_releases_its_letter_from_one_page(insurer, visit):
    insurer.run(QUOTE, **BROKEN_WINDOW)
    handler = visit()
    page = handler.get(PAGE)
    assert "Claimed $1,150.00 Excess \u2212$750.00 Estimate $400.00" in handler.words(page)

    after = send(handler, "release-claim", page, approved_by="Somebody Else")

    assert "A. Handler released the letter. The letter was sent." in handler.words(after)
    (letter,) = insurer.outbox()
    assert letter["approved_by"] == "A. Handler"
    assert " ".join(letter["text"].split()) in html.unescape(handler.words(page))
    assert handler.get(f"/desk/letters/{letter['draft_hash']}/CL-1").content.startswith(b"%PDF")


def test_a_clock_that_was_met_late_is_no_longer_owed(insurer, visit):
    insurer.run(QUOTE, **BROKEN_WINDOW, received_at="2026-08-15T09:30:00+10:00")
    handler = visit()
    assert "was due" in handler.words(handler.get(PAGE))

    words = handler.words(send(handler, "release-claim"))

    assert "Met late" in words
    assert not re.search("(was|is) due|Breached", words)


def test_the_next_claim_is_another_though_this_one_still_waits(insurer, visit):
    insurer.run()
    insurer.run(claim_id="CL-2")
    handler = visit()

    onward = re.search(r'href="([^"]*)"[^>]*>Next claim', handler.get(PAGE).text)[1]

    assert handler.get(onward).url.path == "/desk/claims/CL-2"


def test_a_cause_in_doubt_reads_the_same_in_the_queue_as_on_the_claim(insurer, visit):
    insurer.run(description="Water rose up from the yard and came through the whole downstairs.")
    handler = visit()

    assert "Cause Storm or flood" in handler.words(handler.get(PAGE))
    assert "CL-1 Storm or flood" in handler.words(handler.get("/desk/"))


def test_selecting_a_finding_lights_its_source_without_a_script(insurer, visit):
    insurer.run(QUOTE, **BROKEN_WINDOW)
    handler, document = visit(), insurer.case().documents[0].id

    assert lit(handler.get(PAGE)) == ""
    assert "glass shattered" in lit(handler.get(PAGE, params={"source": "peril"}))
    assert "1,150.00" in lit(handler.get(PAGE, params={"source": f"detail:{document}:total"}))
    clause = handler.get(PAGE, params={"source": "clause:HOME-2026/E10"})
    assert re.search(r'id="clause:HOME-2026/E10"[^>]*data-lit', clause.text)


def test_a_correction_says_what_it_changed(insurer, visit):
    insurer.run(QUOTE, **BROKEN_WINDOW)
    handler = visit()

    words = handler.words(send(handler, "peril", value="theft"))

    assert "Cause: was Glass , now Theft" in words
    assert "Letter: was Acceptance , now Information request" in words


def test_an_edit_that_fails_the_letter_check_gives_the_reasons_and_keeps_the_typing(insurer, visit):
    text = insurer.run()["draft"]["text"] + "We will pay $9,000 </textarea>."
    refused = send(visit(), "edit-claim", text=text.replace("\n", "\r\n"))

    assert refused.status_code == 422
    assert "No finding supports the amount" in refused.text
    kept = re.search(r'id="edit-claim-text"[^>]*>\n(.*?)</textarea>', refused.text, re.DOTALL)[1]
    assert html.unescape(kept) == text


def test_the_second_of_two_handlers_is_told_who_changed_what_and_loses_nothing(insurer, visit):
    insurer.run(QUOTE, **BROKEN_WINDOW)
    first, second = visit("senior"), visit()
    stale = second.get(PAGE)
    send(first, "peril", value="theft", reason="She rang back")

    refused = send(second, "write", stale, text="Our assessor will ring you.")

    assert refused.status_code == 409
    words = second.words(refused)
    assert "A. Senior corrected a finding." in words
    assert "was Glass , now Theft" in words
    assert "Our assessor will ring you." in words
    unreleased = send(second, "release-claim", stale)
    assert unreleased.status_code == 409
    assert "Letter: was Acceptance , now Information request" in second.words(unreleased)
    assert insurer.outbox() == []


def test_typing_is_kept_even_when_its_letter_has_gone(insurer, visit):
    insurer.run()
    first, second = visit("senior"), visit()
    stale = second.get(PAGE)
    send(first, "release-claim")

    words = second.words(send(second, "edit-claim", stale, text="A careful rewording."))

    assert "A. Senior released the letter." in words
    assert "What you typed A careful rewording." in words
    assert "claimsdesk " not in words


def test_releasing_a_letter_that_a_colleague_has_released_is_a_conflict(insurer, visit):
    insurer.run()
    first, second = visit("senior"), visit()
    stale = second.get(PAGE)
    send(first, "release-claim")

    assert send(second, "release-claim", stale).status_code == 409
    assert len(insurer.outbox()) == 1


def test_a_form_with_no_version_or_no_csrf_token_does_nothing(insurer, visit):
    insurer.run()
    handler = visit()

    assert send(handler, "release-claim", version="").status_code == 409
    assert send(handler, "release-claim", csrf="").status_code == 403
    assert insurer.outbox() == []


def test_each_role_is_offered_only_what_it_may_do(insurer, visit):
    assert insurer.run(**SLOW_LEAK)["draft"]["kind"] == "decline"
    handler, senior, auditor = (visit(role) for role in ("handler", "senior", "auditor"))

    assert offered(auditor.get(PAGE)) == set()
    assert offered(senior.get(PAGE)) - offered(handler.get(PAGE)) == {"release"}
    assert "Only a senior releases a decline." in handler.get(PAGE).text
    assert send(handler, "release-claim", senior.get(PAGE), csrf=handler.csrf).status_code == 403


def test_every_action_has_a_form_that_works(insurer, visit, database, monkeypatch):
    insurer.run(claimant={"email": "al@example.org"})
    handler, taken, address = visit(), set(), PAGE

    def take(name, /, **typed):
        page = handler.get(address)
        after = send(handler, name, page, **typed)
        assert after.status_code == 200, re.findall(r'role="alert".*?</div>', after.text, re.DOTALL)
        assert "Nothing changed" not in after.text, name
        for target in re.findall(r'href="#([^"]*)" data-step', after.text):
            assert f'id="{target}"' in after.text, f"After {name}, a step leads nowhere."
        taken.add(form(page, name)["action"])

    take("take")
    take("confirm-sender", sender="policyholder", policy_number="HOM-500001", reason="I rang.")
    take("assign", login="")
    take("log-contact", channel="call", on="", meets=["first_response", "progress_update"])
    take("log-enquiry")
    take("note", text="She is away until Monday.")
    take("remind", on="Monday", text="Ring her.")
    take(re.search(r'id="form-(reminder-\d+)', handler.get(PAGE).text)[1])
    take("refer", purpose="recovery", reason="The hose was new.")
    take("end-recovery")
    take("postcode", postcode="2150")
    declared(insurer)
    take("add-to-event", event="HAIL-1")
    take("remove-from-event")
    take("extend", reason="An extraordinary catastrophe")
    take("follow-up", message="", files={"files": ("quote.txt", QUOTE["quote.txt"])})
    insurer.add("Sorry, I got the date wrong. It happened on 9 August.")
    take("choose-loss_date-earlier")
    take("waive-photos")
    take("received-cause_report")
    take("fact", name="wear_contributed", value="no")
    take("choose-quotes", documents=[str(insurer.case().documents[0].id)])
    take("itemise", item=["kitchen cabinets"], item_amount=["4200"])
    take("decide", position="covered", clauses=["E3"])
    take("adjust-line", item="1", amount="$4,000", reason="One cabinet is sound.")
    take("waive-excess", amount="", reason="We were slow.")
    take("add-excess", amount="100", reason="It is on your certificate.")
    take("set-amount", amount="3,600.50", reason="The builder's price.")
    for adjustment in insurer.result()["adjustments"]:
        take(f"undo-{adjustment['id']}")
    take(f"proposal-{insurer.rows('select id from proposals where state = %s', 'open')[0]['id']}")
    take("safe-contact", name="", email="safe@example.com", address="")
    take("reject-claim")
    take("retry")
    take("edit-claim", text=insurer.case().open_draft.text.replace("We are sorry", "I am sorry"))
    take("write", text="Our assessor will ring you.")
    take("log-complaint")
    take(re.search(r'id="form-(restore-\d+)', handler.get(PAGE).text)[1])
    take("classify-1", issue="delay")
    decider, handler = handler, visit(login="other", name="B. Colleague")
    take("answer-complaint", outcome="upheld", reasons="We were slow to ring you back.")
    monkeypatch.setattr(folder, "drop", Mock(side_effect=Uncertain("There was no answer.")))
    take("release-complaint")
    handler = decider
    (letter,) = insurer.outbox()
    take(f"delivery-{letter['draft_hash'][:12]}", outcome="sent")
    for number, choice in enumerate(("aside", "accept"), 1):
        stranger = (
            f"From: plumber@example.org\nTo: claims@example.com\nMessage-ID: <{number}@example.org>"
            f"\nSubject: Claim CL-1\n\nI replaced the hose, on visit {number}."
        )
        receive(database, read_email(stranger.encode(), "mail.eml"))
        take(f"{choice}-{insurer.case().waiting_emails[0]}")
    take("follow-up", message="Can I use my own plumber?")
    take(f"dismiss-{insurer.case().asking[0]}")
    import_suppliers(database, SAMPLES / "suppliers.csv", {})
    take("appoint", supplier="IRONBARK", job="Inspect the kitchen.")
    take(f"report-{insurer.case().appointments[0].id}")
    take(f"cancel-appointment-{insurer.case().appointments[0].id}")
    take("close", outcome="withdrawn")
    take("reopen")
    monkeypatch.setattr(App, "deliver", Mock())  # so that the letter is still to go
    take("write", text="Our assessor will ring you.")
    take(re.search(r'id="form-(release-[\w-]+)', handler.get(PAGE).text)[1])
    take(f"stop-{insurer.outbox()[-1]['draft_hash'][:12]}")
    take("correct-receipt", received_at="2026-08-14T18:00", reason="It was left on voicemail.")
    insurer.add("Someone stole my bike.")
    insurer.add("It was a red one.")
    take(f"start-message-{len(insurer.case().messages) - 2}")
    [other] = insurer.result()["moved_to"]
    take(f"move-message-{len(insurer.case().messages) - 1}", to=other)
    insurer.run(claim_id="CL-2")
    take("merge", into="CL-2")

    monkeypatch.undo()
    insurer.run(QUOTE, claim_id="CL-3", **BROKEN_WINDOW)
    address = PAGE.replace("CL-1", "CL-3")
    take("release-claim")
    take("advance", amount="100")
    take("release-advance")
    take("settle-cash")
    take("release-settlement")
    take("accept-offer")
    take("undo-acceptance", reason="The wrong claim.")
    take("accept-offer")
    take(f"proposal-{insurer.result('CL-3')['payments'][-1]['proposal']}")
    take("confirm-payment")

    assert taken == set(COMMANDS)


def test_only_handlers_see_a_safety_flag_or_the_words_that_raised_it(insurer, visit):
    insurer.run(description=f"{BROKEN_WINDOW['description']} {DISCLOSURE}")
    handler, auditor = visit(), visit("auditor")

    page = handler.get(PAGE)
    assert "All contact is on hold." in page.text
    assert DISCLOSURE in handler.words(page)
    assert "release" not in offered(page)
    read = auditor.get(PAGE, params={"since": 0}).text
    assert "cricket" not in read
    assert not re.search("violen|on hold|afraid|vulnerab", read, re.IGNORECASE)
    result = auditor.get("/api/claims/CL-1")
    assert result.status_code == 200
    assert not re.search("violen|on hold", result.text)


def test_a_customers_markup_stays_text(insurer, visit):
    markup = '<img src=x onerror="alert(1)">'
    insurer.run(
        {f"{markup}.txt": markup.encode() + b" quote"},
        description=f"A ball broke the {markup} window.",
        items=[{"description": markup, "amount": "10.00"}],
    )
    page = visit().get(PAGE).text

    assert "<img src=x" not in page
    assert "&lt;img src=x" in page


@pytest.mark.parametrize(
    ("fields", "says"),
    [
        ({"policy_number": "HOM-9"}, "No policy has the number HOM-9."),
        ({"loss_date": "2020-01-01"}, "No term was in force at the loss."),
        ({"loss_date": None}, "Could not be established"),
        ({"claim_id": "A/1#2"}, 'action="/desk/claims/A%2F1%232"'),
    ],
)
def test_an_awkward_claim_has_a_page_before_and_after_it_is_assessed(insurer, visit, fields, says):
    handler, claim_id = visit(), insurer.lodge(**fields)
    assert "It is waiting to be assessed." in handler.get(claim_path(claim_id)).text

    insurer.advance(claim_id)

    assert says in handler.get(claim_path(claim_id)).text


def test_a_letters_headings_stand_out_from_its_greeting_and_signature(insurer, visit):
    insurer.run(QUOTE, **BROKEN_WINDOW)
    headings = re.findall(r'subhead">([^<]*)', visit().get(PAGE).text)
    assert headings == ["Our estimate", "The cover that applies", "What happens next"]
