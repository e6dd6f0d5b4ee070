-- A hold also reaches a claim under another name that shares an email, an address or a phone.
--
-- That claim may be the customer's, under a former name or on a joint policy. It may also belong to
-- whoever they fear. So it never gets their safe contact, and is held until it has one of its own.

alter table holds add placed_at timestamptz not null default clock_timestamp();
update holds set placed_at = lifted_at where lifted_at is not null;

-- For each detail of this claim's sender or policyholder, the policies and the senders' claims that
-- have it too. A detail on over 20 policies is a broker's or a placeholder, and is left out.
create function shared_details(claim text) returns table (policies text[], claims text[])
language plpgsql stable
set enable_seqscan = off set jit = off set plan_cache_mode = force_generic_plan as $$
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

-- The other claims that share a detail with this one. One may be given more than once.
create function linked_claims(claim text) returns table (id text) language sql stable
begin atomic
    select other from shared_details(claim), unnest(claims || array(
        select c.id from cases c
        where c.policy_key = any(policies) and c.sender is distinct from 'insured')) other
    where other <> claim;
end;

-- A sender who gives no name is not surely either of two people who share their email.
create or replace function possible_claims(claim text) returns table (id text, sure boolean)
language plpgsql stable as $$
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

-- The holds on this claim's customer, open or lifted by a channel. A dismissed one is left out.
create function own_holds(claim text) returns setof holds language sql stable
begin atomic
    select * from holds
    where case_id in (select id from possible_claims(claim)) and (lifted_at is null or by_channel);
end;

-- With those on linked claims, which only a contact confirmed since for this customer lifts.
create or replace function customer_holds(claim text) returns setof holds
language plpgsql stable as $$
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

create or replace function hold_protected_policy() returns trigger language plpgsql as $$
begin
    if exists (select from protected_policies where policy_hash = policy_hash(new.policy_key))
       and not exists (select from own_holds(new.id)) then
        insert into holds values (new.id, 'inherited:erased');
    end if;
    return null;
end $$;
