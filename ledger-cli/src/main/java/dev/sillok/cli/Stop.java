package dev.sillok.cli;

import java.lang.invoke.MethodHandleProxies;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Turns the first SIGTERM or SIGINT into a request to stop, and lets a second end the process. A shutdown hook would not
 * do: ONNX Runtime has one too, which would take the model away from the runs that are to finish.
 */
final class Stop implements AutoCloseable {
    private final CountDownLatch asked = new CountDownLatch(1);
    private final Map<String, Object> before = new HashMap<>();

    Stop() {
        Stream.of("TERM", "INT").forEach(signal -> before.put(signal, handle(signal, null)));
    }

    /**
     * By reflection, as naming {@code sun.misc.Signal} gives a warning that cannot be turned off.
     *
     * @param handler null for one that asks this to stop
     * @return the handler that it replaces
     */
    private Object handle(String name, @Nullable Object handler) {
        try {
            Class<?> signal = Class.forName("sun.misc.Signal");
            Class<?> type = Class.forName("sun.misc.SignalHandler");
            var ask = MethodHandles.lookup().bind(this, "ask", MethodType.methodType(void.class));
            return signal.getMethod("handle", signal, type)
                    .invoke(
                            null,
                            signal.getConstructor(String.class).newInstance(name),
                            handler != null
                                    ? handler
                                    : MethodHandleProxies.asInterfaceInstance(
                                            type, MethodHandles.dropArguments(ask, 0, signal)));
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("cannot handle SIG" + name, e);
        }
    }

    void ask() {
        asked.countDown();
    }

    /** Until a signal, an interrupt or {@link #ask}. */
    void await() {
        try {
            asked.await();
        } catch (InterruptedException e) {
            ask();
        }
        close();
    }

    @Override
    public void close() {
        before.forEach(this::handle);
    }
}
