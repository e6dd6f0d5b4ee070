-- What unfiled mail pleads, and whether a mailbox's server checks senders.

alter table unfiled_mail add flags text[] not null default '{}';

alter table taken_mail add checked boolean;  -- it had Authentication-Results; null if not known
create index latest_taken_mail on taken_mail (source, taken_at) where checked is not null;
