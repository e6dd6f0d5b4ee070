-- Append an entry with its rationale, and move the claim's head to it. The case row is locked.
-- What is hashed is a JSON array of strings and integers, which no session setting can alter.
with fresh as materialized (
    select clock_timestamp() as at, gen_random_uuid() as salt,
           record_length + 1 as number, record_head as previous, sealed_in
    from cases where id = %(case)s
), sealed as (
    select *, sha256(convert_to(jsonb_build_array(
               salt, %(detail)s::jsonb::text, %(rationale)s::text)::text, 'UTF8')) as seal,
           case when %(version)s::integer > sealed_in
                then found_seal(%(case)s, %(version)s::integer, salt) end as found
    from fresh
), entry as (
    insert into record (case_id, key, at, case_version, action, actor, permission, code_version,
                        detail, number, salt, seal, found, hash)
    select %(case)s, %(key)s, at, %(version)s::integer, %(action)s, %(actor)s, %(permission)s,
           %(code)s, %(detail)s, number, salt, seal, found,
           sha256(convert_to(jsonb_build_array(
               encode(previous, 'hex'), %(case)s::text, number, %(key)s::text,
               (extract(epoch from at) * 1000000)::bigint, %(version)s::integer, %(action)s::text,
               %(actor)s::text, %(permission)s::text, %(code)s::text,
               encode(seal || coalesce(found, ''), 'hex')
           )::text, 'UTF8'))
    from sealed
    on conflict (case_id, key) do nothing
    returning id, number, hash
), explained as (
    insert into rationales select id, %(rationale)s from entry where %(rationale)s <> ''
)
update cases set record_length = number, record_head = hash, status = coalesce(%(status)s, status),
                 version = version + %(versions)s, dispatches = dispatches + %(dispatches)s,
                 sealed_in = greatest(sealed_in, %(version)s::integer)
from entry
where cases.id = %(case)s
returning entry.id
