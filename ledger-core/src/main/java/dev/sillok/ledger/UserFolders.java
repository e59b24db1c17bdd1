package dev.sillok.ledger;

import java.nio.file.Path;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Where Sillok keeps a user's files, by the custom of the platform. Nothing is created here. */
public final class UserFolders {
    private UserFolders() {}

    /** For what can be fetched or built again. */
    public static Path cache() {
        return cache(System.getProperty("os.name"), System::getenv);
    }

    /** For what must be kept. */
    public static Path config() {
        return config(System.getProperty("os.name"), System::getenv);
    }

    static Path cache(String os, Function<String, @Nullable String> environment) {
        Path home = home(environment);
        Path usual = os.startsWith("Windows")
                ? folder(environment.apply("LOCALAPPDATA"), home.resolve("AppData/Local"))
                : home.resolve(os.startsWith("Mac") ? "Library/Caches" : ".cache");
        return folder(environment.apply("XDG_CACHE_HOME"), usual).resolve("sillok");
    }

    static Path config(String os, Function<String, @Nullable String> environment) {
        Path home = home(environment);
        Path usual = os.startsWith("Windows")
                ? folder(environment.apply("APPDATA"), home.resolve("AppData/Roaming"))
                : home.resolve(os.startsWith("Mac") ? "Library/Application Support" : ".config");
        return folder(environment.apply("XDG_CONFIG_HOME"), usual).resolve("sillok");
    }

    /** The JVM takes {@code user.home} from the password file, which ignores a changed {@code HOME}. */
    private static Path home(Function<String, @Nullable String> environment) {
        return folder(environment.apply("HOME"), Path.of(System.getProperty("user.home")));
    }

    /** An empty or relative value counts as unset, or the folder would move with the working directory. */
    private static Path folder(@Nullable String value, Path otherwise) {
        return value != null && Path.of(value).isAbsolute() ? Path.of(value) : otherwise;
    }
}
