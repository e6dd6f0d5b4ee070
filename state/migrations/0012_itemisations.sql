-- What is claimed, as a handler listed it. The latest list stands in for the items and the amount
-- that were lodged, which stay in `accounts`.
create table itemisations (
    case_id  text not null references cases,
    added_in integer not null,
    items    jsonb not null check (jsonb_array_length(items) > 0),
    primary key (case_id, added_in)
);

create trigger append_only before update or delete or truncate on itemisations
    when (not erasing()) execute function refuse_change();

alter table itemisations enable row level security;

create policy this_case on itemisations for select
    using (case_id = (select case_id from current_pass()));
