"""Checks of an installation. Each stands alone, and one that fails says how to mend it.

Nothing is downloaded, and nothing that a model's server says is repeated, as it may quote a key.
"""

import os
import time
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from difflib import get_close_matches
from functools import partial
from typing import Literal, TypeVar

import psycopg
from psycopg import sql
from pydantic import ValidationError
from pydantic_settings import SettingsError

from agents.chat.failures import diagnosed
from agents.chat.models import aws_session, connect
from insurance.errors import Refusal
from insurance.vocabulary import Step
from readers.attachments.ocr import read_picture
from readers.cache import cache_folder
from readers.columns import column_map
from readers.language import embedding
from state import postgres_build, roles
from state.connection import Connection
from state.database import Database
from state.migrate import setup_lock
from state.reasoning import Reasoning
from state.settings import Settings

T = TypeVar("T")

_UNFETCHED = "It is not downloaded yet. `claimsdesk demo` fetches it."
_PING = {
    "name": "ready",
    "description": "Say that you are ready.",
    "parameters": {"type": "object", "properties": {}},
}


@dataclass(frozen=True)
class Check:
    check: str
    status: Literal["ok", "failed", "skipped"]
    detail: str
    fix: str | None = None


def examine() -> Iterator[Check]:
    """Like any command, this starts the embedded database and applies pending migrations."""
    settings = yield from _attempt("settings", _settings, lambda s: f"The home is {s.home}.")
    yield from _attempt("variables", _variables)
    if settings:
        yield from _attempt("columns", partial(_columns, settings))
        yield from _storage(settings)
    else:
        yield Check("database and agents", "skipped", "Mend the settings first.")
    if any(cache_folder().glob(f"models/*-{embedding.REVISION[:8]}/onnx/*.onnx")):
        yield from _attempt("embedding model", _embedding)
    else:
        yield Check("embedding model", "skipped", _UNFETCHED)
    yield from _attempt("OCR", _ocr)
    if settings:
        for agent in Step:
            yield from _reasoner(agent, settings.reasoning(agent))


def _attempt(
    name: str, probe: Callable[[], T], describe: Callable[[T], str] = str
) -> Generator[Check, None, T | None]:
    try:
        found = probe()
        detail = describe(found)
    except Refusal as refusal:
        yield Check(
            name, "failed", ": ".join(filter(None, (refusal.where, refusal.cause))), refusal.fix
        )
    except psycopg.Error as error:
        cause = f"PostgreSQL said: {error.diag.message_primary or type(error).__name__}."
        yield Check(
            name, "failed", cause, "Check that it is up, and that its user owns the tables."
        )
    except Exception as error:
        fix = f"Reinstall Claimsdesk, and delete its downloads in {cache_folder()}."
        yield Check(name, "failed", f"The check stopped with {type(error).__name__}.", fix)
    else:
        yield Check(name, "ok", detail)
        return found
    return None


def _settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        raise Refusal.of(error, "Mend that CLAIMSDESK_ variable.") from None
    except SettingsError:
        fix = "Give each its own variable, as in CLAIMSDESK_AGENTS__REASONER."
        raise Refusal("An agent's settings are given as one value.", fix) from None


def _variables() -> str:
    known = [name.upper() for name in (*Settings.model_fields, "cache")]
    given = [name.upper() for name in os.environ if name.upper().startswith("CLAIMSDESK_")]
    if stray := [n for n in given if n.removeprefix("CLAIMSDESK_").split("__")[0] not in known]:
        known += [f"{a}__{f}".upper() for a in ("agents", *Step) for f in Reasoning.model_fields]
        near = [
            m for n in stray for m in get_close_matches(n.removeprefix("CLAIMSDESK_"), known, 1)
        ]
        meant = "".join(f" Did you mean CLAIMSDESK_{name}?" for name in near)
        raise Refusal(f"Nothing reads {', '.join(stray)}.", f"Rename or unset it.{meant}")
    return f"{len(given)} set, and none misspelt."


def _columns(settings: Settings) -> str:
    mapped = {*column_map(settings.columns, "claims"), *column_map(settings.columns, "policies")}
    return f"{len(mapped)} of your own names mapped."


def _storage(settings: Settings) -> Iterator[Check]:
    database = None
    build = cache_folder() / f"postgresql-{postgres_build.MAJOR}" / postgres_build.COMPLETE
    if settings.database_url or build.exists():
        database = yield from _attempt("database", partial(Database, settings), _server)
    else:
        yield Check("database", "skipped", _UNFETCHED)
    if database is None:
        yield Check("roles and wordings", "skipped", "They need the database.")
        return
    with database:
        for agent in Step:
            yield from _attempt(f"{agent} role", partial(_role, database, agent))
        yield from _attempt("wordings", partial(_wordings, database))


def _server(database: Database) -> str:
    with database.connect() as connection:
        major, minor = divmod(connection.info.server_version, 10_000)
        latest = connection.value("select max(name) from migrations")
    return f"PostgreSQL {major}.{minor}, migrated to {latest}."


