-- A whole case in one statement, and so from one snapshot.
select c.id, c.thread_id, c.problem, c.policy_number, c.received_at,
       c.claimant, confirmed_contact(c.id) as contact, c.sender, sender_in_doubt(c.id),
       c.closed_as, c.merged_into, c.handled_in,
       c.erased_at is not null as erased,
       coalesce((select form from accounts where case_id = c.id), '{}') as lodged,
       (select coalesce(jsonb_agg(r order by added_in), '[]') from (
            select added_in, items from itemisations where case_id = c.id) r) as itemised,
       array(select added_in from messages where case_id = c.id order by number) as messages,
       array(select number from messages where case_id = c.id and only_thanks) as thanks,
       array(select number from messages where case_id = c.id and questions <> '[]'
             and moved_in is null order by number) as with_questions,
       (select coalesce(max(greatest(moved_in, (earlier_receipts -> -1 ->> 'until')::integer)), 0)
        from messages where case_id = c.id) as amended_in,
       (select coalesce(jsonb_agg(r order by id), '[]') from (
            select id, name, added_in, from_supplier from documents
            where case_id = c.id and moved_in is null) r) as documents,
       (select coalesce(jsonb_object_agg(concat_ws(':', d.id, page, starts, ends),
                   substr(scan -> 'pages' ->> (page - 1), starts + 1, ends - starts)), '{}')
        from (select distinct (cited ->> 'ref')::bigint as id, (cited ->> 'page')::int as page,
                     (cited #>> '{span,0}')::int as starts, (cited #>> '{span,1}')::int as ends
              from findings, jsonb_path_query(body, '$.citations[1 to last]') cited
              where case_id = c.id and starts_with(key, 'quote:')) line
        join documents d using (id) join files using (sha256)) as quoted_words,
       (select coalesce(jsonb_object_agg(detail ->> 'adjustment', text), '{}')
        from record join rationales on record_id = id
        where case_id = c.id and detail ? 'adjustment' and exists (select from findings
            where case_id = c.id and starts_with(key, 'adjustment:'))) as adjustment_reasons,
       (select coalesce(jsonb_agg(jsonb_build_object(
                   'id', id, 'policy_number', policy_number, 'term', term, 'holder', holder)
                   order by starts desc), '[]')
        from terms where policy_key = c.policy_key and superseded_at is null) as terms,
       (select coalesce(jsonb_agg(r order by id), '[]') from (
            select id, amends, losses_from, header @? '$.facts.*.says[0]' as has_examples
            from wordings where coalesce(amends, id) in (
                select term ->> 'wording' from terms
                where policy_key = c.policy_key and superseded_at is null)) r) as editions,
       (select coalesce(jsonb_agg(r order by id), '[]') from (
            select a.id, to_jsonb(s) as supplier, trade, job, site, appointed_at, cancelled,
                   reported, unread
            from appointments a join suppliers s on s.id = supplier_id
            where case_id = c.id) r) as appointments,
       array(select reason from tasks where case_id = c.id and closed_at is null) as tasks,
       array(select id from emails where case_id = c.id and state = 'waiting' order by id)
           as waiting_emails,
       array(select distinct unnest(flags) from emails where case_id = c.id and state = 'waiting'
             order by 1) as held_flags,
       exists(select from outbox join drafts d on d.id = draft_id
              where d.case_id = c.id and delivery in ('refused', 'uncertain')) as undelivered,
       protected, case when protected then on_hold(c.id) else false end as on_hold,
       {assessed}
from cases c, lateral (select exists(select from customer_holds(c.id)) as protected offset 0) held
where c.id = %s
