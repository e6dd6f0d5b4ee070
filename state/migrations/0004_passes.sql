-- Which rows an agent can see. grants.sql says which tables and columns.
--
-- An agent's role could set any session variable, so a variable cannot name its case. It holds a
-- random token instead, which the step runner mints for one role, one case and one step.

create table agent_logins (
    agent    text primary key,
    role     name not null unique,
    password text not null
);

create unlogged table passes (
    token_hash bytea primary key,
    agent      text not null,
    role       name not null,
    case_id    text not null,
    terms      bigint[] not null,
    wordings   text[] not null,
    clauses    text[] not null,  -- as WORDING/CLAUSE
    expires_at timestamptz not null
);

create function current_pass() returns passes
language sql stable security definer set search_path = pg_catalog, pg_temp
begin atomic
    select * from passes
    where token_hash = sha256(convert_to(current_setting('claimsdesk.pass', true), 'UTF8'))
      and role = session_user
      and expires_at > statement_timestamp();
end;

alter table accounts  enable row level security;
alter table messages  enable row level security;
alter table documents enable row level security;
alter table files     enable row level security;
alter table findings  enable row level security;
alter table drafts    enable row level security;
alter table terms     enable row level security;
alter table wordings  enable row level security;
alter table clauses   enable row level security;

-- Each call is wrapped in a select, so that it runs once for a query and the index still serves.
create policy this_case on accounts  for select using (case_id = (select case_id from current_pass()));
create policy this_case on messages  for select using (case_id = (select case_id from current_pass()));
create policy this_case on documents for select using (case_id = (select case_id from current_pass()));

create policy this_case on files for select
    using (sha256 in (select sha256 from documents));

create policy this_case on findings for select
    using (case_id = (select case_id from current_pass())
           and (fit_for_letter or (select agent <> 'correspondence' from current_pass())));

create policy already_sent on drafts for select
    using (case_id = (select case_id from current_pass()) and state = 'released');

create policy pinned on terms for select
    using (id = any ((select terms from current_pass())::bigint[]));

create policy pinned on wordings for select
    using (id = any ((select wordings from current_pass())::text[]));

create policy pinned_or_cited on clauses for select
    using (wording_id = any ((select wordings from current_pass())::text[])
           and ((select agent = 'cover' from current_pass())
                or wording_id || '/' || id = any ((select clauses from current_pass())::text[])));
