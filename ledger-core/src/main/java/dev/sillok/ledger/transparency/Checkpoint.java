package dev.sillok.ledger.transparency;

/** A log's name, and the size and root of its tree at one moment. */
public record Checkpoint(String origin, long size, Hash root) {
    public Checkpoint {
        if (size < 0) {
            throw new IllegalArgumentException("a tree cannot have size " + size);
        }
    }

    /** @throws Malformed if the origin cannot be the name of the key */
    public SignedCheckpoint sign(SigningKey key) {
        String text = origin + "\n" + size + "\n" + Base64Text.encode(root.bytes()) + "\n";
        return new SignedCheckpoint(this, Note.sign(text, origin, key));
    }
}
