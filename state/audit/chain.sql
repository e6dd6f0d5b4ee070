-- Each claim's head, its entries, and where the rest of the case store disagrees with them.
-- One statement, so that all come from one snapshot while work goes on.
select c.id, record_length, encode(record_head, 'hex') as head,
    (select coalesce(jsonb_agg(r order by id), '[]') from (
        select id, number, key, (extract(epoch from at) * 1000000)::bigint as at,
               case_version, action, actor, permission, code_version, salt,
               detail::text, coalesce(text, '') as rationale,
               encode(seal, 'hex') as seal, coalesce(encode(found, 'hex'), '') as found,
               encode(hash, 'hex') as hash
        from record left join rationales on record_id = id where case_id = c.id) r) as links,
    (select coalesce(jsonb_object_agg(version, content), '{}') from found_by_version
     where case_id = c.id) as found,
    (with entries as materialized (
        -- A key is the action, what it was about, and the version.
        select number, action, actor, case_version, detail, salt is null as erased,
               split_part(key, ':', 2) as about, key
        from record where case_id = c.id
    ), changes as (
        -- These actions never move the version, so none of them accounts for a move.
        select case_version + 1 as made from entries where action not in (
            'route', 'hand_to_person', 'bind_thread', 'assign', 'approve', 'release_letter',
            'release_proposal', 'deliver', 'fail_delivery', 'export_file', 'hold_email',
            'accept_offer', 'propose_payment', 'withdraw_payment', 'undo_acceptance',
            'join_event', 'leave_event', 'add_to_event', 'remove_from_event', 'add_postcode',
            'correct_postcode', 'keep_email', 'bounce')
    ), letters as (
        select d.id, d.hash, 'letter ' || left(d.hash, 12) as name from drafts d where case_id = c.id
    ), approved as (
        select a.*, name from approvals a join letters on id = draft_id
    ), released as (
        select o.*, hash, name from outbox o join letters on id = draft_id
    ), unrecorded (action, about) as (
        select 'lodge', 'the claim' where not exists (select from entries)
        union all
        select null, 'version ' || v from generate_series(1, c.version) v
        where v not in (table changes)
        union all
        select 'assess', step || ' at version ' || added_in from envelopes
        where case_id = c.id and not exists (select from entries
            where action in ('assess', 'fail') and (actor, case_version + 1) = (step, added_in))
        union all
        select distinct null, 'findings at version ' || added_in from findings
        where case_id = c.id and added_in not in (table changes)
        union all
        select distinct null, 'a withdrawal at version ' || withdrawn_in from (
            select added_in, withdrawn_in from findings where case_id = c.id
            union select added_in, withdrawn_in from envelopes where case_id = c.id) f
        where withdrawn_in not between added_in and c.version
        union all
        select 'draft', name from letters
        where not exists (select from entries where strpos(detail::text, hash) > 0)
        union all
        select 'approve', name from approved a where not exists (select from entries e
            where (action, about, actor, e.case_version, detail ->> 'draft')
                = ('approve', draft_id::text, approved_by, a.case_version, draft_hash))
        union all
        select 'release_letter', name from released where not exists (select from entries
            where (action, about, actor, detail ->> 'draft')
                = ('release_letter', draft_id::text, approved_by, hash))
        union all
        select 'deliver', name from released
        where moves > 0 and delivery not in ('pending', 'sending') and not exists (select from entries
            where (detail ->> 'draft', detail ->> 'delivery') = (hash, delivery)
               or action not in ('approve', 'release_letter')  -- a person made its last move
               and starts_with(key, action || ':' || draft_id || ':' || moves - 1 || ':'))
        union all
        select 'release_proposal', 'proposal ' || id from proposals
        where case_id = c.id and state = 'released' and not exists (select from entries
            where (action, about, actor) = ('release_proposal', id::text, released_by))
        union all
        select 'propose_payment', 'proposal ' || id from proposals
        where case_id = c.id and action = 'pay' and not exists (select from entries
            where (action, about, detail ->> 'amount') = ('propose_payment', id::text, value))
        union all
        select 'withdraw_payment', 'proposal ' || id from proposals
        where case_id = c.id and action = 'pay' and state = 'withdrawn' and not exists (
            select from entries
            where action in ('withdraw_payment', 'undo_acceptance') and about = id::text)
        union all
        select 'export_file', 'proposal ' || id from proposals
        where case_id = c.id and exported_in is not null and not exists (select from entries
            where (action, about) = ('export_file', 'proposal ' || id))
    ), unmatched as (
        select number, action from entries e
        where case_version > c.version or not erased and case
            when action in ('assess', 'fail') then not exists (select from envelopes
                where case_id = c.id and (step, added_in) = (actor, case_version + 1))
            when action = 'approve' then not exists (select from approved a
                where (draft_id::text, a.case_version) = (about, e.case_version))
            when action = 'release_letter' then about not in (select draft_id::text from released)
            when action = 'deliver' then about not in (
                select draft_id::text from released where delivery = 'sent')
                and not exists (select from entries later
                    where (later.action, later.about) = ('bounce', e.about) and later.number > e.number)
            when action = 'accept_offer' then not exists (
                select from proposals p where case_id = c.id and p.key = about)
            when action = 'propose_payment' then about not in (
                select id::text from proposals where case_id = c.id)
            when action = 'undo_acceptance' then about not in (
                select id::text from proposals where case_id = c.id and state = 'withdrawn')
            when action = 'release_proposal' then about not in (
                select id::text from proposals where case_id = c.id and state = 'released')
        end
    )
    select coalesce(jsonb_agg(f), '[]') from (
        select null::integer as number, 'unrecorded' as fault, action, about from unrecorded
        union all
        select number, 'unmatched', action, null from unmatched) f) as disagreements
from cases c where c.id = any(%s) order by arrival
