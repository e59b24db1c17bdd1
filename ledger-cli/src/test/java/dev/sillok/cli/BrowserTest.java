package dev.sillok.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogType;

/** Opens a hostile report in {@link Chromium}. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class BrowserTest {
    private final List<String> requests = new CopyOnWriteArrayList<>();
    private HttpServer trap;
    private ChromeDriver browser;
    private String page;

    @BeforeAll
    void start(@TempDir Path root) throws IOException {
        browser = Chromium.start();
        trap = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        trap.createContext("/", exchange -> {
            requests.add(exchange.getRequestURI().toString());
            exchange.close();
        });
        trap.start();
        String html = Hostile.check(
                new Shell(root), "http://127.0.0.1:" + trap.getAddress().getPort());
        page = Files.writeString(root.resolve("report.html"), html).toUri().toString();
    }

    @AfterAll
    void stop() {
        Optional.ofNullable(browser).ifPresent(ChromeDriver::quit);
        Optional.ofNullable(trap).ifPresent(server -> server.stop(0));
    }

    @Test
    void hostileTextRunsNothingAndAsksForNothing() {
        open(1440, true);
        press("j", "j", "j");

        assertThat(browser.getTitle()).endsWith("report.md · Sillok");
        assertThat(requests).isEmpty();
        assertThat(browser.executeScript("return performance.getEntriesByType('resource').length"))
                .isEqualTo(0L);
        // The policy would log whatever it had to stop.
        assertThat(browser.manage().logs().get(LogType.BROWSER)).isEmpty();
    }

    @Test
    void keysGoThroughTheClaimsThatPassTheFilter() {
        open(1440, true);

        press("j");
        expect("claim-1");
        press("j");
        expect("claim-2");
        press("k", Keys.ESCAPE);
        await().untilAsserted(() -> assertThat(focused().getDomAttribute("id")).isEqualTo("at-1"));
        assertThat(focused().getCssValue("outline-style")).isEqualTo("solid");

        browser.findElement(By.cssSelector("label.unresolved")).click();
        press("j");
        expect(browser.findElement(By.cssSelector(".detail.unresolved")).getDomAttribute("id"));
    }

    @Test
    void withNoScriptAClaimIsStillChosenAndFilteredByKeyboard() {
        open(1440, false);
        assertThat(browser.findElement(By.className("keys")).isDisplayed()).isFalse();

        tabTo("input", "value", "all");
        WebElement contradicted = browser.findElement(By.cssSelector(".claim.contradicted"));
        press(Keys.ARROW_LEFT);
        assertThat(contradicted.getCssValue("text-decoration-line")).isEqualTo("none");
        press(Keys.ARROW_RIGHT, Keys.ARROW_RIGHT);
        assertThat(contradicted.getCssValue("text-decoration-line")).isEqualTo("underline");

        tabTo("a", "id", "at-1");
        press(Keys.ENTER);
        expect("claim-1");
        tabTo("a", "rel", "next");
        press(Keys.ENTER);
        expect("claim-2");
    }

    @Test
    void aNarrowScreenNeverScrollsSideways() {
        open(390, true);
        for (WebElement claim : browser.findElements(By.className("detail"))) {
            press("j");
            expect(claim.getDomAttribute("id"));
            assertThat(browser.executeScript(
                            "return [document.documentElement.scrollWidth, arguments[0].scrollWidth].every(width => width <= 390)",
                            claim))
                    .isEqualTo(true);
        }
    }

    private void open(int width, boolean scripts) {
        browser.get("about:blank");
        browser.executeCdpCommand("Emulation.setScriptExecutionDisabled", Map.of("value", !scripts));
        browser.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", 800, "deviceScaleFactor", 1, "mobile", false));
        browser.get(page);
    }

    private void press(CharSequence... keys) {
        new Actions(browser).sendKeys(keys).perform();
    }

    private void tabTo(String tag, String attribute, String value) {
        for (int presses = 0;
                !(focused().getTagName().equals(tag) && value.equals(focused().getDomAttribute(attribute)));
                presses++) {
            assertThat(presses).as("presses of Tab to reach " + value).isLessThan(30);
            press(Keys.TAB);
        }
    }

    private WebElement focused() {
        return browser.switchTo().activeElement();
    }

    /** It has the focus, and no other claim's details are shown. */
    private void expect(String claim) {
        await().untilAsserted(() -> assertThat(focused().getDomAttribute("id")).isEqualTo(claim));
        assertThat(browser.findElements(By.className("detail")))
                .filteredOn(WebElement::isDisplayed)
                .containsExactly(focused());
    }
}
