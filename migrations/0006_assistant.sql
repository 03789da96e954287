-- Documents, memories, agents, handoffs and the webhook's outbox.

CREATE TABLE documents (
    id TEXT PRIMARY KEY,
    -- The file's name. Once it is ready, it replaces older documents of that name.
    name TEXT NOT NULL,
    collection TEXT NOT NULL,
    -- External ids of Odoo groups, with spaces between. Empty for everyone.
    only_for TEXT NOT NULL,
    bytes BIGINT NOT NULL,
    added_at BIGINT NOT NULL,
    -- pending, processing, ready or failed
    state TEXT NOT NULL,
    progress BIGINT NOT NULL DEFAULT 0,
    reason TEXT NOT NULL DEFAULT '',
    -- The run that is reading it, and when that counts as dead.
    run TEXT NOT NULL DEFAULT '',
    lease_until BIGINT NOT NULL DEFAULT 0,
    -- The run whose passages are searched, how many it made, and the model of their vectors.
    ready_run TEXT NOT NULL DEFAULT '',
    passages BIGINT NOT NULL DEFAULT 0,
    model TEXT NOT NULL DEFAULT ''
);
CREATE INDEX documents_unread ON documents (id) WHERE state IN ('pending', 'processing');

CREATE TABLE document_files (
    document_id TEXT PRIMARY KEY REFERENCES documents (id) ON DELETE CASCADE,
    content BYTEA NOT NULL
);

CREATE TABLE passages (
    document_id TEXT NOT NULL REFERENCES documents (id) ON DELETE CASCADE,
    run TEXT NOT NULL,
    nth BIGINT NOT NULL,
    -- 0 in a format without pages.
    page BIGINT NOT NULL,
    heading TEXT NOT NULL,
    body TEXT NOT NULL,
    -- One signed byte for each dimension, in hexadecimal.
    vector TEXT NOT NULL,
    PRIMARY KEY (document_id, run, nth)
);

CREATE TABLE memories (
    id TEXT PRIMARY KEY,
    user_id BIGINT NOT NULL,
    -- In lower case. The empty term holds the scale of amounts.
    term TEXT NOT NULL,
    meaning TEXT NOT NULL,
    UNIQUE (user_id, term)
);

-- The agent that the key is tied to, if any.
ALTER TABLE api_keys ADD COLUMN agent TEXT NOT NULL DEFAULT '';
-- A hash of the person whom a chat front end has sent the key for, or * once there were two.
ALTER TABLE api_keys ADD COLUMN forwarded TEXT NOT NULL DEFAULT '';

CREATE TABLE handoffs (
    id TEXT PRIMARY KEY,
    session_id TEXT NOT NULL REFERENCES sessions (id) ON DELETE CASCADE,
    user_name TEXT NOT NULL,
    reason TEXT NOT NULL,
    opened_at BIGINT NOT NULL,
    -- The id of the message that closed it; empty while it is open.
    closed_with TEXT NOT NULL DEFAULT ''
);
CREATE INDEX handoffs_by_session ON handoffs (session_id);
CREATE UNIQUE INDEX handoffs_open ON handoffs (session_id) WHERE closed_with = '';

CREATE TABLE outbox (
    id TEXT PRIMARY KEY,
    -- handoff or approval, and the id of that handoff or draft.
    event TEXT NOT NULL,
    about TEXT NOT NULL,
    made_at BIGINT NOT NULL,
    attempts BIGINT NOT NULL DEFAULT 0,
    due_at BIGINT NOT NULL
);
