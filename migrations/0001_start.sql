-- One text serves SQLite and PostgreSQL, so only TEXT and BIGINT are used. Times are Unix milliseconds.

CREATE TABLE facts (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);

CREATE TABLE api_keys (
    id TEXT PRIMARY KEY,
    hash TEXT NOT NULL UNIQUE,
    user_id BIGINT NOT NULL,
    login TEXT NOT NULL,
    -- The Odoo password or API key, encrypted with this row's id as associated data.
    secret TEXT NOT NULL,
    transport TEXT NOT NULL,
    scopes TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
);
CREATE INDEX api_keys_by_user ON api_keys (user_id);

CREATE TABLE known_users (
    login TEXT PRIMARY KEY,
    user_id BIGINT NOT NULL
);

CREATE TABLE login_attempts (
    id TEXT PRIMARY KEY,
    login TEXT NOT NULL,
    address TEXT NOT NULL,
    made_at BIGINT NOT NULL
);

CREATE TABLE sessions (
    id TEXT PRIMARY KEY,
    user_id BIGINT NOT NULL,
    state TEXT NOT NULL,
    active_at BIGINT NOT NULL
);

CREATE TABLE messages (
    id TEXT PRIMARY KEY,
    session_id TEXT NOT NULL REFERENCES sessions (id),
    sent_at BIGINT NOT NULL,
    question TEXT NOT NULL,
    kind TEXT NOT NULL,
    -- How the question was read. It holds no figures, so it may be shown to people other than the asker.
    reading TEXT NOT NULL,
    -- Words that the glossary lacks, as a JSON list.
    unknown_words TEXT NOT NULL,
    -- The whole reply, figures included. Only ever given back to the asker.
    reply TEXT NOT NULL
);
CREATE INDEX messages_by_session ON messages (session_id, id);

CREATE TABLE drafts (
    id TEXT PRIMARY KEY,
    user_id BIGINT NOT NULL,
    session_id TEXT NOT NULL,
    content TEXT NOT NULL,
    state TEXT NOT NULL,
    -- How many times it has been claimed for sending.
    claims BIGINT NOT NULL,
    -- The id of the record once done, or else 0.
    record_id BIGINT NOT NULL,
    changed_at BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
);

CREATE TABLE idempotency_keys (
    user_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    request_hash TEXT NOT NULL,
    -- The id that the reply has, or will have once the request is answered.
    message_id TEXT NOT NULL,
    started_at BIGINT NOT NULL,
    PRIMARY KEY (user_id, name)
);
