-- One id for each start of the round's recording, where its policy limits them.
ALTER TABLE round ADD COLUMN plays uuid[];

-- fallweise.exercises.stored.Delivery; null unless the text was spoken.
ALTER TABLE writing ADD COLUMN delivery bytea;
