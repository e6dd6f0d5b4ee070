-- What the insurer sold: wordings, and the terms that name them.

create function refuse_change() returns trigger language plpgsql as $$
begin
    raise exception '% is append-only', tg_table_name;
end $$;

create table wordings (
    id           text primary key,
    amends       text references wordings,
    losses_from  date,
    hash         text not null,
    header       jsonb not null,  -- the wording file, without its clauses
    published_at timestamptz not null default now(),
    check ((amends is null) = (losses_from is null))
);

create table clauses (
    wording_id text not null references wordings,
    id         text not null,
    position   integer not null,
    body       jsonb not null,
    primary key (wording_id, id)
);

create trigger immutable before update or delete or truncate on wordings
    execute function refuse_change();
create trigger immutable before update or delete or truncate on clauses
    execute function refuse_change();

create function require_new_wording() returns trigger language plpgsql as $$
begin
    if not exists (select from wordings where id = new.wording_id and published_at = now()) then
        raise exception 'wording % is already published', new.wording_id;
    end if;
    return new;
end $$;

create trigger published_whole before insert on clauses
    for each row execute function require_new_wording();

-- A newer extract supersedes a row and never rewrites it, so what a finding cited stays readable.
create table terms (
    id            bigint generated always as identity primary key,
    policy_key    text not null,
    policy_number text not null,
    starts        timestamptz not null,
    ends          timestamptz not null,  -- the term's end or its cancellation, whichever is first
    term          jsonb not null,
    holder        jsonb not null,
    imported_at   timestamptz not null default now(),
    superseded_at timestamptz
);

create unique index current_terms on terms (policy_key, starts) where superseded_at is null;

create trigger immutable
    before update of policy_key, policy_number, starts, ends, term, holder or delete or truncate
    on terms execute function refuse_change();
