-- For each page, the spans that are our own letters' words. It is null until they are looked for.
-- Documents that are here already keep being read whole, so that their steps replay.
alter table documents add column ours jsonb default '[]';
alter table documents alter column ours drop default;