def _role(database: Database, agent: Step) -> str:
    role = database.logins[agent].role
    remake = f"As a superuser, run `drop owned by {role}; drop role {role}`. It is then remade."
    with database.connect() as connection:
        # What a role should hold is whatever grants.sql gives it, so apply that and roll back.
        with setup_lock(connection), connection.transaction(force_rollback=True):
            held = _privileges(connection, role)
            roles.provision(connection)
            due = _privileges(connection, role)
        powerful = connection.value(
            "select rolsuper or rolbypassrls or rolcreaterole or rolcreatedb or rolreplication"
            " or oid in (select member from pg_auth_members) from pg_roles where rolname = %s",
            [role],
        )
    if powerful:
        raise Refusal(f"{role} has a server-wide power, or belongs to another role.", remake)
    for verb, wrong in (("can", held - due), ("cannot", due - held)):
        if listed := sorted({f"{right} {table}" for right, table, _ in wrong}):
            raise Refusal(f"{role} {verb} {', '.join(listed)}, against its grants.", remake)
    try:
        login = database.connect_as(agent)
    except Refusal as refusal:
        raise Refusal(
            refusal.cause,
            f"Let {role} in through pg_hba.conf. If its password was changed: {remake}",
        ) from None
    tables = sorted({table for _, table, _ in held})
    with login as connection:
        if exposed := [table for table in tables if _exposed(connection, table)]:
            fix = "Enable row level security there, and drop any policy that was added."
            raise Refusal(f"{role} can read {', '.join(exposed)} with no pass to a case.", fix)
    return f"It logs in, reads {len(tables)} tables only with a pass, and writes none."


def _privileges(connection: Connection, role: str) -> set[tuple[str, str, str]]:
    rows = connection.rows(
        "select verb, relname, attname from pg_class c join pg_attribute on attrelid = c.oid,"
        " unnest('{select,insert,update,delete,truncate}'::text[]) verb"
        " where relnamespace = 'public'::regnamespace and relkind in ('r', 'p', 'v', 'm')"
        "   and relowner = (select relowner from pg_class where oid = 'cases'::regclass)"
        "   and attnum > 0 and case when verb in ('delete', 'truncate')"
        "     then has_table_privilege(%(role)s, c.oid, verb)"
        "     else has_column_privilege(%(role)s, c.oid, attnum, verb) end",
        {"role": role},
    )
    return {(row["verb"], row["relname"], row["attname"]) for row in rows}


def _exposed(connection: Connection, table: str) -> bool:
    seen = connection.execute(sql.SQL("select from {} limit 1").format(sql.Identifier(table)))
    return bool(seen.rowcount) or not connection.value("select row_security_active(%s)", [table])


def _wordings(database: Database) -> str:
    with database.connect() as connection:
        named = connection.rows(
            "select distinct term ->> 'wording' as id, w.id is not null as published from terms"
            " left join wordings w on w.id = term ->> 'wording' where superseded_at is null"
            " order by 1"
        )
    if missing := [row["id"] for row in named if not row["published"]]:
        cause = f"Terms name wordings that are not published ({len(missing):,})"
        fix = "Publish each with `claimsdesk wordings publish`. Until then, its claims wait."
        raise Refusal(f"{cause}: {', '.join(missing[:20])}.", fix)
    return f"Terms name {len(named):,}, all published." if named else "No terms are imported yet."


def _embedding() -> str:
    hose, pipe, car = embedding.embed(["A hose burst.", "A pipe leaked.", "My car was stolen."])
    if not hose @ pipe > hose @ car:
        raise Refusal("It gives wrong answers.", f"Delete {cache_folder() / 'models'}.")
    return f"{embedding.REPOSITORY} runs."


def _ocr() -> str:
    from PIL import Image, ImageDraw

    picture = Image.new("RGB", (400, 100), "white")
    ImageDraw.Draw(picture).text((20, 25), "Invoice 4271", "black", font_size=40)
    if "4271" not in read_picture(picture).text:
        raise Refusal("It misread a line of print.", "Reinstall rapidocr and onnxruntime.")
    return "It read a line of print."


def _reasoner(agent: Step, reasoning: Reasoning) -> Iterator[Check]:
    if reasoning.reasoner == "embedded":
        yield Check(f"{agent} model", "ok", "It uses the embedded reasoner.")
        return
    probes = {"credentials": _credentials} if reasoning.reasoner == "bedrock" else {}
    if probes and reasoning.role_arn:
        probes["assumed role"] = _assumed_role
    sound, brief = True, reasoning.model_copy(update={"attempts": 1, "max_tokens": 256})
    for name, probe in (probes | {"model": _call}).items():
        if sound:
            sound = bool((yield from _attempt(f"{agent} {name}", partial(probe, brief))))
        else:
            yield Check(f"{agent} {name}", "skipped", "Mend the failure above first.")


def _credentials(reasoning: Reasoning) -> str:
    if os.environ.get("AWS_BEARER_TOKEN_BEDROCK") and not reasoning.role_arn:
        return "A Bedrock API key is set."
    with _diagnosing():
        if found := aws_session(reasoning.model_copy(update={"role_arn": None})).get_credentials():
            found.get_frozen_credentials()
            return f"Found, by way of {found.method}."
    fix = "Run `aws configure` or `aws sso login`, or give this host a role."
    raise Refusal("There are no AWS credentials.", fix)


def _assumed_role(reasoning: Reasoning) -> str:
    with _diagnosing():
        aws_session(reasoning).get_credentials().get_frozen_credentials()
    return f"Assumed {reasoning.role_arn}."


def _call(reasoning: Reasoning) -> str:
    with _diagnosing():
        model = connect(reasoning)
        choice = "any" if model.must_call_a_tool else None
        client, started = model.client.bind_tools([_PING], tool_choice=choice), time.monotonic()
        reply = client.invoke("Call the tool `ready`.", {"callbacks": []})
    if not reply.tool_calls:
        fix = "Choose a model that calls tools, and turn on tool calling in its server."
        raise Refusal(f"{model.name} replied, but called no tool.", fix)
    return f"{model.name} called a tool in {time.monotonic() - started:.1f} s."


@contextmanager
def _diagnosing() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        why = error if isinstance(error, Refusal) else diagnosed(error)
        raise Refusal(why.cause, why.fix.removesuffix(" Then retry the claim.")) from None
