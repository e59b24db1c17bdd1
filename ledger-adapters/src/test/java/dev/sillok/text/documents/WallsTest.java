package dev.sillok.text.documents;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sillok.snapshot.Unreadable;
import dev.sillok.snapshot.Unreadable.State;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The pages are fictional. */
class WallsTest {
    private static State state(String name, String text) {
        Unreadable why = Documents.read("s", text.getBytes(UTF_8), name, null).unreadable();
        return why == null ? null : why.state();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            BLOCKED ~ Hold on. We must check that you’re not a robot before you go further.
            BLOCKED ~ We need to confirm that you are a person
            BLOCKED ~ Access denied. Reference 18.4f2.
            BLOCKED ~ Checking your browser before accessing courier.example.
            BLOCKED ~ You need to enable JavaScript to run this app.
            BLOCKED ~ Bitte bestätigen Sie, dass Sie ein Mensch sind.
            PAYWALLED ~ Has the Orrin dam cracked? We asked its engineers. Subscribe to continue reading.
            PAYWALLED ~ Is the quay safe? Members can read the rest. Join today.
            PAYWALLED ~ This article is for subscribers only.
            PAYWALLED ~ You must be logged in to view this page.
            PAYWALLED ~ We use cookies to improve your visit. Accept all. Manage preferences.
            MISSING ~ Sorry, we found no page called "The Orrin dam cracked".
            MISSING ~ 404 Not Found
            MISSING ~ Oops! That page can’t be found. Try a search.
            MISSING ~ The page you are looking for may have been moved.
            MISSING ~ Seite nicht gefunden
            ~ The lens was not found during the survey. The stairs have 404 rivets.
            ~ For three days the council's site said "Page not found" to all who came.
            ~ The bank now asks customers to confirm that they are human.
            ~ Members can read in the library until nine.
            ~ Access denied to the quay cost the fleet a week.
            ~ We use cookies. The ferry carries 240 passengers.
            ~ We could not find the wreck.
            """)
    void aWallIsNamedInAnyFormatAndATextAboutOneIsRead(State state, String text) {
        assertThat(state("a.txt", text)).isEqualTo(state);
        assertThat(state("a.html", "<nav><a href=/>Home</a></nav><p>" + text)).isEqualTo(state);
    }

    @Test
    void anOfferBesideATeaserIsAWallAndBesideAWholeArticleIsNot() {
        String offer = "<div class=paywall>Sign in to read the full story.</div>";
        String paragraph =
                "<p>The Orrin dam was inspected in the spring, and the engineers took cores from its face.</p>";
        assertThat(state("a.html", paragraph + offer)).isEqualTo(State.PAYWALLED);
        assertThat(state("a.html", paragraph.repeat(12) + offer)).isNull();
    }

    @Test
    void aWallIsKnownByItsTitleOrUnderAnotherFormatsName() {
        assertThat(state("a.html", "<title>Page not found | Orrin Courier</title><p>Try the front page."))
                .isEqualTo(State.MISSING);
        assertThat(state("paper.pdf", "<!DOCTYPE html><noscript>Enable JavaScript and cookies to continue</noscript>"))
                .isEqualTo(State.BLOCKED);
    }

    @Test
    void aSavedWallKeepsTheAddressThatItStandsFor() {
        byte[] wall = "<link rel=canonical href=https://a.example/dam><p>Subscribe to keep reading.".getBytes(UTF_8);
        assertThat(Documents.read("s", wall, "a.html", null).imprint().url()).isEqualTo("https://a.example/dam");
    }
}
