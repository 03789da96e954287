-- What language models cost, and what is learnt from the questions that needed one.

CREATE TABLE usage (
    -- In the gateway's own time zone, as 2026-03-31.
    day TEXT NOT NULL,
    user_id BIGINT NOT NULL,
    model TEXT NOT NULL,
    user_name TEXT NOT NULL,
    calls BIGINT NOT NULL,
    prompt_tokens BIGINT NOT NULL,
    completion_tokens BIGINT NOT NULL,
    -- In thousand-millionths of a US dollar.
    cost BIGINT NOT NULL,
    PRIMARY KEY (day, user_id, model)
);

-- Messages for an administrator to look at: rated, corrected, unanswered, or answered by a model.
CREATE TABLE reviews (
    message_id TEXT PRIMARY KEY REFERENCES messages (id) ON DELETE CASCADE,
    login TEXT NOT NULL,
    -- 1 if a model was asked.
    by_model BIGINT NOT NULL,
    -- 1, -1, or 0 if not rated.
    rating BIGINT NOT NULL,
    correction TEXT NOT NULL,
    -- open, promoted or dismissed
    state TEXT NOT NULL
);
CREATE INDEX reviews_open ON reviews (message_id) WHERE state = 'open';

CREATE TABLE examples (
    id TEXT PRIMARY KEY,
    -- The question with its slots. A later example for the same one replaces it.
    ask TEXT NOT NULL UNIQUE,
    template TEXT NOT NULL,
    verified_by TEXT NOT NULL,
    verified_at BIGINT NOT NULL
);
