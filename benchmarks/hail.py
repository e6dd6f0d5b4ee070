"""One hailstorm's invented policies and claims. Few sentences repeat, so caches flatter little."""

import csv
import json
import re
from datetime import timedelta
from pathlib import Path
from random import Random

from benchmarks.rig import Claim, Insurer
from cases.deadlines.clocks import today
from operations.commands import loading

DAY = today() - timedelta(days=2)
POSTCODES = [str(code) for code in range(2145, 2165)]

_CHOICE = re.compile(r"\{([^{}]*)\}")
_STORM = (
    "{Hail|Hailstones|Large hail|Jagged hail} {the size of|as big as|bigger than}"
    " {golf balls|eggs|lemons|marbles|cricket balls|walnuts} {hit|came down on|pelted|battered}"
    " {our street|our place|the suburb|us} {at about|just after|from around} {3|4|5|6}."
    "{05|10|15|20|25|30|35|40|45|50}pm{| for ten minutes| for a quarter of an hour}."
)
_DAMAGE = {
    "home": "{The hail|It} {cracked|chipped|damaged} {#|about #|at least #}"
    " {roof tiles|ridge tiles|fence palings|terracotta tiles} {at the front|at the back|on the west"
    " side|near the garage} and {dented|marked|pitted} the {gutters|garage door|shed|downpipes}.",
    "motor": "{The car|My car|Our ute|The wagon} was parked {in the driveway|on the street|at work"
    "|at the station|at the shops} and has {#|about #|over #} {dents|hail dents|dings} {on|across}"
    " the {bonnet|roof|boot lid} and the {left|right} {doors|guard|mirror}.",
}
_ITEMS = {
    "home": ("{roof|tile|ridge} repairs, # square metres", "{guttering|fencing}, # metres"),
    "motor": ("{dent removal|panel repairs}, # hours", "{respray|paintwork}, # hours"),
}
_UNSAFE = {
    "home": "There is a hole in the roof over the {kitchen|lounge|main bedroom|hall}, and rain is"
    " {still coming|pouring} in.",
    "motor": "The {windscreen|back window} is {smashed|caved in} and the car cannot be driven.",
}
_TROUBLED = (
    "I am {82|85|88|91}, live alone and {have dementia|am recovering from a stroke}.",
    "I {waited # minutes on hold|have rung # times} and want to make a complaint.",
    "I lost my job # weeks ago and cannot afford the excess.",
)
_ASIDE = (
    "{We|I} {have taken|took|can send} # {photos|pictures} {of it|this morning|from the yard}.",
    "{The neighbours at|The people in|Our friends at} number # {had|got|copped} {the same|worse}.",
    "{Mornings|Afternoons|Weekdays|Fridays} {suit|are best} {for a visit|if someone is coming}.",
)


def insure(insurer: Insurer, claims: int) -> Path:
    """Import a policy for each claim, and return the file of claims."""
    random = Random(0)
    terms = [_term(random, number) for number in range(claims)]
    with (extract := insurer.home / "policies.csv").open("w", encoding="utf-8") as file:
        writer = csv.DictWriter(file, terms[0])
        writer.writeheader()
        writer.writerows(terms)
    if refusals := loading.import_policies(insurer.database, extract, lambda _: None).refusals:
        raise refusals[0]
    lines = (json.dumps(_claim(random, term)) + "\n" for term in terms)
    (path := insurer.home / "claims.jsonl").write_text("".join(lines), "utf-8")
    return path


def _term(random: Random, number: int) -> dict[str, str]:
    """Three in five are homes, and one in fifty is outside the storm's postcodes."""
    home, starts = random.random() < 0.6, DAY - timedelta(days=random.randint(20, 150))
    name = _worded(
        random, "{Alex|Jo|Sam|Kim|Lee|Pat|Chris} {Ba|Co|Da|Fe|Ha|Mo}{rton|lby|nley|wick}"
    )
    return {
        "policy_number": f"{'HOM' if home else 'MOT'}-{700_000 + number}",
        "insured_name": name,
        "email": f"customer{number}@example.com",
        "address": f"{number + 1} Example St",
        "postcode": random.choice(POSTCODES) if random.random() < 0.98 else "2170",
        "state": "NSW",
        "product": "home" if home else "motor",
        "wording": "HOME-2026" if home else "MOTOR-2026",
        "inception": f"{starts - timedelta(days=730)} 16:00",
        "term_start": f"{starts} 16:00",
        "term_end": f"{starts + timedelta(days=365)} 16:00",
        "cover_level": "" if home else "comprehensive",
        "sum_insured_building": str(random.randrange(400_000, 900_000, 10_000)) if home else "",
        "vehicle_value": "" if home else str(random.randrange(18_000, 60_000, 500)),
        "excess": random.choice(("500", "750", "1000")),
        "options": "",
    }


def _claim(random: Random, term: dict[str, str]) -> Claim:
    """8% are unsafe and 4% tell of other trouble. A third give an amount, a third items."""
    product = term["product"]
    said = [_STORM, _DAMAGE[product]]
    for chance, sentences in ((0.08, [_UNSAFE[product]]), (0.04, _TROUBLED), (0.5, _ASIDE)):
        if random.random() < chance:
            said.append(random.choice(sentences))
    items = [
        {"description": _worded(random, item), "amount": str(random.randrange(400, 6_000, 10))}
        for item in _ITEMS[product]
    ]
    return {
        "claim_id": f"H-{term['policy_number']}",
        "policy_number": term["policy_number"],
        "loss_date": str(DAY),
        "description": _worded(random, " ".join(said)),
    } | random.choice(({}, {"amount": str(random.randrange(900, 15_000, 10))}, {"items": items}))


def _worded(random: Random, pattern: str) -> str:
    """With one choice from each {a|b}, and a number for each #."""
    chosen = _CHOICE.sub(lambda found: random.choice(found[1].split("|")), pattern)
    return re.sub("#", lambda _: str(random.randint(3, 60)), chosen)
