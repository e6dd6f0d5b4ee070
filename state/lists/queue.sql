-- A page of the queue. The claims are chosen first, so that only they are looked into.
select c.id as claim_id, c.status, c.problem, c.closed_as, c.policy_number, c.received_at,
       c.danger, c.next_due, c.arrival, c.event,
       handler.login as assigned_to, handler.name as assignee,
       coalesce((select holder ->> 'name' from terms
                 where policy_key = c.policy_key and superseded_at is null
                 order by starts desc limit 1), c.claimant ->> 'name') as customer,
       (select coalesce(jsonb_agg(body order by id), '[]') from findings
        where case_id = c.id and withdrawn_in is null
          and body ->> 'kind' in ('flag', 'peril', 'cover', 'adjustment')) as findings,
       (select coalesce(jsonb_agg(jsonb_build_object('kind', kind, 'confirmed', confirmed,
                                  'paying', case when plan ->> 'payment' is not null then plan end)
                                  order by id), '[]')
        from drafts where case_id = c.id and state = 'open') as drafts,
       (select coalesce(jsonb_agg(jsonb_build_object('kind', kind, 'delivery', delivery)
                                  order by d.id), '[]')
        from drafts d join outbox on draft_id = d.id
        where d.case_id = c.id and delivery <> 'sent' and (delivery <> 'abandoned' or d.id = (
            select max(id) from drafts
            where case_id = c.id and subject = 'claim' and state <> 'withdrawn'))) as unsent,
       exists(select from proposals where case_id = c.id and action = 'pay' and state = 'open')
           as payment_waiting,
       -- Only a claim whose decision has gone can be waiting to be settled or closed.
       case when c.status = 'released' then (
           select coalesce(sum(value::numeric), 0)
           from proposals p join drafts d on d.case_id = p.case_id and d.id::text = p.key
           where p.case_id = c.id and p.state <> 'withdrawn'
             and plan #>> '{{payment,kind}}' <> 'goodwill') end as paid,
       case when c.status = 'released' then (
           select jsonb_build_object(
               'cover', plan #> '{{brief,cover}}', 'earlier', plan #> '{{payment,earlier}}',
               'accepted', exists (select from proposals where case_id = c.id and key = d.id::text
                                                           and state <> 'withdrawn'))
           from drafts d join outbox on draft_id = d.id
           where d.case_id = c.id and kind = 'settlement' and delivery <> 'abandoned'
           order by d.id desc limit 1) end as offer,
       c.status = 'released' and exists (
           select from proposals p where case_id = c.id and action = 'pay' and state = 'released'
           and not exists (select from drafts d join outbox on draft_id = d.id
                           where d.case_id = c.id and kind = 'payment_confirmation'
                             and delivery <> 'abandoned' and plan -> 'confirms' ? p.id::text))
           as to_confirm,
       (select true from deadlines where case_id = c.id and clock = %(advance)s) is not null
           as advance_owed,
       array(select reason from tasks where case_id = c.id and closed_at is null order by id)
           as tasks,
       array(select clock from deadlines where case_id = c.id and due = c.next_due order by clock)
           as clocks,
       array(select text from {due_reminders} where case_id = c.id order by due, id) as reminders,
       array(select purpose from referrals where case_id = c.id order by purpose) as referrals,
       on_hold(c.id), sender_in_doubt(c.id)
from (select * from {claims} where {where} order by {order} limit %(limit)s) c
left join (select login, name from users where not disabled and role = any(%(handling)s)) handler
    on handler.login = c.assigned_to
order by {order}
