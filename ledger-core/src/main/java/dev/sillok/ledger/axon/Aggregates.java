package dev.sillok.ledger.axon;

import static java.util.Objects.requireNonNull;

import dev.sillok.ledger.Acting;
import dev.sillok.ledger.Decider;
import dev.sillok.ledger.Event;
import dev.sillok.ledger.Fact;
import dev.sillok.ledger.Kind;
import dev.sillok.ledger.Ledger;
import dev.sillok.ledger.WriteConflict;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.axonframework.commandhandling.CommandMessage;
import org.axonframework.commandhandling.CommandResultMessage;
import org.axonframework.commandhandling.GenericCommandMessage;
import org.axonframework.commandhandling.SimpleCommandBus;
import org.axonframework.common.lock.NullLockFactory;
import org.axonframework.eventhandling.DomainEventMessage;
import org.axonframework.eventsourcing.AggregateFactory;
import org.axonframework.eventsourcing.EventSourcedAggregate;
import org.axonframework.eventsourcing.EventSourcingRepository;
import org.axonframework.eventsourcing.NoSnapshotTriggerDefinition;
import org.axonframework.eventsourcing.eventstore.EmbeddedEventStore;
import org.axonframework.messaging.MetaData;
import org.axonframework.messaging.annotation.ClasspathParameterResolverFactory;
import org.axonframework.messaging.correlation.SimpleCorrelationDataProvider;
import org.axonframework.messaging.interceptors.CorrelationDataInterceptor;
import org.axonframework.messaging.unitofwork.CurrentUnitOfWork;
import org.axonframework.modelling.command.Aggregate;
import org.jspecify.annotations.Nullable;

/** Carries a command over Axon's bus to its aggregate, whose events become one commit. */
public final class Aggregates implements AutoCloseable {
    static {
        // Nothing here loads the update checker. This holds if a later change does.
        System.setProperty("axoniq.update-checker.disabled", "true");
    }

    /** @param held the stream as the sender has it, if the command depends on that */
    private record Order<C, E extends Event, S extends Decider<C, E>>(
            Kind<C, E, S> kind,
            String stream,
            C command,
            @Nullable Outcome<S> held) {
        StreamAggregate<C, E, S> root() {
            return new StreamAggregate<>(
                    kind, stream, held == null ? kind.fresh().get() : held.state());
        }
    }

    private record Outcome<S>(S state, long events) {}

    private final SimpleCommandBus bus = SimpleCommandBus.builder().build();
    private final Ledger ledger;
    private final EmbeddedEventStore events;
    private final EventSourcingRepository<StreamAggregate<?, ?, ?>> repository;

    public Aggregates(Ledger ledger) {
        this.ledger = ledger;
        this.events = EmbeddedEventStore.builder()
                .storageEngine(new LedgerEngine(ledger))
                .build();
        var factory = new Factory();
        this.repository = new Repository(EventSourcingRepository.builder(factory.getAggregateType())
                .aggregateFactory(factory)
                // Otherwise Axon looks with the calling thread's class loader, and under some finds no handler at all.
                .parameterResolverFactory(ClasspathParameterResolverFactory.forClass(StreamAggregate.class))
                .eventStore(events)
                .lockFactory(NullLockFactory.INSTANCE)); // The store checks the sequence, and for every process.
        var interceptor = new CorrelationDataInterceptor<>(new SimpleCorrelationDataProvider(LedgerEngine.ACTING));
        bus.registerHandlerInterceptor(interceptor);

        bus.subscribe(Order.class.getName(), message -> handle((Order<?, ?, ?>) message.getPayload()));
    }

    /** Decides a command on the stream as it now stands, and again if another writer gets in first. */
    public <C, E extends Event, S extends Decider<C, E>> S send(
            Kind<C, E, S> kind, String stream, C command, Acting acting) {
        var order = new Order<>(kind, stream, command, null);
        try {
            return dispatch(order, acting).state();
        } catch (WriteConflict e) {
            return ledger.store().exclusively(() -> dispatch(order, acting)).state(); // This time nobody can.
        }
    }

    /** Takes up a stream for a series of commands, each of which depends on the state that the last one left. */
    public <C, E extends Event, S extends Decider<C, E>> Loaded<C, E, S> hold(Kind<C, E, S> kind, String stream) {
        List<Fact> facts = ledger.read(stream);
        return new Loaded<>(kind, stream, new Outcome<>(kind.fold(facts), facts.size()));
    }

