-- Catastrophes, and what a claim is matched to one by.

create table events (
    code text primary key check (code = upper(code)),
    first_day date not null,
    last_day date not null check (last_day >= first_day),
    perils text[] not null check (perils <> '{}'),
    postcodes text[] not null check (postcodes <> '{}'),
    checklist text[],  -- all that its claims are asked for, or null for the usual
    paragraph text not null default '',
    declared_by text not null,
    declared_at timestamptz not null default clock_timestamp()
);

-- Each declaration and amendment, with the event as it then stood.
create table event_record (
    id bigint generated always as identity primary key,
    code text not null references events,
    at timestamptz not null default clock_timestamp(),
    action text not null,
    actor text not null,
    permission text not null,
    event jsonb not null,
    reason text not null
);
create trigger append_only before update or delete or truncate on event_record
    for each statement execute function refuse_change();

-- Outside `term`, so that an extract which only adds postcodes supersedes nothing.
alter table terms add postcode text;

alter table cases
    add event text references events,
    add event_chosen boolean not null default false,  -- by a person, so matching leaves it alone
    add own_postcode text,
    -- The rest are copies, which the triggers below keep.
    add postcode text,  -- its own, or else its policy's
    add peril text,
    add other_perils text[] not null default '{}',  -- that the words leave open
    add lost_from date,  -- the local days within which the loss happened
    add lost_to date;

-- That of the term in force on the day, or else of the latest that has one.
create function policy_postcode(policy text, day date) returns text stable language plpgsql as $$
begin
    return (select postcode from terms
            where policy_key = policy and superseded_at is null and postcode is not null
            order by (day between starts::date and ends::date) is true desc, starts desc limit 1);
end $$;

create function place_claim() returns trigger language plpgsql as $$
begin
    new.postcode := coalesce(new.own_postcode, policy_postcode(new.policy_key, new.lost_to));
    return new;
end $$;
create trigger place_claim before update of policy_key, own_postcode, lost_to on cases
    for each row execute function place_claim();

-- A person's last word, or else the first firm reading.
create function standing_finding(claim text, question text) returns jsonb stable
language plpgsql as $$
begin
    return (select body from findings
            where case_id = claim and key = question and withdrawn_in is null
            order by case when body #>> '{citations,0,source}' = 'person' then id end desc nulls last,
                     body ->> 'firm' = 'false', id
            limit 1);
end $$;

create function copy_loss(claim text, question text) returns void language plpgsql as $$
declare
    stands constant jsonb := standing_finding(claim, question);
begin
    if question = 'peril' then
        update cases set peril = stands ->> 'peril',
            other_perils = array(select jsonb_array_elements_text(stands -> 'alternatives'))
        where id = claim;
    else  -- the times are written in the policy's zone
        update cases set lost_from = left(stands ->> 'earliest', 10)::date,
            lost_to = left(stands ->> 'latest', 10)::date
        where id = claim;
    end if;
end $$;

create function follow_loss() returns trigger language plpgsql as $$
begin
    perform copy_loss(new.case_id, new.key);
    return null;
end $$;
create trigger follow_loss after insert or update of withdrawn_in on findings
    for each row when (new.key in ('peril', 'loss_time')) execute function follow_loss();

select copy_loss(case_id, key) from (
    select distinct case_id, key from findings
    where key in ('peril', 'loss_time') and withdrawn_in is null) live;

-- The event that a claim belongs in. It stays in one that it still matches, and while it is unread.
-- A loss that cannot be placed within a month matches none.
create function event_due(c cases) returns text stable language plpgsql as $$
begin
    if c.merged_into is not null or c.problem is not null then
        return null;
    elsif c.event_chosen or c.peril is null then
        return c.event;
    end if;
    return (select code from events e
            where c.postcode = any(e.postcodes) and e.perils && (c.peril || c.other_perils)
              and c.lost_from <= e.last_day and c.lost_to >= e.first_day
              and c.lost_to - c.lost_from <= 31
            order by code is not distinct from c.event desc, c.peril = any(e.perils) desc, declared_at
            limit 1);
end $$;

create index cases_by_event on cases (event, (-danger), coalesce(next_due, '9999-12-31'), arrival)
    where event is not null;
create index cases_by_peril on cases (peril, (-danger), coalesce(next_due, '9999-12-31'), arrival)
    where peril is not null;
create index cases_by_postcode on cases (postcode, lost_to) where postcode is not null;
