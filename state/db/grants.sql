-- The permission table, as PostgreSQL enforces it. No agent is granted a write of any kind.
-- This runs after every migration, with each installation's own role names.

revoke all on all tables in schema public from public, {triage}, {cover}, {evidence}, {correspondence};
grant usage on schema public to {triage}, {cover}, {evidence}, {correspondence};
grant connect on database {database} to {triage}, {cover}, {evidence}, {correspondence};
revoke temporary on database {database} from public;
revoke create on schema public from public;
-- Any role may store large objects. Only a superuser can stop that, and once one has, it is an
-- error for anyone else to try.
do $$ begin
    if current_setting('is_superuser')::boolean then
        revoke execute on function lo_creat, lo_create, lo_from_bytea from public;
    end if;
end $$;

grant select on accounts, itemisations, messages, vocabularies to {triage};

grant select on accounts, itemisations, messages, findings, wordings, clauses to {cover};
grant select (id, term) on terms to {cover};

grant select on findings, vocabularies to {evidence};
grant select (id, sha256, added_in, moved_in, from_supplier, ours) on documents to {evidence};
grant select (sha256, scan) on files to {evidence};

grant select on findings, clauses to {correspondence};
grant select (id, header) on wordings to {correspondence};
grant select (id, subject, plan) on drafts to {correspondence};
