-- Letters, and the gate between a draft and the outbox.

create table drafts (
    id        bigint generated always as identity primary key,
    case_id   text not null references cases,
    subject   text not null default 'claim',
    kind      text not null,
    plan      jsonb not null,
    text      text not null,
    recipient jsonb not null,
    confirmed boolean not null,  -- the recipient is the policy's contact, or a person confirmed it
    hash      text not null,  -- of the claim's id, the recipient and the text
    state     text not null default 'open'
              check (state in ('open', 'withdrawn', 'rejected', 'released')),
    added_in  integer not null
);

create index on drafts (case_id);
create unique index one_open_draft on drafts (case_id, subject) where state = 'open';

-- What was approved cannot be altered afterwards. An edit is a new draft.
create trigger immutable
    before update of case_id, subject, kind, plan, text, recipient, confirmed, hash, added_in
        or delete or truncate
    on drafts when (not erasing()) execute function refuse_change();
create trigger never_reopened before update on drafts for each row
    when (old.state in ('released', 'withdrawn') or new.state = 'open')
    execute function refuse_change();

create table approvals (
    draft_id     bigint not null references drafts,
    case_version integer not null,
    draft_hash   text not null,
    approved_by  text not null check (approved_by ~ '\S'),
    approved_at  timestamptz not null default now(),
    primary key (draft_id, case_version)
);

create trigger append_only before update or delete or truncate on approvals
    when (not erasing()) execute function refuse_change();

-- Each disclosure of family violence holds all contact, until a person confirms a safe channel.
create table holds (
    case_id   text not null references cases,
    source    text not null,
    lifted_at timestamptz,
    primary key (case_id, source)
);

create view releasable as
select d.id as draft_id, d.case_id, a.approved_by
from drafts d
join cases c on c.id = d.case_id
join approvals a on (a.draft_id, a.draft_hash, a.case_version) = (d.id, d.hash, c.version)
where d.state = 'open'
  and d.confirmed
  and not exists (select from holds h where h.case_id = c.id and h.lifted_at is null);

create table outbox (
    draft_id    bigint primary key references drafts,
    approved_by text not null,
    text        text not null,  -- as sent: the draft, signed
    released_at timestamptz not null default now(),
    delivery    text not null default 'pending'
);

create function require_approval() returns trigger language plpgsql as $$
declare
    slot constant text := '\[name\W+of\W+the\W+person\W+who\W+releases\W+this\W+letter\]';
    signer constant text := translate(new.approved_by, '[]', '()');
begin
    if not exists (select from releasable r
                   where (r.draft_id, r.approved_by) = (new.draft_id, new.approved_by)) then
        raise exception 'draft % has no current approval', new.draft_id;
    end if;
    if new.text <> (select array_to_string(regexp_split_to_array(text, slot), signer)
                    from drafts where id = new.draft_id) then
        raise exception 'this is not the text of draft %, signed by its approver', new.draft_id;
    end if;
    return new;
end $$;

create trigger gate before insert on outbox for each row execute function require_approval();
create trigger immutable
    before update of draft_id, approved_by, text, released_at or delete or truncate
    on outbox when (not erasing()) execute function refuse_change();
