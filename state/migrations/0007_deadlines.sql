-- Each claim's open deadlines, as they stood when it last came to a stop. They are worked out from
-- the record and the outbox, and kept here only so that many claims can be searched at once.

create table deadlines (
    case_id text not null references cases,
    clock   text not null,
    due     date not null,
    primary key (case_id, clock)
);

create index on deadlines (due);
