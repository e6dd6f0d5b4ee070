-- The schema that state/migrations adds up to, for reading. `make schema` writes this file.
-- The migrations say why, and state/db/grants.sql says what each agent may select.
-- The tables of the job queue and of the checkpoints are their libraries', and are left out.

CREATE FUNCTION address_key(person jsonb) RETURNS text
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN NULLIF(regexp_replace(lower((person ->> 'address'::text)), '\W'::text, ''::text, 'g'::text), ''::text);

CREATE FUNCTION confirmed_contact(claim text) RETURNS jsonb
    LANGUAGE plpgsql STABLE
    AS $$
declare
    shared jsonb;
begin
    if (select max(contact_shared_at) from cases) is not null then
        select contact into shared from cases join customer_claims(claim) using (id)
        where contact_shared_at is not null order by contact_shared_at desc, id limit 1;
    end if;
    return coalesce(shared, (select contact from cases where id = claim));
end $$;

CREATE FUNCTION copy_loss(claim text, question text) RETURNS void
    LANGUAGE plpgsql
    AS $$
declare
    stands constant jsonb := standing_finding(claim, question);
begin
    if question = 'peril' then
        update cases set peril = stands ->> 'peril',
            other_perils = array(select jsonb_array_elements_text(stands -> 'alternatives'))
        where id = claim;
    else  -- the times are written in the policy's zone
        update cases set lost_from = left(stands ->> 'earliest', 10)::date,
            lost_to = left(stands ->> 'latest', 10)::date
        where id = claim;
    end if;
end $$;

CREATE UNLOGGED TABLE passes (
    token_hash bytea NOT NULL,
    agent text NOT NULL,
    role name NOT NULL,
    case_id text NOT NULL,
    terms bigint[] NOT NULL,
    wordings text[] NOT NULL,
    clauses text[] NOT NULL,
    expires_at timestamp with time zone NOT NULL
);

CREATE FUNCTION current_pass() RETURNS passes
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'pg_temp'
    BEGIN ATOMIC
 SELECT passes.token_hash,
     passes.agent,
     passes.role,
     passes.case_id,
     passes.terms,
     passes.wordings,
     passes.clauses,
     passes.expires_at
    FROM passes
   WHERE ((passes.token_hash = sha256(convert_to(current_setting('claimsdesk.pass'::text, true), 'UTF8'::name))) AND (passes.role = SESSION_USER) AND (passes.expires_at > statement_timestamp()));
END;

CREATE FUNCTION possible_claims(claim text) RETURNS TABLE(id text, sure boolean)
    LANGUAGE plpgsql STABLE
    AS $$
declare
    me record;
begin
    return query select claim, true;
    for me in select distinct * from claim_customers where case_id = claim loop
        return query select o.case_id, o.sure and me.sure and (
            (o.policy_key = me.policy_key) is true or names_agree(o.person, me.person) is not null
            or not exists (select from terms t where email_key(t.holder) = email_key(me.person)
                and false in (names_agree(t.holder, o.person), names_agree(t.holder, me.person))))
        from claim_customers o
        where o.policy_key = me.policy_key or same_customer(o.person, me.person);
    end loop;
end $$;

CREATE FUNCTION customer_claims(claim text) RETURNS TABLE(id text)
    LANGUAGE sql STABLE
    BEGIN ATOMIC
 SELECT p.id
    FROM possible_claims(customer_claims.claim) p(id, sure)
   WHERE p.sure;
END;

CREATE TABLE holds (
    case_id text NOT NULL,
    source text NOT NULL,
    lifted_at timestamp with time zone,
    by_channel boolean DEFAULT false NOT NULL,
    placed_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL
);

CREATE FUNCTION customer_holds(claim text) RETURNS SETOF holds
    LANGUAGE plpgsql STABLE
    AS $$
declare
    linked holds;
begin
    if not exists (select from holds) then
        return;
    end if;
    return query select * from own_holds(claim);
    for linked in
        select * from holds
        where case_id = any(array(select id from linked_claims(claim)))
          and (lifted_at is null or by_channel)
    loop
        continue when linked.case_id in (select id from possible_claims(claim));
        select max(contact_shared_at), count(*) > 0 into linked.lifted_at, linked.by_channel
        from cases join customer_claims(claim) using (id) where contact_shared_at > linked.placed_at;
        return next linked;
    end loop;
end $$;

CREATE FUNCTION email_key(person jsonb) RETURNS text
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN lower((person ->> 'email'::text));

CREATE FUNCTION erasing() RETURNS boolean
    LANGUAGE sql STABLE
    RETURN COALESCE((current_setting('claimsdesk.erasing'::text, true) = 'on'::text), false);

CREATE TABLE cases (
    id text NOT NULL,
    arrival bigint NOT NULL,
    thread_id uuid NOT NULL,
    past_threads uuid[] DEFAULT '{}'::uuid[] NOT NULL,
    version integer DEFAULT 0 NOT NULL,
    status text NOT NULL,
    content_hash text,
    problem text,
    policy_number text,
    policy_key text,
    received_at timestamp with time zone NOT NULL,
    claimant jsonb DEFAULT '{}'::jsonb NOT NULL,
    contact jsonb,
    closed_as text,
    events integer DEFAULT 0 NOT NULL,
    dispatches integer DEFAULT 0 NOT NULL,
    handled_in integer DEFAULT 0 NOT NULL,
    record_length integer DEFAULT 0 NOT NULL,
    record_head bytea DEFAULT '\x'::bytea NOT NULL,
    erased_at timestamp with time zone,
    assigned_to text,
    danger smallint DEFAULT 0 NOT NULL,
    next_due date,
    contact_shared_at timestamp with time zone,
    sender text,
    merged_into text,
    phones text[] DEFAULT '{}'::text[] NOT NULL,
    event text,
    event_chosen boolean DEFAULT false NOT NULL,
    own_postcode text,
    postcode text,
    peril text,
    other_perils text[] DEFAULT '{}'::text[] NOT NULL,
    lost_from date,
    lost_to date,
    sealed_in integer DEFAULT 0 NOT NULL,
    CONSTRAINT cases_check CHECK ((((content_hash IS NULL) OR (erased_at IS NOT NULL)) = (problem IS NOT NULL))),
    CONSTRAINT cases_sender_check CHECK ((sender = ANY (ARRAY['policyholder'::text, 'insured'::text]))),
    CONSTRAINT cases_status_check CHECK ((status = ANY (ARRAY['invalid_input'::text, 'queued'::text, 'assessing'::text, 'partially_assessed'::text, 'with_person'::text, 'awaiting_release'::text, 'awaiting_customer'::text, 'released'::text, 'closed'::text])))
);

CREATE FUNCTION event_due(c cases) RETURNS text
    LANGUAGE plpgsql STABLE
    AS $$
begin
    if c.merged_into is not null or c.problem is not null then
        return null;
    elsif c.event_chosen or c.peril is null then
        return c.event;
    end if;
    return (select code from events e
            where c.postcode = any(e.postcodes) and e.perils && (c.peril || c.other_perils)
              and c.lost_from <= e.last_day and c.lost_to >= e.first_day
              and c.lost_to - c.lost_from <= 31
            order by code is not distinct from c.event desc, c.peril = any(e.perils) desc, declared_at
            limit 1);
end $$;

CREATE FUNCTION follow_loss() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
    perform copy_loss(new.case_id, new.key);
    return null;
end $$;

CREATE FUNCTION found_seal(claim text, sealed integer, salt uuid) RETURNS bytea
    LANGUAGE plpgsql STABLE
    AS $$
begin
    return sha256(convert_to(jsonb_build_array(salt, coalesce((
        select content from found_by_version where case_id = claim and version = sealed
    ), ''))::text, 'UTF8'));
end $$;

CREATE FUNCTION hold_protected_policy() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
    if exists (select from protected_policies where policy_hash = policy_hash(new.policy_key))
       and not exists (select from own_holds(new.id)) then
        insert into holds values (new.id, 'inherited:erased');
    end if;
    return null;
end $$;

CREATE FUNCTION shared_details(claim text) RETURNS TABLE(policies text[], claims text[])
    LANGUAGE plpgsql STABLE
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
begin
    return query
    with people as (
        select claimant as person, phones from cases where id = claim
        union all
        select t.holder, case when t.superseded_at is null then t.phones end
        from cases c join terms t using (policy_key)
        where c.id = claim and c.sender is distinct from 'insured'
    ), details (email, address, phone) as (
        select email_key(person), null, null::text[] from people where email_key(person) <> ''
        union select null, address_key(person), null from people where address_key(person) <> ''
        union select null, null, array[unnest(phones)] from people
    )
    select held.keys, sent.ids from details d, lateral (
        select array_agg(distinct policy_key) as keys, count(distinct policy_key) as spread from (
            select policy_key from terms
            where email_key(holder) = d.email or address_key(holder) = d.address
               or phones && d.phone and superseded_at is null limit 1000) t
    ) held, lateral (
        select array_agg(id) as ids, count(distinct policy_key) as spread from (
            select id, policy_key from cases
            where email_key(claimant) = d.email or address_key(claimant) = d.address
               or phones && d.phone limit 1000) c
    ) sent
    where greatest(held.spread, sent.spread) <= 20;
