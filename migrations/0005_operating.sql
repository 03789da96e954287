-- Counts answers without reading their replies.
CREATE INDEX messages_answers ON messages (id, llm_calls) WHERE kind = 'answer';
