-- All that bears on the clocks of these claims, from one snapshot.
select c.id, c.received_at,
       (select form ->> 'last_contact' from accounts where case_id = c.id) as last_contact,
       (select term ->> 'state' from terms where policy_key = c.policy_key and superseded_at is null
        order by starts desc limit 1) as state,
       (select coalesce(jsonb_agg(r order by id), '[]') from (
            select record.id, at, case_version, action, detail, emails.sent_at
            from record left join emails on action = 'add' and emails.case_id = c.id
                                        and emails.id::text = detail ->> 'email'
            where record.case_id = any(merged.ids) and action in ('log_contact', 'carry_plea')
               or record.case_id = c.id and (
                detail ? 'clock_effect' or action in ('lodge', 'add', 'update_policy')
                -- Entries recorded up to 0.2.0 do not state their effect on the clocks.
                or action in ('correct', 'itemise', 'decide', 'waive', 'close', 'reopen',
                              'log_contact', 'extend'))) r) as entries,
       (select coalesce(jsonb_agg(r order by number), '[]') from (
            select number, text, received_at from messages where case_id = c.id) r) as messages,
       (select coalesce(jsonb_object_agg(id, left(scan -> 'pages' ->> 0, 4000)), '{}')
        from documents join files using (sha256)
        where case_id = c.id and not from_supplier and scan -> 'pages' ->> 0 is not null)
           as first_pages,
       array(select 'message:' || number from messages where case_id = c.id and moved_in is not null
             union all
             select 'document:' || id from documents where case_id = c.id and moved_in is not null)
           as moved,
       (select coalesce(jsonb_agg(r), '[]') from (
            select sent_at as received_at, flags from emails
            where case_id = c.id and state <> 'read' and reason = 'new_loss') r) as held,
       -- Follow-ups find much the same again, so a body is sent once, with its rows.
       (select coalesce(jsonb_agg(r), '[]') from (
            select body, jsonb_agg(jsonb_build_array(id, added_in, withdrawn_in)) as rows
            from findings
            where case_id = c.id and (
                key in ('flag:complaint', 'flag:urgent_need', 'peril', 'cover', 'event')
                or split_part(key, ':', 1) in ('evidence', 'waiver', 'item'))
            group by body) r) as findings,
       (select coalesce(jsonb_agg(r order by released_at), '[]') from (
            select kind, released_at, sent_at, case when subject = 'claim' then plan end as plan
            from drafts d join outbox on draft_id = d.id
            where d.case_id = any(c.id || merged.ids) and appointment_id is null
              and delivery in ('pending', 'sending', 'sent')) r)
           as letters
-- What was said to or by the customer on a claim that was merged into this one counts here.
from cases c, lateral (select array(select id from cases where merged_into = c.id) as ids) merged
where c.id = any(%s) and c.problem is null and c.merged_into is null
order by c.arrival
