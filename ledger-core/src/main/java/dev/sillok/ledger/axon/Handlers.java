package dev.sillok.ledger.axon;

import static java.util.Objects.requireNonNull;

import dev.sillok.ledger.Entry;
import dev.sillok.ledger.Fact;
import java.lang.reflect.Executable;
import java.lang.reflect.Parameter;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.axonframework.eventhandling.AnnotationEventHandlerAdapter;
import org.axonframework.messaging.Message;
import org.axonframework.messaging.annotation.ParameterResolver;
import org.axonframework.messaging.annotation.ParameterResolverFactory;
import org.axonframework.messaging.annotation.PayloadParameterResolver;

/**
 * Feeds events to a projection's {@code @EventHandler} methods, which may take the event's {@link Entry} as a second
 * parameter. A handler that fails stops the projection: no event is ever skipped.
 */
public final class Handlers {
    private Handlers() {}

    public static <P> P project(Stream<Fact> facts, P projection) {
        facts.forEachOrdered(of(projection));
        return projection;
    }

    /** For a projection that is fed again and again, as finding its handlers costs more than handling a commit. */
    public static Consumer<Fact> of(Object projection) {
        var handlers = new AnnotationEventHandlerAdapter(projection, (ParameterResolverFactory) Handlers::resolver);
        return fact -> {
            try {
                handlers.handle(LedgerEngine.message(fact));
            } catch (RuntimeException e) {
                throw e;
            } catch (Exception e) {
                throw new IllegalStateException(
                        "cannot project entry " + fact.entry().position(), e);
            }
        };
    }

    private static ParameterResolver<?> resolver(Executable handler, Parameter[] parameters, int index) {
        return index == 0 ? new PayloadParameterResolver(parameters[0].getType()) : new Entries();
    }

    private static final class Entries implements ParameterResolver<Entry> {
        @Override
        public Entry resolveParameterValue(Message<?> message) {
            return (Entry) requireNonNull(message.getMetaData().get(LedgerEngine.ENTRY));
        }

        @Override
        public boolean matches(Message<?> message) {
            return true;
        }
    }
}
