-- +goose Up

-- Ways to become a player that work once, for a few minutes. Each has a long token, and most a short code as well.
CREATE TABLE link_codes (
    token_hash TEXT   PRIMARY KEY,
    code_hash  TEXT   UNIQUE,
    near_hash  TEXT   NOT NULL, -- of the code together with the address that made it; empty once it is used
    player     TEXT   NOT NULL,
    expires_at BIGINT NOT NULL,
    used_by    TEXT   NOT NULL DEFAULT '' -- the hash of the cookie that it gave
);
CREATE INDEX link_codes_by_player ON link_codes (player);

-- The whole site's allowance of wrong codes, as the time at which it will be full again.
CREATE TABLE code_guesses (
    id      INTEGER PRIMARY KEY,
    full_at BIGINT  NOT NULL
);
INSERT INTO code_guesses (id, full_at) VALUES (1, 0);
