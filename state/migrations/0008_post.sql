-- What became of each released letter, which proposals were exported, and which mail was taken.

alter table outbox
    add check (delivery in ('pending', 'sending', 'sent', 'refused', 'uncertain', 'abandoned')),
    add problem  text,  -- why it has not gone, for a person
    add failures integer not null default 0,  -- temporary ones, in a row
    add retry_at timestamptz,
    add moves    integer not null default 0,  -- keys each outcome's entry in the record
    add sent_at  timestamptz;

create index unfinished_letters on outbox (draft_id) where delivery not in ('sent', 'abandoned');

create trigger never_sent_twice before update on outbox for each row
    when (old.delivery in ('sent', 'abandoned'))
    execute function refuse_change();

alter table proposals
    add exported_in text,  -- the file's name
    add check (exported_in is null or state = 'released');

create index unexported_proposals on proposals (id) where state = 'released' and exported_in is null;

-- Mail is never moved, flagged or deleted, so this is the only memory of what has been taken.
create table taken_mail (
    source   text not null,  -- a folder or a mailbox
    key      text not null,
    case_id  text references cases,
    problem  text,  -- why it could not be read
    taken_at timestamptz not null default now(),
    primary key (source, key),
    check ((case_id is null) <> (problem is null))
);
