-- Running totals for the overview and for each event, so that neither has to read every claim.
-- A claim's transaction only notes that it needs counting again. state/lists/tallies.py counts it.

-- No key, so that nobody waits to add a row.
create table uncounted (case_id text not null);
create index on uncounted (case_id);

-- What each claim last added to the totals. A fact is a measure and a value, as `position:covered`.
create table counted (
    case_id text primary key,
    received_at timestamptz not null,
    facts text[] not null,  -- for the period in which it was received
    deadlines text[] not null,
    event text,
    event_facts text[] not null,
    estimate numeric,
    make_safe boolean not null
);
create index on counted (received_at);
create index counted_make_safe on counted (event, received_at, case_id) where make_safe;

-- The claims received in each hour and each week, of which each fact holds.
create table period_tallies (
    span interval not null,
    starts timestamptz not null,
    fact text not null,
    total bigint not null,
    primary key (span, starts, fact)
);
create index waiting_tallies on period_tallies (span, starts) where fact = 'status:waiting';

create table standing_tallies (
    event text not null,  -- or '' for the whole desk
    fact text not null,
    total numeric not null,
    primary key (event, fact)
);

create function recount_case() returns trigger language plpgsql as $$
begin
    insert into uncounted values (coalesce(new.id, old.id));
    return null;
end $$;

create function recount_owner() returns trigger language plpgsql as $$
begin
    insert into uncounted values (coalesce(new.case_id, old.case_id));
    return null;
end $$;

create function recount_sender() returns trigger language plpgsql as $$
begin
    insert into uncounted select case_id from drafts where id = new.draft_id;
    return null;
end $$;

create trigger recount after insert or delete on cases
    for each row execute function recount_case();
create trigger recount_status after update of status on cases for each row
    when ((old.status = any('{awaiting_release,with_person,partially_assessed,invalid_input}'))
       <> (new.status = any('{awaiting_release,with_person,partially_assessed,invalid_input}')))
    execute function recount_case();
create trigger recount_details after update of received_at, closed_as, erased_at, event on cases
    for each row when ((old.received_at, old.closed_as, old.erased_at, old.event)
        is distinct from (new.received_at, new.closed_as, new.erased_at, new.event))
    execute function recount_case();
-- `place_claim` sets the postcode when any of these is set.
create trigger recount_place after update of postcode, policy_key, own_postcode, lost_to on cases
    for each row when (new.event is not null and old.postcode is distinct from new.postcode)
    execute function recount_case();

create trigger recount after insert or update of withdrawn_in on findings
    for each row when (new.envelope_id is null or new.key = any('{cover,flag:make_safe}'))
    execute function recount_owner();
create trigger recount after insert on envelopes for each row execute function recount_owner();
create trigger recount after insert on record
    for each row when (new.action = any('{edit,reject}')) execute function recount_owner();
create trigger recount after insert or update or delete on deadlines
    for each row execute function recount_owner();
create trigger recount after update of delivery, sent_at on outbox
    for each row when (old.delivery = 'sent' or new.delivery = 'sent')
    execute function recount_sender();

insert into uncounted select id from cases;
