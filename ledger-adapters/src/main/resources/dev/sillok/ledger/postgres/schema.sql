-- A row for each commit. `entries` holds the canonical bytes, and `verify` holds every other column to them.
create table sillok_commits (
    position bigint primary key,
    size integer not null,
    stream text collate "C" not null,
    sequence bigint not null,
    last bytea not null,  -- the seal's hash
    peaks bytea not null, -- the tree's frontier after this commit, from which the next writer goes on
    nodes bytea not null, -- the tree's hashes that this commit completed
    entries bytea not null,
    unique (stream, sequence)
);
create index sillok_queue on sillok_commits (position) where stream like 'queue/%';
alter table sillok_commits set (toast_tuple_target = 8160), alter nodes set storage external;

-- `bytes` is null once it has been redacted. The row stays, so that the same bytes cannot come back.
create table sillok_content (hash bytea primary key, bytes bytea);

-- The format's number, and the checkpoint and the withheld hashes of an imported bundle.
create table sillok_notes (name text primary key, value bytea not null);
insert into sillok_notes values ('format', '1');

do $$ begin
    alter table sillok_commits alter entries set compression lz4;
    alter table sillok_content alter bytes set compression lz4;
exception when feature_not_supported then
    null; -- This server was built without it, and uses its slower default.
end $$;

-- The workers' tables, which are no part of the record. The first is laid out as Axon's token store expects.
create table sillok_tokens (
    processorName text,
    segment integer,
    token bytea,
    tokenType text,
    timestamp text,
    owner text,
    primary key (processorName, segment)
);
create unlogged table sillok_workers (worker text primary key, team text not null, until timestamptz not null);
create unlogged table sillok_attempts (position bigint primary key, count integer not null);

-- Triggers refuse a change of the record even to a superuser, or to an owner who has granted itself the privilege.
create function sillok_refuse() returns trigger language plpgsql as $$ begin
    raise insufficient_privilege using message = format('%s is append-only, and refuses %s', tg_table_name, tg_op);
end $$;
create trigger append_only before update or delete or truncate on sillok_commits execute function sillok_refuse();
create trigger append_only before update or delete or truncate on sillok_notes execute function sillok_refuse();
create trigger append_only before delete or truncate on sillok_content execute function sillok_refuse();
create trigger erase_only before update on sillok_content
    for each row when (new.bytes is not null or new.hash <> old.hash) execute function sillok_refuse();
alter table sillok_commits enable always trigger append_only;
alter table sillok_notes enable always trigger append_only;
alter table sillok_content enable always trigger append_only, enable always trigger erase_only;

-- Not even the owner has the privilege to begin with.
revoke all on sillok_commits, sillok_content, sillok_notes from public, current_user;
grant select, insert on sillok_commits, sillok_content, sillok_notes to current_user;
grant update (bytes) on sillok_content to current_user;

-- Gives a role all that Sillok needs in order to write, and no more.
create procedure sillok_admit(writer name) language plpgsql as $$ begin
    execute format('grant usage on schema %I to %I', current_schema, writer);
    execute format('grant select, insert on sillok_commits, sillok_content to %I', writer);
    execute format('grant update (bytes) on sillok_content to %I', writer);
    execute format('grant select on sillok_notes to %I', writer);
    execute format('grant select, insert, update, delete on sillok_tokens, sillok_workers, sillok_attempts to %I', writer);
end $$;
