package dev.sillok.record.authority;

import static java.util.Objects.requireNonNull;

import dev.sillok.circuit.Judge;
import dev.sillok.ledger.Acting;
import dev.sillok.ledger.Denial;
import dev.sillok.ledger.Event;
import dev.sillok.ledger.EventTypes;
import dev.sillok.ledger.Family;
import dev.sillok.ledger.Recorded;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.Role;
import dev.sillok.ledger.Words;
import dev.sillok.record.CaseEvent;
import dev.sillok.record.MergeEvent;
import dev.sillok.record.NewOrigin;
import dev.sillok.record.Opening;
import dev.sillok.record.RosterEvent;
import dev.sillok.record.RosterEvent.KeyRotated;
import dev.sillok.record.RosterEvent.LedgerAdopted;
import dev.sillok.record.Rules;
import dev.sillok.record.RunEvent.AnswerSubmitted;
import dev.sillok.record.RunEvent.AnswersRead;
import dev.sillok.record.RunEvent.ClaimPlaced;
import dev.sillok.record.RunEvent.ClaimSubmitted;
import dev.sillok.record.RunEvent.InputNamed;
import dev.sillok.record.RunEvent.ManuscriptRead;
import dev.sillok.record.RunEvent.PassageSkipped;
import dev.sillok.record.RunEvent.ReportIssued;
import dev.sillok.record.RunEvent.ResponseGiven;
import dev.sillok.record.RunEvent.RunOpened;
import dev.sillok.record.RunEvent.RunRechecked;
import dev.sillok.record.RunEvent.SourcesLocated;
import dev.sillok.record.RunEvent.TasksFetched;
import dev.sillok.record.Schema;
import dev.sillok.record.Streams;
import dev.sillok.record.WaiverEvent.WaiverCarried;
import dev.sillok.record.WaiverEvent.WaiverImported;
import dev.sillok.record.actors.Actor;
import dev.sillok.record.actors.Roster;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Judges one commit by the roster, and by the standing of the run that it belongs to. Pure. */
public final class Authority {
    /**
     * What an allowed commit leaves behind.
     *
     * @param signer the actor as it stood when it signed
     */
    public record Ruling(
            Actor signer, Roster roster, @Nullable RunStanding run) {}

    private static final Pattern CASE = Pattern.compile(".*/(0|[1-9][0-9]{0,8})");

    private final EventTypes types;

    public Authority(EventTypes types) {
        this.types = types;
    }

    /** @throws Refusal naming the first rule that the commit breaks */
    public Ruling judge(
            Roster roster, @Nullable RunStanding run, String stream, List<? extends Event> events, Acting acting) {
        Roster after = stream.equals(Roster.STREAM) ? changed(roster, events) : roster;
        // The first commit enrols its own signer, and so does an adoption.
        boolean selfSigned = !roster.isFounded() || events.stream().limit(1).anyMatch(LedgerAdopted.class::isInstance);
        Roster binding = selfSigned ? after : roster;
        Actor signer = binding.active(acting.actor());
        if (acting.behalf() != null) {
            binding.actor(acting.behalf());
        }
        boolean inRun = Streams.runOf(stream).isPresent();
        int ownClaim = CASE.matcher(stream).matches() ? Streams.claimOf(stream) : Integer.MAX_VALUE;
        RunStanding standing = run;
        for (Event event : events) {
            EventTypes.Type type = types.of(event);
            if (!belongs(type.family(), stream)) {
                throw new Refusal("a " + type.recorded().type() + " does not belong in " + stream);
            }
            if (inRun) {
                checkOrder(event, run == null, standing);
                checkClaim(event, stream, ownClaim, standing);
                standing = requireNonNull(RunStanding.after(standing, event));
                checkSubject(event, type.recorded(), signer, standing, binding);
                if (run != null && run.closed() && !type.recorded().afterClose()) {
                    throw new Refusal(
                            "the run is closed, and takes no " + type.recorded().type());
                }
            }
            checkRole(event, type.recorded(), signer);
        }
        return new Ruling(signer, after, standing);
    }

    /** The same judgment on the opening of a run, for asking before any work is done. */
    public static void checkMayOpen(Roster roster, String submitter, String subject) {
        var opening = new RunOpened(subject, new Judge.Identity("", "", null), "", "", Map.of(), 0, Rules.CURRENT, "");
        new Authority(Schema.TYPES)
                .judge(roster, null, Streams.RUN.stream("new"), List.of(opening), Acting.as(submitter));
    }

