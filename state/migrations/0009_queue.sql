-- Indexes that let a page of the queue, a search or a chart read only the rows that it shows.

-- The queue's order. A claim with no deadline comes last.
create index cases_by_urgency on cases ((-danger), coalesce(next_due, '9999-12-31'), arrival);
create index cases_by_deadline on cases (coalesce(next_due, '9999-12-31'), arrival);
create index on cases (status, (-danger), coalesce(next_due, '9999-12-31'), arrival);
create index on cases (assigned_to, (-danger), coalesce(next_due, '9999-12-31'), arrival);
create index on cases (received_at);

create index on cases (upper(id) text_pattern_ops);
create index on cases (policy_key text_pattern_ops);

-- A name's words without case, accents or apostrophes, since nobody hears those on the phone.
create function name_words(name text) returns tsvector immutable parallel safe
return array_to_tsvector(array_remove(regexp_split_to_array(
    left(regexp_replace(lower(normalize(name, nfkd)), '[\u0300-\u036f''\u2019]', '', 'g'), 200),
    '\W+'), ''));

-- Matches a name in which each typed word starts some word. Null if no word was typed.
create function name_query(typed text) returns tsquery immutable parallel safe
return (select string_agg(quote_literal(word) || ':*', '&')::tsquery
        from unnest(tsvector_to_array(name_words(typed))) as word);

create index on cases using gin (name_words(claimant ->> 'name'));
create index on terms using gin (name_words(holder ->> 'name')) where superseded_at is null;

create index on findings (case_id) where envelope_id is null;
create index on record (case_id) where action in ('edit', 'reject');
