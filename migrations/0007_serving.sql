-- Who the stored data belongs to, under which rights it was made, and who is working on it.

-- Odoo's ids are reused after a restore, and accounts are handed over. A former holder's id is negative.
CREATE TABLE users (
    id BIGINT PRIMARY KEY,
    -- Odoo's create_date of the user.
    created TEXT NOT NULL,
    login TEXT NOT NULL,
    name TEXT NOT NULL
);

-- Each set of groups and companies that a user has had, as JSON.
CREATE TABLE rights (
    digest TEXT PRIMARY KEY,
    content TEXT NOT NULL
);
-- The digest of the asker's rights. It is empty for a message that needed none, and for one from before this column.
ALTER TABLE messages ADD COLUMN rights TEXT NOT NULL DEFAULT '';

-- The message that is being answered in the session, and when that counts as dead.
ALTER TABLE sessions ADD COLUMN held_by TEXT NOT NULL DEFAULT '';
ALTER TABLE sessions ADD COLUMN held_until BIGINT NOT NULL DEFAULT 0;
-- The id of a reply with a draft, until that reply has been sent.
ALTER TABLE sessions ADD COLUMN unsent TEXT NOT NULL DEFAULT '';

ALTER TABLE idempotency_keys ADD COLUMN lease_until BIGINT NOT NULL DEFAULT 0;

-- An address, or a browser that the login has signed in from.
ALTER TABLE login_attempts RENAME COLUMN address TO source;
-- 0 while Odoo is being asked.
ALTER TABLE login_attempts ADD COLUMN failed BIGINT NOT NULL DEFAULT 1;
CREATE INDEX login_attempts_by_login ON login_attempts (login);
CREATE INDEX login_attempts_by_time ON login_attempts (made_at);

CREATE TABLE login_sources (
    login TEXT NOT NULL,
    source TEXT NOT NULL,
    user_id BIGINT NOT NULL,
    seen_at BIGINT NOT NULL,
    PRIMARY KEY (login, source)
);

-- 1 if nobody may see it until an administrator has said who may.
ALTER TABLE documents ADD COLUMN hidden BIGINT NOT NULL DEFAULT 0;
