-- Who works the claims, and what the queue is ordered by.

create table users (
    login         text primary key check (login = lower(login)),
    name          text not null,  -- as it signs a letter
    role          text not null check (role in ('handler', 'senior', 'auditor', 'system')),
    password_hash text,  -- null: they cannot sign in
    disabled      boolean not null default false,
    check (role <> 'system' or password_hash is null)
);

-- Sign-ins and API tokens. Only a hash is kept, so reading this table lets nobody in.
create table credentials (
    id          bigint generated always as identity primary key,
    secret_hash bytea not null unique,
    kind        text not null check (kind in ('session', 'token')),
    login       text not null references users,
    created_at  timestamptz not null default now(),
    expires_at  timestamptz not null
);

create table sign_in_attempts (
    login   text not null,
    address text not null,
    at      timestamptz not null default now()
);

create index on sign_in_attempts (at);

alter table cases
    add assigned_to text references users,
    add danger      smallint not null default 0,  -- higher is worse
    add next_due    date;  -- the nearest deadline that is still open
