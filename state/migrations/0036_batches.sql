-- A batch's letters are found by their approvals, since a claim may leave the event afterwards.
create index record_by_batch on record ((detail ->> 'event'))
    where action = 'approve' and detail ? 'batch';
