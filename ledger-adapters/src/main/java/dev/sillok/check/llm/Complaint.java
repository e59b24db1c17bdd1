package dev.sillok.check.llm;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;

/** What a server's error says that its status does not. Nothing else is kept of its body, which may repeat the key. */
enum Complaint {
    NO_CREDIT,
    /** The model takes its limit only as {@code max_completion_tokens}. */
    RENAMED_LIMIT,
    OTHER;

    private static final int BYTES_READ = 16 << 10;

    static Complaint of(int status, InputStream body) {
        if (status != 400 && status != 429) {
            return status == 402 ? NO_CREDIT : OTHER;
        }
        try {
            String text = new String(body.readNBytes(BYTES_READ), UTF_8);
            if (text.contains("insufficient_quota") || text.contains("credit balance is too low")) {
                return NO_CREDIT;
            }
            return status == 400 && text.contains("max_completion_tokens") ? RENAMED_LIMIT : OTHER;
        } catch (IOException cutShort) {
            return OTHER;
        }
    }
}
