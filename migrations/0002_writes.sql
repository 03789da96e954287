-- Approvals, the settling of unknown outcomes, and the audit trail.

ALTER TABLE drafts RENAME COLUMN claims TO version;
ALTER TABLE drafts ADD COLUMN company_id BIGINT NOT NULL DEFAULT 0;
-- Equal for drafts that would send the same.
ALTER TABLE drafts ADD COLUMN fingerprint TEXT NOT NULL DEFAULT '';
-- Who approved or rejected it, or else 0.
ALTER TABLE drafts ADD COLUMN approver_id BIGINT NOT NULL DEFAULT 0;
-- When the background is next due to look at it, or else 0. A live sender keeps pushing it back.
ALTER TABLE drafts ADD COLUMN look_at BIGINT NOT NULL DEFAULT 0;
-- The requester's Odoo credential, encrypted, and kept only from their confirmation until the outcome is known.
ALTER TABLE drafts ADD COLUMN credential TEXT NOT NULL DEFAULT '';

UPDATE drafts SET state = 'expired' WHERE state = 'pending';
UPDATE drafts SET state = 'unknown' WHERE state = 'sending';

CREATE INDEX drafts_by_user ON drafts (user_id, id);
CREATE INDEX drafts_by_fingerprint ON drafts (fingerprint);
CREATE INDEX drafts_by_approver ON drafts (approver_id, id) WHERE approver_id > 0;
CREATE INDEX drafts_due ON drafts (look_at) WHERE look_at > 0;
CREATE INDEX drafts_awaiting ON drafts (id) WHERE state = 'awaiting_approval';

-- Held while a change to the record is being sent or its outcome is open.
CREATE TABLE record_locks (
    record TEXT PRIMARY KEY,
    draft_id TEXT NOT NULL
);
CREATE INDEX record_locks_by_draft ON record_locks (draft_id);

-- Triggers, which each database writes its own way, keep it append-only: see src/store/audit.rs.
CREATE TABLE audit (
    id TEXT PRIMARY KEY,
    draft_id TEXT NOT NULL,
    made_at BIGINT NOT NULL,
    event TEXT NOT NULL,
    action TEXT NOT NULL,
    -- Who caused it. 0 is the gateway, settling in the background.
    user_id BIGINT NOT NULL,
    user_name TEXT NOT NULL,
    -- JSON. It holds figures.
    detail TEXT NOT NULL
);
CREATE INDEX audit_by_draft ON audit (draft_id, id);
