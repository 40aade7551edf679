-- `locale` is what Discord last said of a server, and `language` what its managers chose.
ALTER TABLE servers ADD COLUMN locale TEXT NOT NULL DEFAULT 'en-US';
ALTER TABLE servers ADD COLUMN language TEXT;

-- Only for a match outside the servers that have added the app.
ALTER TABLE matches ADD COLUMN locale TEXT;
