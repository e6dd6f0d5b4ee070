-- `max` reads the index even before `cases` has been analysed. `exists` then scanned the table.
create or replace function confirmed_contact(claim text) returns jsonb language plpgsql stable as $$
declare
    shared jsonb;
begin
    if (select max(contact_shared_at) from cases) is not null then
        select contact into shared from cases join customer_claims(claim) using (id)
        where contact_shared_at is not null order by contact_shared_at desc, id limit 1;
    end if;
    return coalesce(shared, (select contact from cases where id = claim));
end $$;
