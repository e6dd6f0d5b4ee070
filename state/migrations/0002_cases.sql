-- What is true about a claim.
--
-- A case's version moves whenever what is known about it changes. Rows carry the version that
-- added them and, if they were withdrawn, the version that did so. Nothing is overwritten, so the
-- case can be read as it stood at any version.

-- Erasure is the one exception. It says so for its own transaction: see state/erasure.sql.
create function erasing() returns boolean stable
return coalesce(current_setting('claimsdesk.erasing', true) = 'on', false);

create table cases (
    id            text primary key,
    arrival       bigint generated always as identity,  -- the order in which claims were lodged
    thread_id     uuid not null unique,
    past_threads  uuid[] not null default '{}',
    version       integer not null default 0,
    status        text not null check (status in (
                      'invalid_input', 'queued', 'assessing', 'partially_assessed', 'with_person',
                      'awaiting_release', 'awaiting_customer', 'released', 'closed')),
    content_hash  text,  -- null while the input is invalid, and a corrected one may replace it
    problem       text,
    policy_number text,
    policy_key    text,
    received_at   timestamptz not null,
    claimant      jsonb not null default '{}',
    contact       jsonb,  -- where a person confirmed that letters may go
    closed_as     text,
    events        integer not null default 0,  -- from a customer, a handler or a clock
    dispatches    integer not null default 0,  -- by the supervisor, since the last event
    handled_in    integer not null default 0,  -- the version at which a handler last acted
    record_length integer not null default 0,
    record_head   bytea not null default '',  -- the last entry's hash
    erased_at     timestamptz,  -- if set, `problem` says so, and nothing more is done on the claim
    check ((content_hash is null or erased_at is not null) = (problem is not null))
);

create function remember_thread() returns trigger language plpgsql as $$
begin
    new.past_threads := old.past_threads || old.thread_id;
    return new;
end $$;

create trigger remember_thread before update of thread_id on cases for each row
    execute function remember_thread();

create index on cases (policy_key);
create index on cases (upper(id));

-- Everything that was lodged, as it came, whether or not it was accepted.
create table lodgements (
    case_id     text not null references cases,
    digest      text not null,
    raw         text not null,
    problem     text,
    received_at timestamptz not null default now(),
    primary key (case_id, digest)
);

create trigger append_only before update or delete or truncate on lodgements
    when (not erasing()) execute function refuse_change();

-- Running an old file of claims again must not bring back what was erased.
create function skip_if_erased() returns trigger language plpgsql as $$
begin
    if exists (select from cases where id = new.case_id and erased_at is not null) then
        return null;
    end if;
    return new;
end $$;

create trigger stays_erased before insert on lodgements for each row
    when (new.problem is not null) execute function skip_if_erased();

create table accounts (
    case_id text primary key references cases,
    form    jsonb not null  -- loss date, amount, items and answers
);

create table messages (
    case_id     text not null references cases,
    number      integer not null,  -- 0 is the description
    text        text not null,
    received_at timestamptz not null,
    added_in    integer not null,
    primary key (case_id, number)
);

-- Each email as it was sent. Only one that is read has given the claim a message and documents.
create table emails (
    id      bigint generated always as identity primary key,
    case_id text not null references cases,
    key     text not null,
    name    text not null,
    sender  text,
    sent_at timestamptz not null,
    text    text not null,
    content bytea not null,
    state   text not null check (state in ('read', 'waiting', 'set_aside')),
    unique (case_id, key)
);

create index on emails (key);

-- Each distinct file is kept, and opened, once.
create table files (
    sha256  text primary key,
    content bytea not null,
    scan    jsonb
);

create table documents (
    id       bigint generated always as identity primary key,
    case_id  text not null references cases,
    name     text not null,
    sha256   text not null references files,
    added_in integer not null,
    unique (case_id, sha256, name)
);

create table envelopes (
    id            bigint generated always as identity primary key,
    case_id       text not null references cases,
    step          text not null,
    rests_on      jsonb not null,  -- a digest of each input; when one changes, this is stale
    unestablished text[] not null default '{}',
    suggests      text,
    failure       text,
    added_in      integer not null,
    withdrawn_in  integer,
    unique (case_id, added_in)
);

create unique index one_envelope_a_step on envelopes (case_id, step) where withdrawn_in is null;

create table findings (
    id             bigint generated always as identity primary key,
    case_id        text not null references cases,
    envelope_id    bigint references envelopes,  -- null for a person's
    key            text not null,
    body           jsonb not null check (jsonb_array_length(body -> 'citations') > 0),
    fit_for_letter boolean not null,
    added_in       integer not null,
    withdrawn_in   integer
);

create index on findings (case_id);

create table proposals (
    id          bigint generated always as identity primary key,
    case_id     text not null references cases,
    envelope_id bigint not null references envelopes,
    action      text not null,
    value       text not null,
    state       text not null default 'open' check (state in ('open', 'released', 'withdrawn')),
    shelved     boolean not null default false,  -- withdrawn only because the claim was closed
    released_by text,
    released_at timestamptz,
    check ((state = 'released') = (released_by is not null))
);

create index on proposals (case_id);
create unique index one_open_proposal on proposals (case_id, action) where state = 'open';

create table tasks (
    id        bigint generated always as identity primary key,
    case_id   text not null references cases,
    reason    text not null,
    opened_at timestamptz not null default now(),
    closed_at timestamptz
);

create unique index one_open_task on tasks (case_id, reason) where closed_at is null;

create table incidents (
    id          bigint generated always as identity primary key,
    key         text not null unique,
    case_id     text references cases,
    kind        text not null,
    detail      text not null,
    opened_at   timestamptz not null default now(),
    resolved_by text,
    resolved_at timestamptz
);

-- The decision record. It holds references and typed values, never the customer's words.
-- Each claim's entries are a hash chain: state/record.sql adds a link, and state/chain.py checks it.
create table record (
    id           bigint generated always as identity primary key,
    case_id      text not null references cases,
    key          text not null,  -- the write's idempotency key
    at           timestamptz not null,
    case_version integer not null,  -- the version that the actor read
    action       text not null,
    actor        text not null,
    permission   text not null,
    code_version text not null,
    detail       jsonb not null,
    number       integer not null,  -- its place in the claim's chain, from 1
    salt         uuid,  -- erased with the detail and rationale, so that no guess can be tested
    seal         bytea not null,  -- of the salt, the detail and the rationale
    hash         bytea not null,  -- of the entry before, the seal, and the other columns
    unique (case_id, key)
);

create trigger append_only before update or delete or truncate on record
    when (not erasing()) execute function refuse_change();

-- Free text that explains an entry: an agent's rationale, or a person's reason.
create table rationales (
    record_id bigint primary key references record,
    text      text not null
);

create trigger append_only before update or delete or truncate on rationales
    when (not erasing()) execute function refuse_change();
