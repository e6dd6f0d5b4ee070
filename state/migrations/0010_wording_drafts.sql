-- A wording under review, beside its PDF. Once published, it says who reviewed and published it.

create table wording_drafts (
    id           bigint generated always as identity primary key,
    header       jsonb not null,  -- the wording file, without its clauses
    pdf_name     text not null,
    pdf          bytea not null,
    pages        integer not null,
    uploaded_by  text not null,
    uploaded_at  timestamptz not null default now(),
    published_as text unique references wordings,
    published_by text,
    permission   text,  -- under which they published it
    check (num_nulls(published_as, published_by, permission) in (0, 3))
);

create trigger kept_once_published before update or delete on wording_drafts for each row
    when (old.published_as is not null)
    execute function refuse_change();

-- A row to a clause, so that two reviewers meet only when they change the same one.
create table draft_clauses (
    draft_id    bigint not null references wording_drafts on delete cascade,
    id          text not null,
    position    integer not null,
    body        jsonb not null,
    page        integer not null generated always as ((body ->> 'page')::integer) stored,
    waiting     boolean generated always as (body -> 'rules' @> '[{"confirmed": false}]') stored,
    suggested   boolean not null,  -- it was waiting when it was uploaded
    on_page     boolean not null,  -- its text was found on the page that it names
    reviewed_by text,
    primary key (draft_id, id)
);
