package dev.sillok.check.judge;

/** Hears of the slow steps of a first run, fetching a model and preparing it, on the thread that opens the judge. */
@FunctionalInterface
public interface DownloadProgress {
    DownloadProgress SILENT = (what, done, total) -> {};

    /**
     * @param what the step, such as {@code Downloading model.safetensors}
     * @param done bytes so far; equal to the total when the step ends
     * @param total bytes in all, or 0 while that is unknown
     */
    void report(String what, long done, long total);
}
