-- What each of these claims adds to the totals now, as rows of `counted`.
-- To change what is counted, have a migration put every claim in `uncounted`.
select c.id as case_id, c.received_at,
       array_remove(array[
           'position:' || coalesce(cover.position, ''),
           'closed:' || c.closed_as,
           case when c.status = any(%(waiting)s) then 'status:waiting' end,
           'letter:' || coalesce(width_bucket(sent.letter, %(days)s::numeric[])::text, ''),
           'decision:' || coalesce(width_bucket(sent.decision, %(days)s::numeric[])::text, '')
       ], null)
       || array(select 'assessed:' || step from unnest(steps.assessed) step)
       || array(select 'changed:' || step from unnest(steps.assessed) step
                where step = any(steps.changed)) as facts,
       owed.deadlines, c.event,
       case when c.event is null then '{}' else array[
           'position:' || coalesce(cover.position, ''),
           'lodged:' || to_char(c.received_at at time zone %(zone)s, 'YYYY-MM-DD'),
           'postcode:' || coalesce(c.postcode, '')
       ] || owed.days end as event_facts,
       case when c.event is null then null
            when weighed.id is null then cover.estimate else weighed.estimate end as estimate,
       c.event is not null and c.closed_as is null and coalesce(weighed.make_safe, (
           select count(*) > 0 from findings  -- `exists` would read every claim's findings
           where case_id = c.id and key = 'flag:make_safe' and withdrawn_in is null)) as make_safe
from cases c
left join jsonb_to_recordset(%(weighed)s) weighed (id text, estimate numeric, make_safe boolean)
    on weighed.id = c.id
-- A person's decision outranks the agent's.
left join lateral (
    select body #>> '{cover,position}' as position,
           (body #>> '{cover,estimate,amount}')::numeric as estimate
    from findings where case_id = c.id and key = 'cover' and withdrawn_in is null
    order by envelope_id is null desc, id desc limit 1) cover on true
cross join lateral (
    select min(days) as letter, min(days) filter (where kind = any(%(decisions)s)) as decision
    from (select kind, extract(epoch from sent_at - c.received_at) / 86400 as days
          from drafts d join outbox on draft_id = d.id
          where d.case_id = c.id and delivery = 'sent' and appointment_id is null) letters) sent
cross join lateral (
    select coalesce(array_agg(clock || ':' || day), '{}') as deadlines,
           coalesce(array_agg('due:' || day), '{}') as days
    from deadlines, to_char(due, 'YYYY-MM-DD') day where case_id = c.id) owed
cross join lateral (select
    array(select distinct step from envelopes where case_id = c.id and failure is null) as assessed,
    array(
        -- A person's finding changes the last machine finding that answered the same question. With
        -- none, triage missed it. To agree, or to judge what the agent left open, is no change. Nor
        -- is a finding that another action leaves, such as logging a complaint or listing the items.
        select case when own.body ->> 'kind' = 'waiver' then 'evidence'
                    else coalesce(earlier.step, 'triage') end
        from findings own
        left join lateral (
            select step, body from findings f join envelopes e on e.id = f.envelope_id
            where f.case_id = own.case_id and f.key = own.key and f.id < own.id
            order by f.id desc limit 1) earlier on true
        where own.case_id = c.id and own.envelope_id is null
          and exists (select from record r where r.case_id = own.case_id
                      and r.case_version = own.added_in - 1
                      and r.action in ('correct', 'decide', 'waive'))
          and (earlier.step is not null or own.body ->> 'raised' is distinct from 'false')
          and case own.key
            when 'cover' then earlier.body #>> '{cover,position}'
                not in ('refer', 'undetermined', own.body #>> '{cover,position}')
            else own.body - '{citations,firm,alternatives}'::text[]
                is distinct from earlier.body - '{citations,firm,alternatives}'::text[] end
        union all
        -- Only a letter that the agent drafted, which it did at the version of one of its envelopes.
        select e.step
        from record r
        join drafts d on d.case_id = r.case_id
            and d.hash = coalesce(r.detail ->> 'replaces', r.detail ->> 'draft')
        join envelopes e on (e.case_id, e.added_in) = (d.case_id, d.added_in)
        where r.case_id = c.id and r.action in ('edit', 'reject')) as changed
    offset 0) steps  -- or each use would work the arrays out again
where c.id = any(%(claims)s)
