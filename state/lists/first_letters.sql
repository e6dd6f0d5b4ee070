-- Each open letter about a claim of the event, with all that could keep it out of a batch.
-- Each part is looked up from its claim: a storm outruns the planner's statistics.
select c.id as claim_id, c.status, d.hash as draft_hash, d.kind, d.text, d.recipient,
       coalesce(term.policy_number, '') as policy_number,
       coalesce((d.plan -> 'first')::boolean, true) as first,
       coalesce(d.plan ->> 'prose', '') <> '' as by_model,
       jsonb_path_query_array(d.plan, '$.brief.quotations[*].text') as clauses,
       (select coalesce(jsonb_agg(body order by id), '[]') from findings
        where case_id = c.id and withdrawn_in is null
          and (starts_with(key, 'flag:') or starts_with(key, 'dispute:'))) as findings,
       (select count(*) > 0 from record
        where case_id = c.id and action in ('edit', 'reject')) as edited,
       (select count(*) > 0 from approvals
        where draft_id = d.id and case_version = c.version) as approved,
       (select count(*) > 0 from customer_holds(c.id)) as held,
       d.confirmed and term.policy_number is not null and c.sender is distinct from 'insured'
           and may_send(d.id) is true as confirmed,
       (select count(*) from tasks where case_id = c.id and closed_at is null)
           + (select count(*) from messages  -- a question is a task once this letter has gone
              where case_id = c.id and questions <> '[]' and moved_in is null)
           + (select count(*) from reminders where case_id = c.id)
           + (select count(*) from referrals where case_id = c.id) > 0 as tasked,
       (select count(*) from emails where case_id = c.id and state = 'waiting')
           + (select count(*) from appointments where case_id = c.id and unread) > 0
           or c.id in (select case_id from unfiled_mail
                       where state = 'waiting' and case_id is not null) as unread_mail
from cases c
cross join lateral (select * from drafts
                    where case_id = c.id and subject = 'claim' and state = 'open' limit 1) d
left join lateral (select policy_number from terms
                   where policy_key = c.policy_key and superseded_at is null
                   order by starts desc limit 1) term on true
where c.event = %s
order by c.arrival
