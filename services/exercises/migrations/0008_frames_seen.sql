-- The frames of a drill's or a review's questions, each as the CRC-32 of its id, so that unseen ones can come first.
ALTER TABLE round ADD frames integer[];
