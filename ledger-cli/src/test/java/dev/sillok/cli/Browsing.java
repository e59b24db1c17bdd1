package dev.sillok.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.sillok.ledger.Role;
import dev.sillok.server.TestServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** Uses the viewer of a real server in {@link Chromium}. The stories are fictional. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class Browsing {
    static final Path FIXTURES = Path.of("../fixtures").toAbsolutePath().normalize();

    ChromeDriver browser;
    TestServer server;
    Path folder;
    boolean damaged;

    @BeforeAll
    void launch() {
        browser = Chromium.start();
        browser.manage().window().setSize(new org.openqa.selenium.Dimension(1280, 900));
    }

    @AfterAll
    void quit() {
        Optional.ofNullable(browser).ifPresent(ChromeDriver::quit);
    }

    @BeforeEach
    void serve(@TempDir Path temporary) {
        folder = temporary;
        browser.executeCdpCommand(
                "Browser.setDownloadBehavior",
                Map.of(
                        "behavior",
                        "allow",
                        "downloadPath",
                        folder.resolve("saved").toString()));
        server = new TestServer(folder);
    }

    /** A script's error, and whatever the policy had to stop, would be in the log. A refused call is no fault. */
    @AfterEach
    void stop() {
        browser.get("about:blank");
        server.close();
        assertThat(browser.manage().logs().get(LogType.BROWSER))
                .extracting(LogEntry::getMessage)
                .allMatch(line -> line.contains("status of 4") || (damaged && line.contains("status of 500")));
        damaged = false;
    }

    void open(Role role, String address) {
        browser.get(server.url() + "/" + address + "#token=" + server.token(role));
    }

    void upload(String field, String... files) {
        find("input[name=" + field + "]")
                .sendKeys(Stream.of(files)
                        .map(file -> FIXTURES.resolve(file).toString())
                        .collect(joining("\n")));
        String last = Path.of(files[files.length - 1]).getFileName().toString();
        expect("main form", last);
    }

    String file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text).toString();
    }

    /** Of a file that the browser has downloaded. */
    String saved(String name) {
        return await().ignoreExceptions()
                .until(() -> Files.readString(folder.resolve("saved").resolve(name)), text -> !text.isEmpty());
    }

    List<String> texts(String selector) {
        return browser.findElements(By.cssSelector(selector)).stream()
                .map(found -> found.getDomProperty("textContent").strip())
                .toList();
    }

    String scan(String json) {
        return server.post(Role.REVIEWER, "/api/coherence?wait=60", json).at("/run");
    }

    WebElement find(String selector) {
        return patiently().until(() -> browser.findElement(By.cssSelector(selector)), WebElement::isEnabled);
    }

    /** The screen may be replaced between finding and clicking. */
    void click(String selector) {
        patiently()
                .untilAsserted(
                        () -> browser.findElement(By.cssSelector(selector)).click());
    }

    void expect(String selector, String words) {
        patiently()
                .untilAsserted(() -> assertThat(
                                browser.findElement(By.cssSelector(selector)).getDomProperty("textContent"))
                        .contains(words));
    }

    static org.awaitility.core.ConditionFactory patiently() {
        return await().pollDelay(Duration.ZERO)
                .atMost(Duration.ofMinutes(1))
                .ignoreExceptionsInstanceOf(org.openqa.selenium.WebDriverException.class);
    }
}
