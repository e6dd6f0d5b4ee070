-- The queue's own tables come from procrastinate, before any of these migrations.

-- Without this, each fetch reads every waiting job to see whether its claim has an earlier one.
create index on procrastinate_jobs (lock);

-- The circuit breaker is open for as long as an incident of its kind is unresolved.
alter table incidents add resolution text;
create unique index one_open_breaker on incidents (kind)
    where kind = 'breaker' and resolved_at is null;

create index on record (actor, at) where action = 'fail';
