-- The columns of a case `c` that can change as one step follows another.
       c.version, c.status, c.events, c.dispatches, c.record_length, c.postcode, event_due(c),
       (select to_jsonb(e) - 'declared_at' from events e where code = c.event) as event,
       (select coalesce(jsonb_agg(r order by id), '[]') from (
            select id, step, rests_on as input_digests, unestablished, failure, added_in
            from envelopes
            where case_id = c.id and withdrawn_in is null) r) as envelopes,
       (select coalesce(jsonb_object_agg(step, added_in), '{}') from (
            select step, max(added_in) as added_in from envelopes
            where case_id = c.id and failure is null group by step) r) as read_in,
       (select coalesce(jsonb_agg(body order by id), '[]') from findings
        where case_id = c.id and withdrawn_in is null) as findings,
       (select coalesce(jsonb_agg(r order by id), '[]') from (
            select id, subject, kind, d.text, recipient, confirmed, hash, state, added_in,
                   (select approved_by from approvals
                    where draft_id = d.id and case_version = c.version) as approved_by,
                   appointment_id as appointment, plan #> '{instruction,reach}' as reach,
                   plan #>> '{instruction,phone}' is not null as gives_phone,
                   o.released_at, o.delivery
            from drafts d left join outbox o on o.draft_id = d.id
            where d.case_id = c.id and state <> 'withdrawn') r) as drafts,
       exists(select from incidents where kind = 'breaker' and resolved_at is null) as halted