    /** The same for the merges that a new run comes with. */
    public static void checkMayMerge(Roster roster, String submitter, String subject, List<MergeEvent> merges) {
        new Authority(Schema.TYPES)
                .judge(
                        roster,
                        new RunStanding(subject, 0, false, false),
                        Streams.MERGES.stream("new"),
                        merges,
                        Acting.as(submitter));
    }

    /** An event in a stream that merely looks like the right one would verify, and yet never be read. */
    private static boolean belongs(Family<?> family, String stream) {
        return family.owns(stream) && stream.equals(family.name()) == Streams.SINGLE.contains(family);
    }

    private static Roster changed(Roster roster, List<? extends Event> events) {
        Roster after = roster.copy();
        for (Event event : events) {
            if (event instanceof RosterEvent change) {
                after.decide(change).forEach(after::evolve);
            }
        }
        return after;
    }

    private static void checkRole(Event event, Recorded recorded, Actor signer) {
        if (event instanceof NewOrigin named && !named.endorses(signer.key())) {
            throw new Refusal("the key of " + named.origin() + " has not endorsed " + signer.name() + "'s key");
        }
        if (event instanceof KeyRotated rotated && !rotated.name().equals(signer.name())) {
            throw new Refusal("only " + rotated.name() + " can rotate its own key");
        }
        List<Role> allowed = List.of(recorded.by());
        if (Collections.disjoint(allowed, signer.roles())) {
            throw new Denial("%s (%s) may not record a %s, which needs one of these roles: %s"
                    .formatted(signer.name(), Words.join(signer.roles()), recorded.type(), Words.join(allowed)));
        }
    }

    private static void checkOrder(Event event, boolean opening, @Nullable RunStanding run) {
        if ((run == null) != event instanceof Opening) {
            throw new Refusal("a run is opened by its first event, and by no other");
        }
        if (event instanceof ClaimSubmitted && !opening) {
            throw new Refusal("a run's claims are fixed when it is opened");
        }
        if ((event instanceof InputNamed || event instanceof SourcesLocated || event instanceof RunRechecked)
                && !opening) {
            throw new Refusal("where a run comes from is fixed when it is opened");
        }
        if ((event instanceof ManuscriptRead || event instanceof ClaimPlaced || event instanceof PassageSkipped)
                && !opening) {
            throw new Refusal("a run's manuscript is fixed when it is opened");
        }
        if ((event instanceof AnswersRead || event instanceof AnswerSubmitted) && !opening) {
            throw new Refusal("a run's answers are fixed when it is opened");
        }
        if (event instanceof ReportIssued && run != null && (!run.closed() || run.issued())) {
            throw new Refusal("a run's report is issued once, after it has closed");
        }
    }

    private static void checkClaim(Event event, String stream, int ownClaim, @Nullable RunStanding run) {
        int claims = run == null ? 0 : run.claims();
        if (event instanceof ClaimSubmitted claim && claim.claim() != claims) {
            throw new Refusal("a run's claims are numbered in order, from zero");
        }
        if (event instanceof ResponseGiven response
                && response.claim() != null
                && (response.claim() < 0 || response.claim() >= claims)) {
            throw new Refusal("the run has no claim " + response.claim() + " to respond to");
        }
        if (event instanceof TasksFetched tasks && (tasks.claim() < 0 || tasks.claim() >= claims)) {
            throw new Refusal("the run has no claim " + tasks.claim() + " to fetch for");
        }
        if (event instanceof AnswerSubmitted answer
                && answer.claims().anyMatch(claim -> claim < 0 || claim >= claims)) {
            throw new Refusal("an answer has a claim that its run does not");
        }
        if (event instanceof CaseEvent && ownClaim >= claims) {
            throw new Refusal(stream + " is the case of no claim in its run");
        }
    }

    private static void checkSubject(Event event, Recorded recorded, Actor signer, RunStanding run, Roster roster) {
        boolean own = run.subject().equals(signer.name());
        if (own && !recorded.bySubject()) {
            throw new Denial("%s is the subject of this run, and may not record a %s in its own case"
                    .formatted(signer.name(), recorded.type()));
        }
        if ((event instanceof WaiverCarried carried && carried.author().equals(run.subject()))
                || (event instanceof WaiverImported imported
                        && imported.author().equals(run.subject()))) {
            throw new Refusal(run.subject() + " is the subject of this run, and no waiver of its own counts in it");
        }
        if (!own && recorded.bySubject() && signer.is(Role.SUBJECT)) {
            throw new Denial("%s is a subject, and may record a %s only in its own case"
                    .formatted(signer.name(), recorded.type()));
        }
        if (event instanceof Opening && !roster.active(run.subject()).is(Role.SUBJECT)) {
            throw new Refusal(run.subject() + " does not have the role of subject");
        }
    }
}
