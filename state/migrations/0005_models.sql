-- Peril classifiers that an insurer has fitted. No agent is granted either table.

create table models (
    version   integer primary key,
    weights   bytea not null,  -- plain arrays, read without pickle
    trial     jsonb not null,  -- counts: what it learnt from, and how it read held-out rows
    fitted_at timestamptz not null default now()
);

-- The last row names the active model.
create table activations (
    id           bigint generated always as identity primary key,
    version      integer references models,  -- null for the shipped model
    activated_by text not null,
    activated_at timestamptz not null default now()
);

-- The decision record names models, so none may change or go.
create trigger immutable before update or delete or truncate on models
    execute function refuse_change();
create trigger append_only before update or delete or truncate on activations
    execute function refuse_change();
