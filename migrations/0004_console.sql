-- Conversations as a list, and the share of answers that needed no model.

-- Its first question. It is empty for a session that holds only a decision on someone else's draft.
ALTER TABLE sessions ADD COLUMN title TEXT NOT NULL DEFAULT '';
UPDATE sessions SET title = coalesce(
    (SELECT substr(question, 1, 120) FROM messages WHERE session_id = sessions.id ORDER BY id LIMIT 1), '');
CREATE INDEX sessions_by_user ON sessions (user_id, active_at);

ALTER TABLE messages ADD COLUMN llm_calls BIGINT NOT NULL DEFAULT 0;
UPDATE messages SET llm_calls = 1 WHERE reply LIKE '%"route":"agent"%';
