-- +goose Up

CREATE TABLE passkeys (
    id         TEXT   PRIMARY KEY, -- a hash of the credential's id, which can be a kilobyte long
    player     TEXT   NOT NULL,
    site       TEXT   NOT NULL, -- the relying party's id: the only host name at which it works
    credential TEXT   NOT NULL, -- JSON: its id, public key, flags and transports
    browser    TEXT   NOT NULL, -- in which it was made, as in devices
    system     TEXT   NOT NULL,
    made_at    BIGINT NOT NULL,
    used_at    BIGINT NOT NULL  -- 0 until someone has signed in with it
);
CREATE INDEX passkeys_player ON passkeys (player);

-- What browsers have been asked to sign.
CREATE TABLE passkey_challenges (
    challenge  TEXT   PRIMARY KEY,
    device     TEXT   NOT NULL, -- the hash of the cookie that asked
    player     TEXT   NOT NULL,
    session    TEXT   NOT NULL, -- JSON: what the answer is checked against
    expires_at BIGINT NOT NULL
);
CREATE INDEX passkey_challenges_expiry ON passkey_challenges (expires_at);

-- The players who have been offered a way back, which happens once.
CREATE TABLE way_back_offers (
    player  TEXT   PRIMARY KEY,
    game    TEXT   NOT NULL, -- on whose finale it was seen; empty once it has been declined
    device  TEXT   NOT NULL,
    seen_at BIGINT NOT NULL
);
