-- For each seeded claim, as many rows as a real one leaves in the other large tables. They are
-- thinner than real ones, so the indexes are true to size and the tables are not.
insert into accounts select id, '{}' from cases;
insert into messages select id, 0, '', received_at, 1 from cases;
insert into lodgements select id, '', '' from cases;
insert into proposals (case_id, envelope_id, action, value)
select case_id, id, step, '' from envelopes where step in ('triage', 'cover');

insert into record (case_id, key, at, case_version, action, actor, permission, code_version, detail,
                    number, salt, seal, hash)
select id, n, received_at, n, 'route', 'supervisor', '', '', '{}', n, thread_id, '', ''
from cases, generate_series(1, 10) n;

insert into checkpoints (thread_id, checkpoint_id, checkpoint)
select thread_id, n, '{}' from cases, generate_series(1, 12) n;
insert into checkpoint_blobs (thread_id, channel, version, type)
select thread_id, 'notice', n, 'empty' from cases, generate_series(1, 7) n;