    /** An aggregate that stays in memory between the commands of one writer. */
    public final class Loaded<C, E extends Event, S extends Decider<C, E>> {
        private final Kind<C, E, S> kind;
        private final String stream;
        private Outcome<S> last;

        /** Whether the state may have taken in events that were never stored. */
        private boolean ahead;

        private Loaded(Kind<C, E, S> kind, String stream, Outcome<S> last) {
            this.kind = kind;
            this.stream = stream;
            this.last = last;
        }

        public S state() {
            return last.state();
        }

        public boolean isNew() {
            return last.events() == 0;
        }

        /** @throws WriteConflict if anyone else has added to the stream, after which this must not be used */
        public S send(C command, Acting acting) {
            if (ahead) {
                last = new Outcome<>(
                        kind.fold(ledger.read(stream).stream()
                                .limit(last.events())
                                .toList()),
                        last.events());
            }
            ahead = true;
            last = dispatch(new Order<>(kind, stream, command, last), acting);
            ahead = false;
            return last.state();
        }
    }

    @SuppressWarnings("unchecked") // The bus forgets the type that handle returns for this order.
    private <S extends Decider<C, E>, C, E extends Event> Outcome<S> dispatch(Order<C, E, S> order, Acting acting) {
        CommandMessage<Object> message = new GenericCommandMessage<>(order, MetaData.with(LedgerEngine.ACTING, acting));
        var reply = new AtomicReference<CommandResultMessage<?>>();
        bus.dispatch(message, (sent, result) -> reply.set(result)); // This bus answers on the calling thread.
        CommandResultMessage<?> result = requireNonNull(reply.get());
        if (result.isExceptional()) {
            throw result.exceptionResult() instanceof RuntimeException e
                    ? e
                    : new IllegalStateException(result.exceptionResult());
        }
        return (Outcome<S>) result.getPayload();
    }

    @SuppressWarnings("unchecked") // A stream's name fixes its kind.
    private <C, E extends Event, S extends Decider<C, E>> Outcome<S> handle(Order<C, E, S> order) throws Exception {
        var aggregate =
                repository.loadOrCreate(order.stream(), () -> new StreamAggregate<>(order.kind(), order.stream()));
        if (order.held() != null && order.held().events() != length(aggregate)) {
            throw new WriteConflict(order.stream());
        }
        S state = aggregate.invoke(root -> ((StreamAggregate<C, E, S>) root).handle(order.command()));
        return new Outcome<>(state, length(aggregate));
    }

    private static Order<?, ?, ?> inHand() {
        return (Order<?, ?, ?>) CurrentUnitOfWork.get().getMessage().getPayload();
    }

    private static long length(Aggregate<?> aggregate) {
        Long version = aggregate.version();
        return version == null ? 0 : version + 1;
    }

    @Override
    public void close() {
        events.shutDown();
    }

    /** Takes a held stream as its holder has it. Loading it for each command would make a long case quadratic. */
    private final class Repository extends EventSourcingRepository<StreamAggregate<?, ?, ?>> {
        Repository(Builder<StreamAggregate<?, ?, ?>> builder) {
            super(builder);
        }

        @Override
        protected EventSourcedAggregate<StreamAggregate<?, ?, ?>> doLoadWithLock(String stream, Long version) {
            Order<?, ?, ?> order = inHand();
            Outcome<?> held = order.held();
            return held == null || held.events() == 0
                    ? super.doLoadWithLock(stream, version)
                    : EventSourcedAggregate.reconstruct(
                            order.root(),
                            aggregateModel(),
                            held.events() - 1,
                            false,
                            events,
                            NoSnapshotTriggerDefinition.TRIGGER);
        }
    }

    private static final class Factory implements AggregateFactory<StreamAggregate<?, ?, ?>> {
        @Override
        public StreamAggregate<?, ?, ?> createAggregateRoot(String stream, DomainEventMessage<?> first) {
            return new StreamAggregate<>(inHand().kind(), stream);
        }

        @Override
        @SuppressWarnings("unchecked") // A class literal cannot have type arguments.
        public Class<StreamAggregate<?, ?, ?>> getAggregateType() {
            return (Class<StreamAggregate<?, ?, ?>>) (Class<?>) StreamAggregate.class;
        }
    }
}
