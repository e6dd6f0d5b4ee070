-- The record seals what was found, so that `verify` notices an envelope or a finding that was edited.
--
-- A version is complete once anything is recorded at it, so the first such entry seals it. Earlier
-- entries seal nothing, and are hashed as they were.

alter table record add found bytea;  -- a salted hash of what its version added and withdrew
alter table cases add sealed_in integer not null default 0;  -- the last version that was sealed

-- What is hashed. No later migration may change this text for a version that has been sealed.
create view found_by_version as
select case_id, version, jsonb_agg(said order by kind, id)::text as content from (
    select case_id, added_in as version, 1 as kind, id,
           jsonb_build_array(id, step, rests_on, unestablished, suggests, failure) as said
    from envelopes
    union all
    select case_id, added_in, 2, id, jsonb_build_array(id, envelope_id, key, body, fit_for_letter)
    from findings
    union all
    select case_id, withdrawn_in, 3, id, jsonb_build_array('envelope', id)
    from envelopes where withdrawn_in is not null
    union all
    select case_id, withdrawn_in, 4, id, jsonb_build_array('finding', id)
    from findings where withdrawn_in is not null
) changed group by case_id, version;

create function found_seal(claim text, sealed integer, salt uuid) returns bytea
language plpgsql stable as $$
begin
    return sha256(convert_to(jsonb_build_array(salt, coalesce((
        select content from found_by_version where case_id = claim and version = sealed
    ), ''))::text, 'UTF8'));
end $$;