end $$;

CREATE FUNCTION linked_claims(claim text) RETURNS TABLE(id text)
    LANGUAGE sql STABLE
    BEGIN ATOMIC
 SELECT other.other
    FROM shared_details(linked_claims.claim) shared_details(policies, claims),
     LATERAL unnest((shared_details.claims || ARRAY( SELECT c.id
            FROM cases c
           WHERE ((c.policy_key = ANY (shared_details.policies)) AND (c.sender IS DISTINCT FROM 'insured'::text))))) other(other)
   WHERE (other.other <> linked_claims.claim);
END;

CREATE FUNCTION may_send(letter bigint) RETURNS boolean
    LANGUAGE plpgsql STABLE
    AS $$
declare
    d drafts;
begin
    select * into d from drafts where id = letter;
    if d.appointment_id is null then
        return may_write(d.case_id, d.recipient) and not exists (
            select from appointments a join suppliers s on s.id = supplier_id
            where a.case_id = d.case_id and lower(s.email) = email_key(d.recipient));
    end if;
    return not sender_in_doubt(d.case_id) and not on_hold(d.case_id) and exists (
        select from appointments a join suppliers s on s.id = supplier_id
        where (a.id, a.case_id) = (d.appointment_id, d.case_id)
          and jsonb_strip_nulls(d.recipient) = jsonb_build_object('name', s.name, 'email', s.email)
          and a.cancelled = (d.kind = 'cancellation')
          and (a.cancelled or may_write(d.case_id, d.plan #> '{instruction,reach}')));
end $$;

CREATE FUNCTION on_hold(claim text) RETURNS boolean
    LANGUAGE sql STABLE
    RETURN (EXISTS (SELECT FROM customer_holds(on_hold.claim) customer_holds(case_id, source, lifted_at, by_channel) WHERE ((customer_holds.lifted_at IS NULL) OR (NOT (EXISTS (SELECT FROM (cases JOIN customer_claims(on_hold.claim) customer_claims(id) USING (id)) WHERE (cases.contact_shared_at IS NOT NULL)))))));

CREATE FUNCTION sender_in_doubt(claim text) RETURNS boolean
    LANGUAGE plpgsql STABLE
    AS $$
begin
    return exists (
        select from cases c
        where id = claim and sender is null and jsonb_strip_nulls(claimant) <> '{}'
          and exists (select from terms where policy_key = c.policy_key)
          and not exists (select from policy_holders h
                          where h.policy_key = c.policy_key and same_details(claimant, holder)));
end $$;

CREATE FUNCTION may_write(claim text, recipient jsonb) RETURNS boolean
    LANGUAGE sql STABLE
    RETURN ((NOT sender_in_doubt(claim)) AND (NOT on_hold(claim)) AND (jsonb_strip_nulls(recipient) = jsonb_strip_nulls(COALESCE(confirmed_contact(claim), (SELECT cases.claimant FROM cases WHERE ((cases.id = may_write.claim) AND ((cases.sender = 'insured'::text) OR (cases.policy_key IS NULL)))), recipient))));

CREATE FUNCTION name_words(name text) RETURNS tsvector
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN array_to_tsvector(array_remove(regexp_split_to_array("left"(regexp_replace(lower(NORMALIZE(name, NFKD)), '[\u0300-\u036f''\u2019]'::text, ''::text, 'g'::text), 200), '\W+'::text), ''::text));

CREATE FUNCTION names_agree(one jsonb, other jsonb) RETURNS boolean
    LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE
    AS $$
declare
    titles constant text[] := '{mr,mrs,ms,miss,mx,dr,and}';
    a constant tsvector := ts_delete(name_words(one ->> 'name'), titles);
    b constant tsvector := ts_delete(name_words(other ->> 'name'), titles);
    only_a constant text[] := tsvector_to_array(ts_delete(a, tsvector_to_array(b)));
    only_b constant text[] := tsvector_to_array(ts_delete(b, tsvector_to_array(a)));
begin
    if a is null or b is null or a = b then
        return a = b;
    end if;
    return cardinality(only_a) < length(a) and (
        select count(distinct x) = cardinality(only_a) or count(distinct y) = cardinality(only_b)
        from unnest(only_a) x, unnest(only_b) y where starts_with(x, y) or starts_with(y, x));
end $$;

CREATE FUNCTION own_holds(claim text) RETURNS SETOF holds
    LANGUAGE sql STABLE
    BEGIN ATOMIC
 SELECT holds.case_id,
     holds.source,
     holds.lifted_at,
     holds.by_channel,
     holds.placed_at
    FROM holds
   WHERE ((holds.case_id IN ( SELECT possible_claims.id
            FROM possible_claims(own_holds.claim) possible_claims(id, sure))) AND ((holds.lifted_at IS NULL) OR holds.by_channel));
END;

CREATE FUNCTION person_words(person jsonb) RETURNS tsvector
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN (name_words(COALESCE((person ->> 'name'::text), ''::text)) || name_words(COALESCE((person ->> 'address'::text), ''::text)));

CREATE FUNCTION place_claim() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
    new.postcode := coalesce(new.own_postcode, policy_postcode(new.policy_key, new.lost_to));
    return new;
end $$;

CREATE FUNCTION policy_hash(policy_key text) RETURNS bytea
    LANGUAGE sql STABLE PARALLEL SAFE
    RETURN sha256(convert_to(policy_key, 'UTF8'::name));

CREATE FUNCTION policy_postcode(policy text, day date) RETURNS text
    LANGUAGE plpgsql STABLE
    AS $$
begin
    return (select postcode from terms
            where policy_key = policy and superseded_at is null and postcode is not null
            order by (day between starts::date and ends::date) is true desc, starts desc limit 1);
end $$;

CREATE FUNCTION recount_case() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
    insert into uncounted values (coalesce(new.id, old.id));
    return null;
end $$;

CREATE FUNCTION recount_owner() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
    insert into uncounted values (coalesce(new.case_id, old.case_id));
    return null;
end $$;

CREATE FUNCTION recount_sender() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
    insert into uncounted select case_id from drafts where id = new.draft_id;
    return null;
end $$;

CREATE FUNCTION refuse_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
    raise exception '% is append-only', tg_table_name;
end $$;

CREATE FUNCTION remember_thread() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
    new.past_threads := old.past_threads || old.thread_id;
    return new;
end $$;

CREATE FUNCTION require_approval() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
declare
    slot constant text := '\[name\W+of\W+the\W+person\W+who\W+releases\W+this\W+letter\]';
    signer constant text := translate(new.approved_by, '[]', '()');
begin
    if not exists (select from releasable r
                   where (r.draft_id, r.approved_by) = (new.draft_id, new.approved_by)) then
        raise exception 'draft % has no current approval', new.draft_id;
    end if;
    if new.text <> (select array_to_string(regexp_split_to_array(text, slot), signer)
                    from drafts where id = new.draft_id) then
        raise exception 'this is not the text of draft %, signed by its approver', new.draft_id;
    end if;
    return new;
end $$;

CREATE FUNCTION require_known_sender() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
    if sender_in_doubt(new.case_id) then
        raise exception 'nobody has confirmed who wrote claim %', new.case_id;
    end if;
    return new;
end $$;

CREATE FUNCTION require_new_wording() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
    if not exists (select from wordings where id = new.wording_id and published_at = now()) then
        raise exception 'wording % is already published', new.wording_id;
    end if;
    return new;
end $$;

CREATE FUNCTION require_promised() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
declare
    letter record;
    earlier numeric;
begin
    -- A write, so that two payments at once conflict at any isolation level.
    update cases set events = events where id = new.case_id;
    select d.id, d.kind, d.plan -> 'payment' as payment, o.delivery into letter
    from drafts d join outbox o on o.draft_id = d.id
    where d.case_id = new.case_id and d.id::text = new.key and d.subject <> 'claim'
      and o.delivery <> 'abandoned';
    if new.value::numeric is distinct from (letter.payment ->> 'amount')::numeric then
        raise check_violation using message = 'no released letter promises this payment';
    end if;
    if letter.kind = 'settlement' and (letter.delivery <> 'sent' or exists (
        select from drafts d join outbox o on o.draft_id = d.id
        where d.case_id = new.case_id and d.kind = 'settlement' and d.id > letter.id
          and o.delivery <> 'abandoned'))
    then
        raise check_violation using message = 'this offer was not sent, or a later one was';
    end if;
    select coalesce(sum(p.value::numeric), 0) into earlier
    from proposals p join drafts d on d.case_id = p.case_id and d.id::text = p.key
    where p.case_id = new.case_id and p.state <> 'withdrawn'
      and (d.plan #>> '{payment,kind}' = 'goodwill') = (letter.payment ->> 'kind' = 'goodwill');
    if earlier > (letter.payment ->> 'earlier')::numeric then
        raise check_violation using message = 'this letter does not count every earlier payment';
    end if;
    return new;
end $$;

CREATE FUNCTION require_safe_recipient() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
    if may_send(new.draft_id) is not true then
        raise exception 'letter % may not go to its recipient now', new.draft_id;
    end if;
    return new;
end $$;

CREATE FUNCTION same_customer(one jsonb, other jsonb) RETURNS boolean
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN (((email_key(one) = email_key(other)) AND (names_agree(one, other) IS NOT FALSE)) OR ((address_key(one) = address_key(other)) AND names_agree(one, other)));

CREATE FUNCTION same_details(one jsonb, other jsonb) RETURNS boolean
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN COALESCE((email_key(one) = email_key(other)), names_agree(one, other), (address_key(one) = address_key(other)), false);

CREATE FUNCTION skip_if_erased() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
    if exists (select from cases where id = new.case_id and erased_at is not null) then
        return null;
    end if;
    return new;
end $$;

CREATE FUNCTION standing_finding(claim text, question text) RETURNS jsonb
    LANGUAGE plpgsql STABLE
    AS $$
begin
    return (select body from findings
            where case_id = claim and key = question and withdrawn_in is null
            order by case when body #>> '{citations,0,source}' = 'person' then id end desc nulls last,
                     body ->> 'firm' = 'false', id
            limit 1);
end $$;

CREATE FUNCTION trigrams(key text) RETURNS text[]
    LANGUAGE sql IMMUTABLE STRICT PARALLEL SAFE
    RETURN ARRAY(SELECT substr(trigrams.key, n.n, 3) AS substr FROM generate_series(1, (length(trigrams.key) - 2)) n(n));

CREATE TABLE accounts (
    case_id text NOT NULL,
    form jsonb NOT NULL
);

CREATE TABLE activations (
    id bigint NOT NULL,
    version integer,
    activated_by text NOT NULL,
    activated_at timestamp with time zone DEFAULT now() NOT NULL
);

ALTER TABLE activations ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME activations_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE agent_logins (
    agent text NOT NULL,
    role name NOT NULL,
    password text NOT NULL
);

CREATE TABLE appointments (
    id bigint NOT NULL,
    case_id text NOT NULL,
    supplier_id text NOT NULL,
    trade text NOT NULL,
    job text NOT NULL,
    site text,
    appointed_at timestamp with time zone DEFAULT now() NOT NULL,
    cancelled boolean DEFAULT false NOT NULL,
    reported boolean DEFAULT false NOT NULL,
    unread boolean DEFAULT false NOT NULL,
    CONSTRAINT appointments_trade_check CHECK ((trade = ANY (ARRAY['assessor'::text, 'repairer'::text, 'make_safe'::text])))
);

ALTER TABLE appointments ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME appointments_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE approvals (
    draft_id bigint NOT NULL,
    case_version integer NOT NULL,
    draft_hash text NOT NULL,
    approved_by text NOT NULL,
    approved_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT approvals_approved_by_check CHECK ((approved_by ~ '\S'::text))
);

ALTER TABLE cases ALTER COLUMN arrival ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME cases_arrival_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE terms (
    id bigint NOT NULL,
    policy_key text NOT NULL,
    policy_number text NOT NULL,
    starts timestamp with time zone NOT NULL,
    ends timestamp with time zone NOT NULL,
    term jsonb NOT NULL,
    holder jsonb NOT NULL,
    imported_at timestamp with time zone DEFAULT now() NOT NULL,
    superseded_at timestamp with time zone,
    phones text[] DEFAULT '{}'::text[] NOT NULL,
    postcode text
);

CREATE VIEW policy_holders AS
 SELECT policy_key,
    holder
   FROM terms t
  WHERE (names_agree(holder, ( SELECT terms.holder
           FROM terms
          WHERE ((terms.policy_key = t.policy_key) AND (terms.superseded_at IS NULL))
          ORDER BY terms.starts DESC
         LIMIT 1)) IS NOT FALSE);

CREATE VIEW claim_customers AS
 SELECT c.id AS case_id,
    h.policy_key,
    h.holder AS person,
    (NOT sender_in_doubt(c.id)) AS sure
   FROM (cases c
     JOIN policy_holders h USING (policy_key))
  WHERE (c.sender IS DISTINCT FROM 'insured'::text)
UNION ALL
 SELECT c.id AS case_id,
    NULL::text AS policy_key,
    c.claimant AS person,
    true AS sure
   FROM cases c
  WHERE ((NOT (EXISTS ( SELECT
           FROM terms
          WHERE (terms.policy_key = c.policy_key)))) OR (c.sender = 'insured'::text) OR sender_in_doubt(c.id));

CREATE TABLE clauses (
    wording_id text NOT NULL,
    id text NOT NULL,
    "position" integer NOT NULL,
    body jsonb NOT NULL
);

CREATE TABLE clock_runs (
    case_id text NOT NULL,
    clock text NOT NULL,
    number integer NOT NULL,
    due date NOT NULL,
    met_on date
);

CREATE TABLE complaints (
    case_id text NOT NULL,
    noted timestamp with time zone NOT NULL,
    number integer NOT NULL,
    received date NOT NULL,
    acknowledged date,
    due date NOT NULL,
    responded date,
    issue text,
    outcome text,
    payment numeric,
    answered_by text,
    kept boolean DEFAULT false NOT NULL
);

CREATE TABLE counted (
    case_id text NOT NULL,
    received_at timestamp with time zone NOT NULL,
    facts text[] NOT NULL,
    deadlines text[] NOT NULL,
    event text,
    event_facts text[] NOT NULL,
    estimate numeric,
    make_safe boolean NOT NULL
);

CREATE TABLE credentials (
    id bigint NOT NULL,
    secret_hash bytea NOT NULL,
    kind text NOT NULL,
    login text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    CONSTRAINT credentials_kind_check CHECK ((kind = ANY (ARRAY['session'::text, 'token'::text])))
);

ALTER TABLE credentials ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME credentials_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE deadlines (
    case_id text NOT NULL,
    clock text NOT NULL,
    due date NOT NULL
);

CREATE TABLE documents (
    id bigint NOT NULL,
    case_id text NOT NULL,
    name text NOT NULL,
    sha256 text NOT NULL,
    added_in integer NOT NULL,
    moved_in integer,
    moved_to text,
    from_supplier boolean DEFAULT false NOT NULL,
    ours jsonb
);

ALTER TABLE documents ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME documents_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE draft_clauses (
    draft_id bigint NOT NULL,
    id text NOT NULL,
    "position" integer NOT NULL,
    body jsonb NOT NULL,
    page integer GENERATED ALWAYS AS (((body ->> 'page'::text))::integer) STORED NOT NULL,
    waiting boolean GENERATED ALWAYS AS (((body -> 'rules'::text) @> '[{"confirmed": false}]'::jsonb)) STORED,
    suggested boolean NOT NULL,
    on_page boolean NOT NULL,
    reviewed_by text
);

CREATE TABLE drafts (
    id bigint NOT NULL,
    case_id text NOT NULL,
    subject text DEFAULT 'claim'::text NOT NULL,
    kind text NOT NULL,
    plan jsonb NOT NULL,
    text text NOT NULL,
    recipient jsonb NOT NULL,
    confirmed boolean NOT NULL,
    hash text NOT NULL,
    state text DEFAULT 'open'::text NOT NULL,
    added_in integer NOT NULL,
    appointment_id bigint GENERATED ALWAYS AS (((plan #>> '{instruction,appointment}'::text[]))::bigint) STORED,
    CONSTRAINT drafts_state_check CHECK ((state = ANY (ARRAY['open'::text, 'withdrawn'::text, 'rejected'::text, 'released'::text]))),
    CONSTRAINT suppliers_letters_are_apart CHECK ((((appointment_id IS NOT NULL) = (kind = ANY (ARRAY['instruction'::text, 'cancellation'::text]))) AND ((appointment_id IS NOT NULL) = (subject = ANY (ARRAY['assessor'::text, 'repairer'::text, 'make_safe'::text])))))
);

ALTER TABLE drafts ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME drafts_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE emails (
    id bigint NOT NULL,
    case_id text NOT NULL,
    key text NOT NULL,
    name text NOT NULL,
    sender text,
    sent_at timestamp with time zone NOT NULL,
    text text NOT NULL,
    content bytea NOT NULL,
    state text NOT NULL,
    message_id text,
    refers_to text[] DEFAULT '{}'::text[] NOT NULL,
    reason text,
    flags text[] DEFAULT '{}'::text[] NOT NULL,
    appointment_id bigint,
    CONSTRAINT emails_state_check CHECK ((state = ANY (ARRAY['read'::text, 'waiting'::text, 'set_aside'::text])))
);

ALTER TABLE emails ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME emails_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE envelopes (
    id bigint NOT NULL,
    case_id text NOT NULL,
    step text NOT NULL,
    rests_on jsonb NOT NULL,
    unestablished text[] DEFAULT '{}'::text[] NOT NULL,
    suggests text,
    failure text,
    added_in integer NOT NULL,
    withdrawn_in integer
);

ALTER TABLE envelopes ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME envelopes_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE event_record (
    id bigint NOT NULL,
    code text NOT NULL,
    at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    action text NOT NULL,
    actor text NOT NULL,
    permission text NOT NULL,
    event jsonb NOT NULL,
    reason text NOT NULL
);

ALTER TABLE event_record ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME event_record_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE events (
    code text NOT NULL,
    first_day date NOT NULL,
    last_day date NOT NULL,
    perils text[] NOT NULL,
    postcodes text[] NOT NULL,
    checklist text[],
    paragraph text DEFAULT ''::text NOT NULL,
    declared_by text NOT NULL,
    declared_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    CONSTRAINT events_check CHECK ((last_day >= first_day)),
    CONSTRAINT events_code_check CHECK ((code = upper(code))),
    CONSTRAINT events_perils_check CHECK ((perils <> '{}'::text[])),
    CONSTRAINT events_postcodes_check CHECK ((postcodes <> '{}'::text[]))
);

CREATE TABLE files (
    sha256 text NOT NULL,
    content bytea NOT NULL,
    scan jsonb
);

CREATE TABLE findings (
    id bigint NOT NULL,
    case_id text NOT NULL,
    envelope_id bigint,
    key text NOT NULL,
    body jsonb NOT NULL,
    fit_for_letter boolean NOT NULL,
    added_in integer NOT NULL,
    withdrawn_in integer,
    CONSTRAINT findings_body_check CHECK ((jsonb_array_length((body -> 'citations'::text)) > 0))
);

ALTER TABLE findings ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME findings_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE VIEW found_by_version AS
 SELECT case_id,
    version,
    (jsonb_agg(said ORDER BY kind, id))::text AS content
   FROM ( SELECT envelopes.case_id,
            envelopes.added_in AS version,
            1 AS kind,
            envelopes.id,
            jsonb_build_array(envelopes.id, envelopes.step, envelopes.rests_on, envelopes.unestablished, envelopes.suggests, envelopes.failure) AS said
           FROM envelopes
        UNION ALL
         SELECT findings.case_id,
            findings.added_in,
            2,
            findings.id,
            jsonb_build_array(findings.id, findings.envelope_id, findings.key, findings.body, findings.fit_for_letter) AS jsonb_build_array
           FROM findings
        UNION ALL
         SELECT envelopes.case_id,
            envelopes.withdrawn_in,
            3,
            envelopes.id,
            jsonb_build_array('envelope', envelopes.id) AS jsonb_build_array
           FROM envelopes
          WHERE (envelopes.withdrawn_in IS NOT NULL)
        UNION ALL
         SELECT findings.case_id,
            findings.withdrawn_in,
            4,
            findings.id,
            jsonb_build_array('finding', findings.id) AS jsonb_build_array
           FROM findings
          WHERE (findings.withdrawn_in IS NOT NULL)) changed
  GROUP BY case_id, version;

CREATE TABLE incidents (
    id bigint NOT NULL,
    key text NOT NULL,
    case_id text,
    kind text NOT NULL,
    detail text NOT NULL,
    opened_at timestamp with time zone DEFAULT now() NOT NULL,
    resolved_by text,
    resolved_at timestamp with time zone,
    resolution text
);

ALTER TABLE incidents ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME incidents_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE itemisations (
    case_id text NOT NULL,
    added_in integer NOT NULL,
    items jsonb NOT NULL,
    CONSTRAINT itemisations_items_check CHECK ((jsonb_array_length(items) > 0))
);

CREATE TABLE lodgements (
    case_id text NOT NULL,
    digest text NOT NULL,
    raw text NOT NULL,
    problem text,
    received_at timestamp with time zone DEFAULT now() NOT NULL
);

CREATE TABLE messages (
    case_id text NOT NULL,
    number integer NOT NULL,
    text text NOT NULL,
    received_at timestamp with time zone NOT NULL,
    added_in integer NOT NULL,
    moved_in integer,
    moved_to text,
    earlier_receipts jsonb DEFAULT '[]'::jsonb NOT NULL,
    asked jsonb DEFAULT '[]'::jsonb NOT NULL,
    questions jsonb DEFAULT '[]'::jsonb NOT NULL,
    only_thanks boolean DEFAULT false NOT NULL
);

CREATE TABLE migrations (
    name text NOT NULL,
    applied_at timestamp with time zone DEFAULT now() NOT NULL
);

CREATE TABLE models (
    version integer NOT NULL,
    weights bytea NOT NULL,
    trial jsonb NOT NULL,
    fitted_at timestamp with time zone DEFAULT now() NOT NULL
);

CREATE TABLE outbox (
    draft_id bigint NOT NULL,
    approved_by text NOT NULL,
    text text NOT NULL,
    released_at timestamp with time zone DEFAULT now() NOT NULL,
    delivery text DEFAULT 'pending'::text NOT NULL,
    problem text,
    failures integer DEFAULT 0 NOT NULL,
    retry_at timestamp with time zone,
    moves integer DEFAULT 0 NOT NULL,
    sent_at timestamp with time zone,
    sending_by text,
    strikes integer DEFAULT 0 NOT NULL,
    CONSTRAINT outbox_delivery_check CHECK ((delivery = ANY (ARRAY['pending'::text, 'sending'::text, 'sent'::text, 'refused'::text, 'uncertain'::text, 'abandoned'::text])))
);

CREATE TABLE period_tallies (
    span interval NOT NULL,
    starts timestamp with time zone NOT NULL,
    fact text NOT NULL,
    total bigint NOT NULL
);

CREATE TABLE proposals (
    id bigint NOT NULL,
    case_id text NOT NULL,
    envelope_id bigint,
    action text NOT NULL,
    value text NOT NULL,
    state text DEFAULT 'open'::text NOT NULL,
    shelved boolean DEFAULT false NOT NULL,
    released_by text,
    released_at timestamp with time zone,
    exported_in text,
    key text,
    CONSTRAINT payments_are_keyed CHECK (((action = 'pay'::text) = (key IS NOT NULL))),
    CONSTRAINT proposals_check CHECK (((state = 'released'::text) = (released_by IS NOT NULL))),
    CONSTRAINT proposals_check1 CHECK (((exported_in IS NULL) OR (state = 'released'::text))),
    CONSTRAINT proposals_state_check CHECK ((state = ANY (ARRAY['open'::text, 'released'::text, 'withdrawn'::text])))
);

ALTER TABLE proposals ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME proposals_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE protected_policies (
    policy_hash bytea NOT NULL
);

CREATE TABLE rationales (
    record_id bigint NOT NULL,
    text text NOT NULL
);

CREATE TABLE record (
    id bigint NOT NULL,
    case_id text NOT NULL,
    key text NOT NULL,
    at timestamp with time zone NOT NULL,
    case_version integer NOT NULL,
    action text NOT NULL,
    actor text NOT NULL,
    permission text NOT NULL,
    code_version text NOT NULL,
    detail jsonb NOT NULL,
    number integer NOT NULL,
    salt uuid,
    seal bytea NOT NULL,
    hash bytea NOT NULL,
    found bytea
);

ALTER TABLE record ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME record_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE referrals (
    case_id text NOT NULL,
    purpose text NOT NULL,
    reason text NOT NULL,
    referred_by text NOT NULL,
    referred_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT referrals_purpose_check CHECK ((purpose = ANY (ARRAY['recovery'::text, 'investigation'::text])))
);

CREATE VIEW releasable AS
 SELECT d.id AS draft_id,
    d.case_id,
    a.approved_by
   FROM ((drafts d
     JOIN cases c ON ((c.id = d.case_id)))
     JOIN approvals a ON (((a.draft_id = d.id) AND (a.draft_hash = d.hash) AND (a.case_version = c.version))))
  WHERE ((d.state = 'open'::text) AND d.confirmed AND may_send(d.id));

CREATE TABLE reminders (
    id bigint NOT NULL,
    case_id text NOT NULL,
    due date NOT NULL,
    text text NOT NULL,
    set_by text NOT NULL
);

ALTER TABLE reminders ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME reminders_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE sign_in_attempts (
    login text NOT NULL,
    address text NOT NULL,
    at timestamp with time zone DEFAULT now() NOT NULL
);

CREATE TABLE standing_tallies (
    event text NOT NULL,
    fact text NOT NULL,
    total numeric NOT NULL
);

CREATE TABLE suppliers (
    id text NOT NULL,
    name text NOT NULL,
    trades text[] NOT NULL,
    email text NOT NULL,
    phone text,
    active boolean NOT NULL
);

CREATE TABLE taken_mail (
    source text NOT NULL,
    key text NOT NULL,
    case_id text,
    problem text,
    taken_at timestamp with time zone DEFAULT now() NOT NULL,
    unfiled_id bigint,
    checked boolean,
    CONSTRAINT taken_mail_check CHECK ((num_nonnulls(case_id, problem, unfiled_id) > 0))
);

CREATE TABLE tasks (
    id bigint NOT NULL,
    case_id text NOT NULL,
    reason text NOT NULL,
    opened_at timestamp with time zone DEFAULT now() NOT NULL,
    closed_at timestamp with time zone
);

ALTER TABLE tasks ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME tasks_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

ALTER TABLE terms ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME terms_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE uncounted (
    case_id text NOT NULL
);

CREATE TABLE unfiled_mail (
    id bigint NOT NULL,
    key text NOT NULL,
    name text NOT NULL,
    sender text,
    subject text NOT NULL,
    received_at timestamp with time zone NOT NULL,
    content bytea NOT NULL,
    reason text NOT NULL,
    problem text,
    case_id text,
    state text DEFAULT 'waiting'::text NOT NULL,
    decided_by text,
    decided_at timestamp with time zone,
    flags text[] DEFAULT '{}'::text[] NOT NULL,
    CONSTRAINT unfiled_mail_state_check CHECK ((state = ANY (ARRAY['waiting'::text, 'filed'::text, 'dismissed'::text, 'erased'::text])))
);

ALTER TABLE unfiled_mail ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME unfiled_mail_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE unreported (
    case_id text NOT NULL,
    complained boolean NOT NULL
);

CREATE TABLE users (
    login text NOT NULL,
    name text NOT NULL,
    role text NOT NULL,
    password_hash text,
    disabled boolean DEFAULT false NOT NULL,
    issuer text,
    subject text,
    CONSTRAINT users_check CHECK (((role <> 'system'::text) OR (password_hash IS NULL))),
    CONSTRAINT users_identity_whole CHECK (((issuer IS NULL) = (subject IS NULL))),
    CONSTRAINT users_login_check CHECK ((login = lower(login))),
    CONSTRAINT users_one_way_in CHECK (((issuer IS NULL) OR ((password_hash IS NULL) AND (role <> 'system'::text)))),
    CONSTRAINT users_role_check CHECK ((role = ANY (ARRAY['handler'::text, 'senior'::text, 'auditor'::text, 'system'::text])))
);

CREATE TABLE wordings (
    id text NOT NULL,
    amends text,
    losses_from date,
    hash text NOT NULL,
    header jsonb NOT NULL,
    published_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT wordings_check CHECK (((amends IS NULL) = (losses_from IS NULL)))
);

CREATE VIEW vocabularies WITH (security_barrier='true') AS
 SELECT id,
    hash,
    (header -> 'facts'::text) AS facts,
    ARRAY( SELECT DISTINCT word.word[1] AS word
           FROM clauses c,
            LATERAL jsonb_path_query((jsonb_build_array((c.body -> 'applies'::text)) || jsonb_path_query_array(c.body, '$."rules"[*]."when"'::jsonpath)), '$[*]?(@.type() == "string")'::jsonpath) condition(condition),
            LATERAL regexp_matches(regexp_replace((condition.condition #>> '{}'::text[]), '"[^"]*"|''[^'']*'''::text, ' '::text, 'g'::text), '[a-z][a-z0-9_]*'::text, 'g'::text) word(word)
          WHERE (c.wording_id = w.id)) AS names
   FROM wordings w
  WHERE (id = ANY (( SELECT current_pass.wordings
           FROM current_pass() current_pass(token_hash, agent, role, case_id, terms, wordings, clauses, expires_at))::text[]));

CREATE TABLE wording_drafts (
    id bigint NOT NULL,
    header jsonb NOT NULL,
    pdf_name text NOT NULL,
    pdf bytea NOT NULL,
    pages integer NOT NULL,
    uploaded_by text NOT NULL,
    uploaded_at timestamp with time zone DEFAULT now() NOT NULL,
    published_as text,
    published_by text,
    permission text,
    CONSTRAINT wording_drafts_check CHECK ((num_nulls(published_as, published_by, permission) = ANY (ARRAY[0, 3])))
);

ALTER TABLE wording_drafts ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME wording_drafts_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

ALTER TABLE ONLY accounts
    ADD CONSTRAINT accounts_pkey PRIMARY KEY (case_id);

ALTER TABLE ONLY activations
    ADD CONSTRAINT activations_pkey PRIMARY KEY (id);

ALTER TABLE ONLY agent_logins
    ADD CONSTRAINT agent_logins_pkey PRIMARY KEY (agent);

ALTER TABLE ONLY agent_logins
    ADD CONSTRAINT agent_logins_role_key UNIQUE (role);

ALTER TABLE ONLY appointments
    ADD CONSTRAINT appointments_pkey PRIMARY KEY (id);

ALTER TABLE ONLY approvals
    ADD CONSTRAINT approvals_pkey PRIMARY KEY (draft_id, case_version);

ALTER TABLE ONLY cases
    ADD CONSTRAINT cases_pkey PRIMARY KEY (id);

ALTER TABLE ONLY cases
    ADD CONSTRAINT cases_thread_id_key UNIQUE (thread_id);

ALTER TABLE ONLY clauses
    ADD CONSTRAINT clauses_pkey PRIMARY KEY (wording_id, id);

ALTER TABLE ONLY clock_runs
    ADD CONSTRAINT clock_runs_pkey PRIMARY KEY (case_id, clock, number);

ALTER TABLE ONLY complaints
    ADD CONSTRAINT complaints_pkey PRIMARY KEY (case_id, noted);

ALTER TABLE ONLY counted
    ADD CONSTRAINT counted_pkey PRIMARY KEY (case_id);

ALTER TABLE ONLY credentials
    ADD CONSTRAINT credentials_pkey PRIMARY KEY (id);

ALTER TABLE ONLY credentials
    ADD CONSTRAINT credentials_secret_hash_key UNIQUE (secret_hash);

ALTER TABLE ONLY deadlines
    ADD CONSTRAINT deadlines_pkey PRIMARY KEY (case_id, clock);

ALTER TABLE ONLY documents
    ADD CONSTRAINT documents_pkey PRIMARY KEY (id);

ALTER TABLE ONLY draft_clauses
    ADD CONSTRAINT draft_clauses_pkey PRIMARY KEY (draft_id, id);

ALTER TABLE ONLY drafts
    ADD CONSTRAINT drafts_pkey PRIMARY KEY (id);

ALTER TABLE ONLY emails
    ADD CONSTRAINT emails_case_id_key_key UNIQUE (case_id, key);

ALTER TABLE ONLY emails
    ADD CONSTRAINT emails_pkey PRIMARY KEY (id);

ALTER TABLE ONLY envelopes
    ADD CONSTRAINT envelopes_case_id_added_in_key UNIQUE (case_id, added_in);

ALTER TABLE ONLY envelopes
    ADD CONSTRAINT envelopes_pkey PRIMARY KEY (id);

ALTER TABLE ONLY event_record
    ADD CONSTRAINT event_record_pkey PRIMARY KEY (id);

ALTER TABLE ONLY events
    ADD CONSTRAINT events_pkey PRIMARY KEY (code);

ALTER TABLE ONLY files
    ADD CONSTRAINT files_pkey PRIMARY KEY (sha256);

ALTER TABLE ONLY findings
    ADD CONSTRAINT findings_pkey PRIMARY KEY (id);

ALTER TABLE ONLY holds
    ADD CONSTRAINT holds_pkey PRIMARY KEY (case_id, source);

ALTER TABLE ONLY incidents
    ADD CONSTRAINT incidents_key_key UNIQUE (key);

ALTER TABLE ONLY incidents
    ADD CONSTRAINT incidents_pkey PRIMARY KEY (id);

ALTER TABLE ONLY itemisations
    ADD CONSTRAINT itemisations_pkey PRIMARY KEY (case_id, added_in);

ALTER TABLE ONLY lodgements
    ADD CONSTRAINT lodgements_pkey PRIMARY KEY (case_id, digest);

ALTER TABLE ONLY messages
    ADD CONSTRAINT messages_pkey PRIMARY KEY (case_id, number);

ALTER TABLE ONLY migrations
    ADD CONSTRAINT migrations_pkey PRIMARY KEY (name);

ALTER TABLE ONLY models
    ADD CONSTRAINT models_pkey PRIMARY KEY (version);

ALTER TABLE ONLY outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (draft_id);

ALTER TABLE ONLY passes
    ADD CONSTRAINT passes_pkey PRIMARY KEY (token_hash);

ALTER TABLE ONLY period_tallies
    ADD CONSTRAINT period_tallies_pkey PRIMARY KEY (span, starts, fact);

ALTER TABLE ONLY proposals
    ADD CONSTRAINT proposals_pkey PRIMARY KEY (id);

ALTER TABLE ONLY protected_policies
    ADD CONSTRAINT protected_policies_pkey PRIMARY KEY (policy_hash);

ALTER TABLE ONLY rationales
    ADD CONSTRAINT rationales_pkey PRIMARY KEY (record_id);

ALTER TABLE ONLY record
    ADD CONSTRAINT record_case_id_key_key UNIQUE (case_id, key);

ALTER TABLE ONLY record
    ADD CONSTRAINT record_pkey PRIMARY KEY (id);

ALTER TABLE ONLY referrals
    ADD CONSTRAINT referrals_pkey PRIMARY KEY (case_id, purpose);

ALTER TABLE ONLY reminders
    ADD CONSTRAINT reminders_pkey PRIMARY KEY (id);

ALTER TABLE ONLY standing_tallies
    ADD CONSTRAINT standing_tallies_pkey PRIMARY KEY (event, fact);

ALTER TABLE ONLY suppliers
    ADD CONSTRAINT suppliers_pkey PRIMARY KEY (id);

ALTER TABLE ONLY taken_mail
    ADD CONSTRAINT taken_mail_pkey PRIMARY KEY (source, key);

ALTER TABLE ONLY tasks
    ADD CONSTRAINT tasks_pkey PRIMARY KEY (id);

ALTER TABLE ONLY terms
    ADD CONSTRAINT terms_pkey PRIMARY KEY (id);

ALTER TABLE ONLY unfiled_mail
    ADD CONSTRAINT unfiled_mail_key_key UNIQUE (key);

ALTER TABLE ONLY unfiled_mail
    ADD CONSTRAINT unfiled_mail_pkey PRIMARY KEY (id);

ALTER TABLE ONLY unreported
    ADD CONSTRAINT unreported_pkey PRIMARY KEY (case_id);

ALTER TABLE ONLY users
    ADD CONSTRAINT users_identity_key UNIQUE (issuer, subject);

ALTER TABLE ONLY users
    ADD CONSTRAINT users_pkey PRIMARY KEY (login);

ALTER TABLE ONLY wording_drafts
    ADD CONSTRAINT wording_drafts_pkey PRIMARY KEY (id);

ALTER TABLE ONLY wording_drafts
    ADD CONSTRAINT wording_drafts_published_as_key UNIQUE (published_as);

ALTER TABLE ONLY wordings
    ADD CONSTRAINT wordings_pkey PRIMARY KEY (id);

CREATE UNIQUE INDEX appointed_once ON appointments USING btree (case_id, supplier_id, trade) WHERE (NOT cancelled);

CREATE INDEX appointments_case_id_idx ON appointments USING btree (case_id);

CREATE INDEX cases_address_key_idx ON cases USING btree (address_key(claimant));

CREATE INDEX cases_assigned_to_expr_coalesce_arrival_idx ON cases USING btree (assigned_to, ((- danger)), COALESCE(next_due, '9999-12-31'::date), arrival);

CREATE INDEX cases_by_deadline ON cases USING btree (COALESCE(next_due, '9999-12-31'::date), arrival);

CREATE INDEX cases_by_event ON cases USING btree (event, ((- danger)), COALESCE(next_due, '9999-12-31'::date), arrival) WHERE (event IS NOT NULL);

CREATE INDEX cases_by_peril ON cases USING btree (peril, ((- danger)), COALESCE(next_due, '9999-12-31'::date), arrival) WHERE (peril IS NOT NULL);

CREATE INDEX cases_by_postcode ON cases USING btree (postcode, lost_to) WHERE (postcode IS NOT NULL);

CREATE INDEX cases_by_urgency ON cases USING btree (((- danger)), COALESCE(next_due, '9999-12-31'::date), arrival);

CREATE INDEX cases_contact_shared_at_idx ON cases USING btree (contact_shared_at) WHERE (contact_shared_at IS NOT NULL);

CREATE INDEX cases_email_key_idx ON cases USING btree (email_key(claimant));

CREATE INDEX cases_name_words_idx ON cases USING gin (name_words((claimant ->> 'name'::text)));

CREATE INDEX cases_outside_events ON cases USING btree (postcode, lost_to) WHERE ((event IS NULL) AND (postcode IS NOT NULL));

CREATE INDEX cases_person_words_idx ON cases USING gin (person_words(claimant));

CREATE INDEX cases_phones_idx ON cases USING gin (phones);

CREATE INDEX cases_policy_key_idx ON cases USING btree (policy_key);

CREATE INDEX cases_policy_key_idx1 ON cases USING btree (policy_key text_pattern_ops);

CREATE INDEX cases_received_at_idx ON cases USING btree (received_at);

CREATE INDEX cases_status_expr_coalesce_arrival_idx ON cases USING btree (status, ((- danger)), COALESCE(next_due, '9999-12-31'::date), arrival);

CREATE INDEX cases_upper_idx ON cases USING btree (upper(id));

CREATE INDEX cases_upper_idx1 ON cases USING btree (upper(id) text_pattern_ops);

CREATE INDEX clock_runs_due_idx ON clock_runs USING btree (due);

CREATE INDEX complaints_received_case_id_number_idx ON complaints USING btree (received, case_id, number);

CREATE INDEX counted_make_safe ON counted USING btree (event, received_at, case_id) WHERE make_safe;

CREATE INDEX counted_received_at_idx ON counted USING btree (received_at);

CREATE UNIQUE INDEX current_terms ON terms USING btree (policy_key, starts) WHERE (superseded_at IS NULL);

CREATE INDEX deadlines_due_idx ON deadlines USING btree (due);

CREATE INDEX drafts_appointment_id_idx ON drafts USING btree (appointment_id) WHERE (appointment_id IS NOT NULL);

CREATE INDEX drafts_case_id_idx ON drafts USING btree (case_id);

CREATE INDEX emails_appointment_id_idx ON emails USING btree (appointment_id) WHERE (appointment_id IS NOT NULL);

CREATE INDEX emails_by_message_id ON emails USING btree (message_id);

CREATE INDEX emails_by_reference ON emails USING gin (refers_to);

CREATE INDEX emails_key_idx ON emails USING btree (key);

CREATE INDEX findings_case_id_idx ON findings USING btree (case_id);

CREATE INDEX findings_case_id_idx1 ON findings USING btree (case_id) WHERE (envelope_id IS NULL);

CREATE INDEX latest_taken_mail ON taken_mail USING btree (source, taken_at) WHERE (checked IS NOT NULL);

CREATE INDEX merged_cases ON cases USING btree (merged_into) WHERE (merged_into IS NOT NULL);

CREATE INDEX moved_documents ON documents USING btree (moved_to) WHERE (moved_to IS NOT NULL);

CREATE INDEX moved_messages ON messages USING btree (moved_to) WHERE (moved_to IS NOT NULL);

CREATE UNIQUE INDEX one_copy_of_a_document ON documents USING btree (case_id, sha256, name, moved_in) NULLS NOT DISTINCT;

CREATE UNIQUE INDEX one_envelope_a_step ON envelopes USING btree (case_id, step) WHERE (withdrawn_in IS NULL);

CREATE UNIQUE INDEX one_open_breaker ON incidents USING btree (kind) WHERE ((kind = 'breaker'::text) AND (resolved_at IS NULL));

CREATE UNIQUE INDEX one_open_draft ON drafts USING btree (case_id, subject) WHERE (state = 'open'::text);

CREATE UNIQUE INDEX one_open_proposal ON proposals USING btree (case_id, action) WHERE ((state = 'open'::text) AND (key IS NULL));

CREATE UNIQUE INDEX one_open_task ON tasks USING btree (case_id, reason) WHERE (closed_at IS NULL);

CREATE UNIQUE INDEX one_payment ON proposals USING btree (case_id, key) WHERE (state <> 'withdrawn'::text);

CREATE INDEX proposals_case_id_idx ON proposals USING btree (case_id);

CREATE INDEX record_actor_at_idx ON record USING btree (actor, at) WHERE (action = 'fail'::text);

CREATE INDEX record_by_batch ON record USING btree (((detail ->> 'event'::text))) WHERE ((action = 'approve'::text) AND (detail ? 'batch'::text));

CREATE INDEX record_case_id_idx ON record USING btree (case_id) WHERE (action = ANY (ARRAY['edit'::text, 'reject'::text]));

CREATE INDEX reminders_case_id_idx ON reminders USING btree (case_id);

CREATE INDEX reminders_due_idx ON reminders USING btree (due);

CREATE INDEX sign_in_attempts_at_idx ON sign_in_attempts USING btree (at);

CREATE INDEX terms_address_key_idx ON terms USING btree (address_key(holder));

CREATE INDEX terms_email_key_idx ON terms USING btree (email_key(holder));

CREATE INDEX terms_name_words_idx ON terms USING gin (name_words((holder ->> 'name'::text))) WHERE (superseded_at IS NULL);

CREATE INDEX terms_person_words_idx ON terms USING gin (person_words(holder)) WHERE (superseded_at IS NULL);

CREATE INDEX terms_phones_idx ON terms USING gin (phones) WHERE (superseded_at IS NULL);

CREATE INDEX terms_policy_key_idx ON terms USING btree (policy_key);

CREATE INDEX terms_trigrams_idx ON terms USING gin (trigrams(policy_key)) WHERE (superseded_at IS NULL);

CREATE INDEX uncounted_case_id_idx ON uncounted USING btree (case_id);

CREATE INDEX unexported_proposals ON proposals USING btree (id) WHERE ((state = 'released'::text) AND (exported_in IS NULL));

CREATE INDEX unfiled_mail_by_state ON unfiled_mail USING btree (state, id);

CREATE INDEX unfinished_letters ON outbox USING btree (draft_id) WHERE (delivery <> ALL (ARRAY['sent'::text, 'abandoned'::text]));

CREATE INDEX waiting_tallies ON period_tallies USING btree (span, starts) WHERE (fact = 'status:waiting'::text);

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON activations FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON approvals FOR EACH STATEMENT WHEN ((NOT erasing())) EXECUTE FUNCTION refuse_change();

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON event_record FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON itemisations FOR EACH STATEMENT WHEN ((NOT erasing())) EXECUTE FUNCTION refuse_change();

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON lodgements FOR EACH STATEMENT WHEN ((NOT erasing())) EXECUTE FUNCTION refuse_change();

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON rationales FOR EACH STATEMENT WHEN ((NOT erasing())) EXECUTE FUNCTION refuse_change();

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON record FOR EACH STATEMENT WHEN ((NOT erasing())) EXECUTE FUNCTION refuse_change();

CREATE TRIGGER delivery_gate BEFORE UPDATE OF delivery ON outbox FOR EACH ROW WHEN (((new.delivery = 'sending'::text) AND (old.delivery <> 'sending'::text))) EXECUTE FUNCTION require_safe_recipient();

CREATE TRIGGER follow_loss AFTER INSERT OR UPDATE OF withdrawn_in ON findings FOR EACH ROW WHEN ((new.key = ANY (ARRAY['peril'::text, 'loss_time'::text]))) EXECUTE FUNCTION follow_loss();

CREATE TRIGGER gate BEFORE INSERT ON outbox FOR EACH ROW EXECUTE FUNCTION require_approval();

CREATE TRIGGER gate BEFORE UPDATE OF state ON proposals FOR EACH ROW WHEN ((new.state = 'released'::text)) EXECUTE FUNCTION require_known_sender();

CREATE TRIGGER immutable BEFORE DELETE OR UPDATE OR TRUNCATE ON clauses FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

CREATE TRIGGER immutable BEFORE DELETE OR UPDATE OF case_id, subject, kind, plan, text, recipient, confirmed, hash, added_in OR TRUNCATE ON drafts FOR EACH STATEMENT WHEN ((NOT erasing())) EXECUTE FUNCTION refuse_change();

CREATE TRIGGER immutable BEFORE DELETE OR UPDATE OR TRUNCATE ON models FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

CREATE TRIGGER immutable BEFORE DELETE OR UPDATE OF draft_id, approved_by, text, released_at OR TRUNCATE ON outbox FOR EACH STATEMENT WHEN ((NOT erasing())) EXECUTE FUNCTION refuse_change();

CREATE TRIGGER immutable BEFORE DELETE OR UPDATE OF policy_key, policy_number, starts, ends, term, holder OR TRUNCATE ON terms FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

CREATE TRIGGER immutable BEFORE DELETE OR UPDATE OR TRUNCATE ON wordings FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

CREATE TRIGGER kept_once_published BEFORE DELETE OR UPDATE ON wording_drafts FOR EACH ROW WHEN ((old.published_as IS NOT NULL)) EXECUTE FUNCTION refuse_change();

CREATE TRIGGER never_reopened BEFORE UPDATE ON drafts FOR EACH ROW WHEN (((old.state = ANY (ARRAY['released'::text, 'withdrawn'::text])) OR (new.state = 'open'::text))) EXECUTE FUNCTION refuse_change();

CREATE TRIGGER never_sent_twice BEFORE UPDATE ON outbox FOR EACH ROW WHEN (((old.delivery = 'abandoned'::text) OR ((old.delivery = 'sent'::text) AND (new.delivery <> 'refused'::text)))) EXECUTE FUNCTION refuse_change();

CREATE TRIGGER payment_fixed BEFORE UPDATE ON proposals FOR EACH ROW WHEN (((('pay'::text = old.action) OR ('pay'::text = new.action)) AND (((((old.case_id IS DISTINCT FROM new.case_id) OR (old.action IS DISTINCT FROM new.action)) OR (old.key IS DISTINCT FROM new.key)) OR (old.value IS DISTINCT FROM new.value)) OR ((old.state <> 'open'::text) AND (new.state <> old.state))))) EXECUTE FUNCTION refuse_change();

CREATE TRIGGER payment_kept BEFORE DELETE ON proposals FOR EACH ROW WHEN (((old.action = 'pay'::text) AND (NOT erasing()))) EXECUTE FUNCTION refuse_change();

CREATE TRIGGER place_claim BEFORE UPDATE OF policy_key, own_postcode, lost_to ON cases FOR EACH ROW EXECUTE FUNCTION place_claim();

CREATE TRIGGER promised BEFORE INSERT ON proposals FOR EACH ROW WHEN ((new.action = 'pay'::text)) EXECUTE FUNCTION require_promised();

CREATE TRIGGER protected_policy AFTER INSERT OR UPDATE OF policy_key ON cases FOR EACH ROW EXECUTE FUNCTION hold_protected_policy();

CREATE TRIGGER published_whole BEFORE INSERT ON clauses FOR EACH ROW EXECUTE FUNCTION require_new_wording();

CREATE TRIGGER recount AFTER INSERT OR DELETE ON cases FOR EACH ROW EXECUTE FUNCTION recount_case();

CREATE TRIGGER recount AFTER INSERT OR DELETE OR UPDATE ON deadlines FOR EACH ROW EXECUTE FUNCTION recount_owner();

CREATE TRIGGER recount AFTER INSERT ON envelopes FOR EACH ROW EXECUTE FUNCTION recount_owner();

CREATE TRIGGER recount AFTER INSERT OR UPDATE OF withdrawn_in ON findings FOR EACH ROW WHEN (((new.envelope_id IS NULL) OR (new.key = ANY ('{cover,flag:make_safe}'::text[])))) EXECUTE FUNCTION recount_owner();

CREATE TRIGGER recount AFTER UPDATE OF delivery, sent_at ON outbox FOR EACH ROW WHEN (((old.delivery = 'sent'::text) OR (new.delivery = 'sent'::text))) EXECUTE FUNCTION recount_sender();

CREATE TRIGGER recount AFTER INSERT ON record FOR EACH ROW WHEN ((new.action = ANY ('{edit,reject}'::text[]))) EXECUTE FUNCTION recount_owner();

CREATE TRIGGER recount_details AFTER UPDATE OF received_at, closed_as, erased_at, event ON cases FOR EACH ROW WHEN (((((old.received_at IS DISTINCT FROM new.received_at) OR (old.closed_as IS DISTINCT FROM new.closed_as)) OR (old.erased_at IS DISTINCT FROM new.erased_at)) OR (old.event IS DISTINCT FROM new.event))) EXECUTE FUNCTION recount_case();

CREATE TRIGGER recount_place AFTER UPDATE OF postcode, policy_key, own_postcode, lost_to ON cases FOR EACH ROW WHEN (((new.event IS NOT NULL) AND (old.postcode IS DISTINCT FROM new.postcode))) EXECUTE FUNCTION recount_case();

CREATE TRIGGER recount_status AFTER UPDATE OF status ON cases FOR EACH ROW WHEN (((old.status = ANY ('{awaiting_release,with_person,partially_assessed,invalid_input}'::text[])) <> (new.status = ANY ('{awaiting_release,with_person,partially_assessed,invalid_input}'::text[])))) EXECUTE FUNCTION recount_case();

CREATE TRIGGER remember_thread BEFORE UPDATE OF thread_id ON cases FOR EACH ROW EXECUTE FUNCTION remember_thread();

CREATE TRIGGER stays_erased BEFORE INSERT ON lodgements FOR EACH ROW WHEN ((new.problem IS NOT NULL)) EXECUTE FUNCTION skip_if_erased();

ALTER TABLE ONLY accounts
    ADD CONSTRAINT accounts_case_id_fkey FOREIGN KEY (case_id) REFERENCES cases(id);

ALTER TABLE ONLY activations
    ADD CONSTRAINT activations_version_fkey FOREIGN KEY (version) REFERENCES models(version);

ALTER TABLE ONLY appointments
    ADD CONSTRAINT appointments_case_id_fkey FOREIGN KEY (case_id) REFERENCES cases(id);

ALTER TABLE ONLY appointments
    ADD CONSTRAINT appointments_supplier_id_fkey FOREIGN KEY (supplier_id) REFERENCES suppliers(id);

ALTER TABLE ONLY approvals
    ADD CONSTRAINT approvals_draft_id_fkey FOREIGN KEY (draft_id) REFERENCES drafts(id);

ALTER TABLE ONLY cases
    ADD CONSTRAINT cases_assigned_to_fkey FOREIGN KEY (assigned_to) REFERENCES users(login);

ALTER TABLE ONLY cases
    ADD CONSTRAINT cases_event_fkey FOREIGN KEY (event) REFERENCES events(code);

ALTER TABLE ONLY cases
    ADD CONSTRAINT cases_merged_into_fkey FOREIGN KEY (merged_into) REFERENCES cases(id);

ALTER TABLE ONLY clauses
    ADD CONSTRAINT clauses_wording_id_fkey FOREIGN KEY (wording_id) REFERENCES wordings(id);

ALTER TABLE ONLY clock_runs
    ADD CONSTRAINT clock_runs_case_id_fkey FOREIGN KEY (case_id) REFERENCES cases(id);

ALTER TABLE ONLY complaints
    ADD CONSTRAINT complaints_case_id_fkey FOREIGN KEY (case_id) REFERENCES cases(id);

ALTER TABLE ONLY credentials
    ADD CONSTRAINT credentials_login_fkey FOREIGN KEY (login) REFERENCES users(login);

ALTER TABLE ONLY deadlines
    ADD CONSTRAINT deadlines_case_id_fkey FOREIGN KEY (case_id) REFERENCES cases(id);

ALTER TABLE ONLY documents
    ADD CONSTRAINT documents_case_id_fkey FOREIGN KEY (case_id) REFERENCES cases(id);

ALTER TABLE ONLY documents
    ADD CONSTRAINT documents_moved_to_fkey FOREIGN KEY (moved_to) REFERENCES cases(id);

ALTER TABLE ONLY documents
    ADD CONSTRAINT documents_sha256_fkey FOREIGN KEY (sha256) REFERENCES files(sha256);

ALTER TABLE ONLY draft_clauses
    ADD CONSTRAINT draft_clauses_draft_id_fkey FOREIGN KEY (draft_id) REFERENCES wording_drafts(id) ON DELETE CASCADE;

ALTER TABLE ONLY drafts
    ADD CONSTRAINT drafts_appointment_id_fkey FOREIGN KEY (appointment_id) REFERENCES appointments(id);

ALTER TABLE ONLY drafts
    ADD CONSTRAINT drafts_case_id_fkey FOREIGN KEY (case_id) REFERENCES cases(id);

ALTER TABLE ONLY emails
    ADD CONSTRAINT emails_appointment_id_fkey FOREIGN KEY (appointment_id) REFERENCES appointments(id);

ALTER TABLE ONLY emails
    ADD CONSTRAINT emails_case_id_fkey FOREIGN KEY (case_id) REFERENCES cases(id);

ALTER TABLE ONLY envelopes
    ADD CONSTRAINT envelopes_case_id_fkey FOREIGN KEY (case_id) REFERENCES cases(id);

ALTER TABLE ONLY event_record
    ADD CONSTRAINT event_record_code_fkey FOREIGN KEY (code) REFERENCES events(code);

ALTER TABLE ONLY findings
    ADD CONSTRAINT findings_case_id_fkey FOREIGN KEY (case_id) REFERENCES cases(id);

ALTER TABLE ONLY findings
    ADD CONSTRAINT findings_envelope_id_fkey FOREIGN KEY (envelope_id) REFERENCES envelopes(id);

ALTER TABLE ONLY holds
    ADD CONSTRAINT holds_case_id_fkey FOREIGN KEY (case_id) REFERENCES cases(id);

ALTER TABLE ONLY incidents
    ADD CONSTRAINT incidents_case_id_fkey FOREIGN KEY (case_id) REFERENCES cases(id);

ALTER TABLE ONLY itemisations
    ADD CONSTRAINT itemisations_case_id_fkey FOREIGN KEY (case_id) REFERENCES cases(id);

ALTER TABLE ONLY lodgements
    ADD CONSTRAINT lodgements_case_id_fkey FOREIGN KEY (case_id) REFERENCES cases(id);

ALTER TABLE ONLY messages
    ADD CONSTRAINT messages_case_id_fkey FOREIGN KEY (case_id) REFERENCES cases(id);

ALTER TABLE ONLY messages
    ADD CONSTRAINT messages_moved_to_fkey FOREIGN KEY (moved_to) REFERENCES cases(id);

ALTER TABLE ONLY outbox
    ADD CONSTRAINT outbox_draft_id_fkey FOREIGN KEY (draft_id) REFERENCES drafts(id);

ALTER TABLE ONLY proposals
    ADD CONSTRAINT proposals_case_id_fkey FOREIGN KEY (case_id) REFERENCES cases(id);

ALTER TABLE ONLY proposals
    ADD CONSTRAINT proposals_envelope_id_fkey FOREIGN KEY (envelope_id) REFERENCES envelopes(id);

ALTER TABLE ONLY rationales
    ADD CONSTRAINT rationales_record_id_fkey FOREIGN KEY (record_id) REFERENCES record(id);

ALTER TABLE ONLY record
    ADD CONSTRAINT record_case_id_fkey FOREIGN KEY (case_id) REFERENCES cases(id);

ALTER TABLE ONLY referrals
    ADD CONSTRAINT referrals_case_id_fkey FOREIGN KEY (case_id) REFERENCES cases(id);

ALTER TABLE ONLY reminders
    ADD CONSTRAINT reminders_case_id_fkey FOREIGN KEY (case_id) REFERENCES cases(id);

ALTER TABLE ONLY taken_mail
    ADD CONSTRAINT taken_mail_case_id_fkey FOREIGN KEY (case_id) REFERENCES cases(id);

ALTER TABLE ONLY taken_mail
    ADD CONSTRAINT taken_mail_unfiled_id_fkey FOREIGN KEY (unfiled_id) REFERENCES unfiled_mail(id);

ALTER TABLE ONLY tasks
    ADD CONSTRAINT tasks_case_id_fkey FOREIGN KEY (case_id) REFERENCES cases(id);

ALTER TABLE ONLY unfiled_mail
    ADD CONSTRAINT unfiled_mail_case_id_fkey FOREIGN KEY (case_id) REFERENCES cases(id);

ALTER TABLE ONLY unreported
    ADD CONSTRAINT unreported_case_id_fkey FOREIGN KEY (case_id) REFERENCES cases(id);

ALTER TABLE ONLY wording_drafts
    ADD CONSTRAINT wording_drafts_published_as_fkey FOREIGN KEY (published_as) REFERENCES wordings(id);

ALTER TABLE ONLY wordings
    ADD CONSTRAINT wordings_amends_fkey FOREIGN KEY (amends) REFERENCES wordings(id);

ALTER TABLE accounts ENABLE ROW LEVEL SECURITY;

CREATE POLICY already_sent ON drafts FOR SELECT USING (((case_id = ( SELECT current_pass.case_id
   FROM current_pass() current_pass(token_hash, agent, role, case_id, terms, wordings, clauses, expires_at))) AND (state = 'released'::text)));

ALTER TABLE clauses ENABLE ROW LEVEL SECURITY;

ALTER TABLE documents ENABLE ROW LEVEL SECURITY;

ALTER TABLE drafts ENABLE ROW LEVEL SECURITY;

ALTER TABLE files ENABLE ROW LEVEL SECURITY;

ALTER TABLE findings ENABLE ROW LEVEL SECURITY;

ALTER TABLE itemisations ENABLE ROW LEVEL SECURITY;

ALTER TABLE messages ENABLE ROW LEVEL SECURITY;

CREATE POLICY not_to_suppliers ON drafts AS RESTRICTIVE FOR SELECT USING ((appointment_id IS NULL));

CREATE POLICY pinned ON terms FOR SELECT USING ((id = ANY (( SELECT current_pass.terms
   FROM current_pass() current_pass(token_hash, agent, role, case_id, terms, wordings, clauses, expires_at))::bigint[])));

CREATE POLICY pinned ON wordings FOR SELECT USING ((id = ANY (( SELECT current_pass.wordings
   FROM current_pass() current_pass(token_hash, agent, role, case_id, terms, wordings, clauses, expires_at))::text[])));

CREATE POLICY pinned_or_cited ON clauses FOR SELECT USING (((wording_id = ANY (( SELECT current_pass.wordings
   FROM current_pass() current_pass(token_hash, agent, role, case_id, terms, wordings, clauses, expires_at))::text[])) AND (( SELECT (current_pass.agent = 'cover'::text)
   FROM current_pass() current_pass(token_hash, agent, role, case_id, terms, wordings, clauses, expires_at)) OR (((wording_id || '/'::text) || id) = ANY (( SELECT current_pass.clauses
   FROM current_pass() current_pass(token_hash, agent, role, case_id, terms, wordings, clauses, expires_at))::text[])))));

ALTER TABLE terms ENABLE ROW LEVEL SECURITY;

CREATE POLICY this_case ON accounts FOR SELECT USING ((case_id = ( SELECT current_pass.case_id
   FROM current_pass() current_pass(token_hash, agent, role, case_id, terms, wordings, clauses, expires_at))));

CREATE POLICY this_case ON documents FOR SELECT USING ((case_id = ( SELECT current_pass.case_id
   FROM current_pass() current_pass(token_hash, agent, role, case_id, terms, wordings, clauses, expires_at))));

CREATE POLICY this_case ON files FOR SELECT USING ((sha256 IN ( SELECT documents.sha256
   FROM documents)));

CREATE POLICY this_case ON findings FOR SELECT USING (((case_id = ( SELECT current_pass.case_id
   FROM current_pass() current_pass(token_hash, agent, role, case_id, terms, wordings, clauses, expires_at))) AND (fit_for_letter OR ( SELECT (current_pass.agent <> 'correspondence'::text)
   FROM current_pass() current_pass(token_hash, agent, role, case_id, terms, wordings, clauses, expires_at)))));

CREATE POLICY this_case ON itemisations FOR SELECT USING ((case_id = ( SELECT current_pass.case_id
   FROM current_pass() current_pass(token_hash, agent, role, case_id, terms, wordings, clauses, expires_at))));

CREATE POLICY this_case ON messages FOR SELECT USING ((case_id = ( SELECT current_pass.case_id
   FROM current_pass() current_pass(token_hash, agent, role, case_id, terms, wordings, clauses, expires_at))));

ALTER TABLE wordings ENABLE ROW LEVEL SECURITY;
