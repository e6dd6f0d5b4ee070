-- All that a claim says about anyone, in one statement so that no foreign key is left dangling.
-- The case row stays, with who did what and when, and with the hashes that chain its record.
with drafted as (delete from drafts where case_id = %(case)s returning id),
approved as (delete from approvals where draft_id in (table drafted)),
sent as (delete from outbox where draft_id in (table drafted)),
-- What was moved here has a copy on the claim that it came from.
attached as (delete from documents where case_id = %(case)s or moved_to = %(case)s
             returning id, sha256),
left_behind as (update messages set text = '(Erased.)'
                where moved_to = %(case)s and case_id <> %(case)s),
unshared as (delete from files f where sha256 in (select sha256 from attached) and not exists (
    select from documents where sha256 = f.sha256 and id not in (select id from attached))),
lodged as (delete from lodgements where case_id = %(case)s),
form as (delete from accounts where case_id = %(case)s),
itemised as (delete from itemisations where case_id = %(case)s),
said as (delete from messages where case_id = %(case)s),
found as (delete from findings where case_id = %(case)s),
proposed as (delete from proposals where case_id = %(case)s),
handed as (delete from envelopes where case_id = %(case)s),
appointed as (delete from appointments where case_id = %(case)s),
held as (delete from holds where case_id = %(case)s),
reminded as (delete from reminders where case_id = %(case)s),
tasked as (delete from tasks where case_id = %(case)s),
taken as (delete from taken_mail where case_id = %(case)s),  -- a key can hold a file's name
-- An email's key, which is a hash, keeps another copy of it from being taken in.
mailed as (update emails set name = 'erased.eml', sender = null, text = '', content = '',
                             message_id = null, refers_to = '{}', appointment_id = null
           where case_id = %(case)s),
-- Its complaints and deadlines still count, as do any that it brought to the claim it was merged into.
unsigned as (update complaints set answered_by = null where case_id = %(case)s),
carried as (update complaints set kept = true
            where case_id = (select merged_into from cases where id = %(case)s)),
raised as (update incidents set detail = 'Erased.' where case_id = %(case)s),
recorded as (update record set detail = '{}', salt = null where case_id = %(case)s returning id),
explained as (delete from rationales where record_id in (table recorded))
update cases set erased_at = now(), problem = 'Its personal information has been erased.',
                 closed_as = 'erased', claimant = '{}', contact = null, policy_number = null,
                 contact_shared_at = null, sender = null, phones = '{}',
                 event = null, event_chosen = false, own_postcode = null, peril = null,
                 other_perils = '{}', lost_from = null, lost_to = null,
                 policy_key = null, content_hash = 'erased', danger = 0, status = 'closed'
where id = %(case)s
