-- Take from the totals what these claims added before, and add what `fresh` says they add now.
, moves as (
    select -1 as sign, * from counted where case_id = any(%(claims)s)
    union all select 1, * from fresh),
kept as (
    insert into counted table fresh on conflict (case_id) do update
    set (received_at, facts, deadlines, event, event_facts, estimate, make_safe)
        = (excluded.received_at, excluded.facts, excluded.deadlines, excluded.event,
           excluded.event_facts, excluded.estimate, excluded.make_safe)),
gone as (
    delete from counted
    where case_id in (select unnest(%(claims)s::text[]) except select case_id from fresh)),
periods as (
    insert into period_tallies as tally
    select span, date_bin(span, received_at, %(origin)s), fact, sum(sign)
    from moves, unnest(facts) fact, unnest(%(spans)s::interval[]) span
    group by 1, 2, 3 having sum(sign) <> 0
    on conflict (span, starts, fact) do update set total = tally.total + excluded.total
    returning ctid as place, total),
standing as (
    insert into standing_tallies as tally
    select scope, fact, sum(sign * amount)
    from moves, lateral (
        select '', unnest(deadlines), 1
        union all select event, unnest(event_facts), 1
        union all select event, 'total:exposure', estimate where estimate is not null
        union all select event, 'total:no_estimate', 1 where event is not null and estimate is null
        union all select event, 'total:make_safe', 1 where make_safe) shares (scope, fact, amount)
    group by 1, 2 having sum(sign * amount) <> 0
    on conflict (event, fact) do update set total = tally.total + excluded.total
    returning ctid as place, total)
select array(select place::text from periods where total = 0) as periods,
       array(select place::text from standing where total = 0) as standing
